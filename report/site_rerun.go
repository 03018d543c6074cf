package report

import (
	"context"
	"slices"

	"github.com/gamebook/gamebook/internal/text/message"
)

// outdatedBy returns a file that has changed since the notebook read it, or "". One
// that changed during its run may be its own work, unless another notebook wrote it.
func (out *outcome) outdatedBy(all []*outcome) string {
	for _, path := range out.read.Changed(out.dir) {
		wrote := func(other *outcome) bool { return other != out && other.read.Writes(other.dir, path) }
		if !slices.Contains(out.changedInRun, path) || !out.read.Writes(out.dir, path) && slices.ContainsFunc(all, wrote) {
			return path
		}
	}
	return ""
}

// maxReruns bounds the rounds of [builder.rerunOutdated], as two notebooks may
// each write what the other reads.
const maxReruns = 4

// rerunOutdated builds again each notebook that read a file before another one
// wrote it, and puts the new outcome in the place of the old.
func (b *builder) rerunOutdated(ctx context.Context, all []input, outcomes []*outcome) {
	if len(all) < 2 {
		return
	}
	for round := 0; ctx.Err() == nil; round++ {
		var again []input
		for _, out := range outcomes {
			switch changed := out.outdatedBy(outcomes); {
			case changed == "" || out.err != nil:
			case round < maxReruns:
				b.display.Printf("%s: %s has changed since it was read, so the notebook runs again", out.label, changed)
				again = append(again, out.input)
			default:
				out.warnings = append(out.warnings, b.warn(message.New("%s: %s keeps changing, so the page may be out of date", out.label, changed)))
			}
		}
		if len(again) == 0 {
			return
		}
		for _, out := range b.buildAll(ctx, again, all, func(*outcome) {}) {
			outcomes[slices.Index(all, out.input)] = out
		}
	}
}
