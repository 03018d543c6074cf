package report

import (
	"cmp"
	"os"
	"runtime"
	"sync"

	"github.com/gamebook/gamebook/internal/notebook"
	"github.com/gamebook/gamebook/internal/text/locale"
	"github.com/gamebook/gamebook/internal/text/message"
	"github.com/gamebook/gamebook/internal/text/progress"
	"github.com/gamebook/gamebook/report/internal/run"
)

// A site holds what the builds of one call share.
type site struct {
	SiteOptions             // with the defaults filled in
	lang        locale.Lang // of the log
	display     *progress.Display
	data        *dataFilter
	builtInDir  string // the temporary folder of the built-in notebooks, if they are in use
	previewing  bool   // draw failed runs too, though not to disk

	// For Watch, these map a notebook's path to the []string of files outside
	// its folder that its last build used.
	externalImages, externalData sync.Map
}

// openSite checks the options, and fills in the defaults.
func openSite(opts SiteOptions) (*site, error) {
	lang, err := locale.Parse(cmp.Or(opts.LogLang, "en"))
	if err != nil {
		return nil, err
	}
	if opts.NoExecute && len(opts.Params) > 0 {
		return nil, message.Errorf("the option Params cannot go with NoExecute: stored outputs do not follow parameters")
	}
	s := &site{SiteOptions: opts, lang: lang, display: progress.New(opts.Log, lang), data: newDataFilter(opts.Log)}
	s.Out = cmp.Or(s.Out, "site")
	if s.Jobs < 1 {
		s.Jobs = runtime.GOMAXPROCS(0)
	}
	if len(s.Paths) > 0 {
		return s, nil
	}
	if info, err := os.Stat(defaultFolder); err == nil && info.IsDir() || s.Source == nil {
		s.Paths = []string{defaultFolder}
		return s, nil
	}
	if err := s.unpackBuiltIn(); err != nil {
		s.close()
		return nil, message.Errorf("unpacking the built-in notebooks: %w", err)
	}
	s.display.Printf("There is no ./%s here, so these are the built-in notebooks; 'gamebook init' copies them.", defaultFolder)
	return s, nil
}

func (s *site) close() {
	if s.builtInDir != "" {
		_ = os.RemoveAll(s.builtInDir)
	}
}

func (s *site) logErrors(errs ...error) {
	for _, err := range errs {
		s.display.Printf("error: %v", err)
	}
}

// check finds the mistakes that should stop a command before any long run.
func (s *site) check(inputs []input) error {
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
	if err := run.CheckParams(s.Params.values(), labels, read); err != nil {
		return err
	}
	return checkFolder(s.Out)
}
