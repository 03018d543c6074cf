package form

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gamebook/gamebook/internal/game/pilegame"
	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/text/locale"
	"github.com/gamebook/gamebook/solver"
)

// failer is what both testing and rapid have.
type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

func filesOf(patterns ...string) (texts []string) {
	for _, pattern := range patterns {
		for _, name := range solver.Must(filepath.Glob(pattern)) {
			texts = append(texts, string(solver.Must(os.ReadFile(name))))
		}
	}
	return texts
}

// samples returns the shipped problems, and files in other layouts.
func samples() []string {
	texts := filesOf("testdata/*.yaml", "../../../notebooks/problems/*.yaml", "../../game/examples/*.yaml")
	pasted := strings.NewReplacer("- x", "–\u00a0x", "end", "e\u200bnd").Replace(Blank)
	return append(texts, Blank, "\ufeff"+pasted,
		strings.ReplaceAll(texts[0], "\n", "\r\n"), "\t"+strings.ReplaceAll(strings.TrimSpace(texts[0]), "\n", "\n\t"))
}

func read(t failer, text string) *Form {
	t.Helper()
	f, err := Read(text, locale.Russian)
	if err != nil {
		t.Fatalf("%v\n%s", err, text)
	}
	return f
}

func rowsOf(f *Form) (rows []Row) {
	for _, s := range f.Sections {
		rows = append(rows, s.Rows...)
	}
	return rows
}

func rowIDs(f *Form) (ids []string) {
	for _, row := range rowsOf(f) {
		ids = append(ids, row.ID)
	}
	return ids
}

func controlsOf(f *Form) (controls []Part) {
	for _, row := range rowsOf(f) {
		controls = append(controls, slices.DeleteFunc(slices.Clone(row.Parts), func(p Part) bool { return p.Kind == Words })...)
	}
	return controls
}

func actionsOf(f *Form) (actions []string) {
	for _, s := range f.Sections {
		buttons := s.Buttons
		for _, row := range s.Rows {
			buttons = append(buttons, row.Buttons...)
		}
		for _, b := range buttons {
			actions = append(actions, b.Action)
		}
	}
	return actions
}

func valuesOf(f *Form) map[string]string {
	values := map[string]string{}
	for _, c := range controlsOf(f) {
		values[c.Name] = c.Value
	}
	return values
}

// send applies all the form's values, with some of them changed.
func send(t failer, text string, changed map[string]string, action string) string {
	t.Helper()
	values := valuesOf(read(t, text))
	for name := range changed {
		if _, ok := values[name]; !ok {
			t.Fatalf("no control %s among %v in\n%s", name, slices.Sorted(maps.Keys(values)), text)
		}
	}
	maps.Copy(values, changed)
	got, err := Apply(text, values, action)
	if err != nil {
		t.Fatalf("%q %s: %v\n%s", changed, action, err, text)
	}
	return got
}

// edit takes steps one by one. Each is an action, or "name=value".
func edit(t failer, text string, steps ...string) string {
	t.Helper()
	for _, step := range steps {
		if name, value, ok := strings.Cut(step, "="); ok {
			text = send(t, text, map[string]string{name: value}, "")
		} else {
			text = send(t, text, nil, step)
		}
	}
	return text
}

// sketch returns a form as lines of text.
func sketch(f *Form) string {
	var b strings.Builder
	for _, s := range f.Sections {
		fmt.Fprintln(&b, strings.TrimSpace("== "+s.Title+". "+s.Hint))
		for _, row := range s.Rows {
			if row.Note != "" {
				fmt.Fprintln(&b, "#", row.Note)
			}
			b.WriteString(row.ID + ":")
			for _, p := range row.Parts {
				switch p.Kind {
				case Words:
					b.WriteString(" " + p.Label)
				case Choice:
					b.WriteString(" <" + p.Options[slices.IndexFunc(p.Options, func(o Option) bool { return o.Value == p.Value })].Label + ">")
				case Check:
					b.WriteString(" (" + p.Value + ") " + p.Label)
				default:
					b.WriteString(" [" + p.Value + "]")
				}
			}
			b.WriteString("\n")
		}
	}
	return b.String()
}

func answers(t *testing.T, text string) string {
	t.Helper()
	f, err := pf.Parse("problem", []byte(text))
	if err != nil {
		t.Fatalf("%v\n%s", err, text)
	}
	var all []string
	for _, r := range solver.Must(solver.Must(pilegame.New(f, 500)).Results()) {
		all = append(all, fmt.Sprint(r.Values))
	}
	return strings.Join(all, " ")
}
