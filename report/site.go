package report

import (
	"cmp"
	"os"
	"runtime"
	"sync"

	"github.com/gamebook/gamebook/internal/files/outdir"
	"github.com/gamebook/gamebook/internal/files/paths"
	"github.com/gamebook/gamebook/internal/notebook"
	"github.com/gamebook/gamebook/internal/text/locale"
	"github.com/gamebook/gamebook/internal/text/message"
	"github.com/gamebook/gamebook/internal/text/progress"
	"github.com/gamebook/gamebook/report/internal/run"
)

// A builder holds what the builds of one call share.
type builder struct {
	BuildOptions             // with the defaults filled in
	lang         locale.Lang // of the log
	display      *progress.Display
	data         *dataFilter
	earlier      earlierSite
	builtInDir   string // the temporary folder of the built-in notebooks, if they are in use
	previewing   bool   // draw failed runs too, though not to disk

	// For Watch, these map a notebook's path to the []string of files outside
	// its folder that its last build used.
	externalImages, externalData sync.Map
}

// newBuilder checks the options, and fills in the defaults.
func newBuilder(opts BuildOptions) (*builder, error) {
	lang, err := locale.Parse(cmp.Or(opts.LogLang, "en"))
	if err != nil {
		return nil, err
	}
	if opts.NoExecute && len(opts.Params) > 0 {
		return nil, message.Errorf("the option Params cannot go with NoExecute: stored outputs do not follow parameters")
	}
	b := &builder{BuildOptions: opts, lang: lang, display: progress.New(opts.Log, lang), data: newDataFilter(opts.Log)}
	b.Out = cmp.Or(b.Out, "site")
	b.earlier = readEarlierSite(b.target().Read())
	if b.Jobs < 1 {
		b.Jobs = runtime.GOMAXPROCS(0)
	}
	if len(b.Paths) > 0 {
		return b, nil
	}
	if paths.IsFolder(defaultFolder) || b.Source == nil {
		b.Paths = []string{defaultFolder}
		return b, nil
	}
	if err := b.unpackBuiltIn(); err != nil {
		b.close()
		return nil, message.Errorf("unpacking the built-in notebooks: %w", err)
	}
	b.display.Printf("There is no ./%s here, so these are the built-in notebooks; 'gamebook init' copies them.", defaultFolder)
	return b, nil
}

func (b *builder) close() {
	if b.builtInDir != "" {
		_ = os.RemoveAll(b.builtInDir)
	}
}

// warn logs a warning, and returns it as one of [Site.Warnings].
func (b *builder) warn(warning message.Message) error {
	b.display.Printf("warning: %v", warning)
	return message.Errorf("%v", warning)
}

func (b *builder) logErrors(errs ...error) {
	for _, err := range errs {
		b.display.Printf("error: %v", err)
	}
}

// check finds the mistakes that should stop a command before any long run.
func (b *builder) check(inputs []input) error {
	if len(inputs) == 0 {
		return nil
	}
	var labels []string
	for _, in := range inputs {
		labels = append(labels, in.label)
	}
	read := func(i int) (*notebook.Notebook, error) {
		nb, _, err := notebook.ReadFile(inputs[i].path)
		return nb, err
	}
	if err := run.CheckParams(b.Params.values(), labels, read); err != nil {
		return err
	}
	return outdir.CheckDir(b.Out)
}
