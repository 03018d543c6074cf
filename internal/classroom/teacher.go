package classroom

import (
	"context"
	_ "embed"
	"fmt"
	"path/filepath"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/gamebook/gamebook/internal/classroom/compose"
	"github.com/gamebook/gamebook/internal/document/mdtext"
)

//go:embed teacher.css
var teacherCSS string

// teacher returns the key: the table of answers, and each variant's solution.
func (h *handout) teacher(ctx context.Context) (*document, error) {
	key, err := h.lang.Key(h.variants)
	if err != nil {
		return nil, err
	}
	d := &document{name: "teacher", title: h.title(h.words.key), css: teacherCSS}
	file := mdtext.Code(filepath.Base(h.File))
	origin := fmt.Sprintf(h.words.ownNumbers, file, h.Seed)
	if h.drawn {
		origin = fmt.Sprintf(h.words.drawn, file, h.Seed, len(h.variants))
	}
	d.add(compose.Markdownf(compose.Text, "# %s\n\n%s", mdtext.Escape(d.title), origin))
	d.add(key, "key")

	solutions, err := h.solutions(ctx)
	if err != nil {
		return nil, err
	}
	for i, blocks := range solutions {
		heading, tags := h.variantHeading(i), []string{"variant", "keep-with-next"}
		if i == 0 && len(h.variants) >= fullKey {
			tags = append(tags, "new-page")
		}
		d.add(heading, tags...)
		addSolution(d, blocks)
	}
	return d, nil
}

// fullKey is how many variants make the table of answers worth a page of its own.
const fullKey = 15

func (h *handout) variantHeading(i int) compose.Block {
	v := h.variants[i]
	about := mdtext.Escape(v.Title())
	if params := compose.Params(v); about != "" && params != "" {
		about += ": " + params
	} else {
		about += params
	}
	return compose.Markdownf(compose.Text, "## %s %d\n\n%s", h.lang.Variant, i+1, about)
}

// addSolution lays a solution out in cells whose parts can stand side by side:
// one for the strips and maps, and one for each question with its tree.
func addSolution(d *document, blocks []compose.Block) {
	for i, b := range blocks {
		last := &d.sections[len(d.sections)-1]
		switch b.Role {
		case compose.Text:
			d.add(b, "question")
		case compose.Table:
			d.add(b, "table")
		case compose.Tree:
			if last.blocks = append(last.blocks, b); b.Width <= besideText {
				slices.Reverse(last.blocks) // what floats comes first
				last.tags = append(last.tags, "beside")
			}
		default:
			if i == 0 {
				d.add(b, "overview")
			} else {
				last.blocks = append(last.blocks, b)
			}
		}
	}
}

// besideText is the widest tree, in points, that leaves room for words at its side.
const besideText = 480

// solutions works on several variants at once. Each has a solver of its own.
func (h *handout) solutions(ctx context.Context) ([][]compose.Block, error) {
	solutions, errs := make([][]compose.Block, len(h.variants)), make([]error, len(h.variants))
	group, failed := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, v := range h.variants {
		if failed.Err() != nil {
			break
		}
		h.task.Status("solution %d of %d", i+1, len(h.variants))
		group.Go(func() error {
			solutions[i], errs[i] = h.lang.Solution(v)
			return errs[i]
		})
	}
	_ = group.Wait() // the error of the first variant is reported, not that of the fastest
	for i, err := range errs {
		if err != nil {
			return nil, h.inVariant(i, err)
		}
	}
	return solutions, ctx.Err()
}
