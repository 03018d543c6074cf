package form

import (
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/testenv"
	"github.com/gamebook/gamebook/internal/text/locale"
	"github.com/gamebook/gamebook/internal/text/statement"
	"github.com/gamebook/gamebook/solver"
)

// typings are as the form shows them again.
var typings = []string{
	"", "7", "12", "-3", "7x", "1,5", "1 + 2", "#", "a # b", ":", "a: b", "end: 1", "'", `"`, `"a"`, "{{", "{{1}}", "[", "]", "}", "- 1 -",
	"1) + (2", "(", "1..2", "1 if 2", "x", "W1", "*a", "&a", "!", "|", "null", "---", `\n`, `a\`, "а:\u00a0б", "a\u200bb", "a\x00", "1;2",
}

func checkNoChange(t failer, text string) {
	t.Helper()
	if got := send(t, text, nil, ""); got != text {
		t.Fatalf("with no change,\n%s\nbecame\n%s", text, got)
	}
}

func TestNoChangeGivesTheSameBytes(t *testing.T) {
	for _, text := range samples() {
		checkNoChange(t, text)
	}
}

var numberedComment = regexp.MustCompile(`# c\d+`)

// sources returns each key of a file as it is typed.
func sources(text string) map[string]string {
	root, _ := pf.Outline("", text)
	typed := map[string]string{}
	for i, key := range root.Keys {
		typed[key.Text] += text[key.Start:root.Items[i].End]
	}
	return typed
}

// typeAtRandom fills in some fields, and checks that just those have changed.
func typeAtRandom(t *rapid.T, text string) string {
	before := read(t, text)
	fields := slices.DeleteFunc(controlsOf(before), func(c Part) bool { return !c.isField() })
	changed, untouched := map[string]string{}, sources(text)
	for _, c := range rapid.SliceOfN(rapid.SampledFrom(fields), 1, 4).Draw(t, "fields") {
		changed[c.Name] = rapid.SampledFrom(typings).Draw(t, "typed")
		if c.Kind == Text {
			changed[c.Name] = strings.TrimSpace(changed[c.Name] + "\n\n  # a: b\nend: 1")
		}
		key, _, _ := strings.Cut(c.Name, ".")
		delete(untouched, key)
	}
	got := send(t, text, changed, "")
	want, shown := valuesOf(before), valuesOf(read(t, got))
	maps.Copy(want, changed)
	for _, c := range fields {
		// A whole formula for the start may turn into a field for each pile, and one for a range into two.
		if value, ok := shown[c.Name]; value != want[c.Name] && (ok || !strings.Contains(c.Name, "start") && !strings.Contains(c.Name, "range")) {
			t.Fatalf("%s shows %q, want %q:\n%s", c.Name, value, want[c.Name], got)
		}
	}
	for key, typed := range untouched {
		if sources(got)[key] != typed {
			t.Fatalf("%s has changed:\n%s", key, got)
		}
	}
	ids := rowIDs(read(t, got))
	for _, id := range rowIDs(before) {
		if !slices.Contains(ids, id) && id != "variants.add" && !strings.HasPrefix(id, "vary.range") {
			t.Fatalf("the row %s is gone:\n%s", id, got)
		}
	}
	return got
}

// chooseAtRandom changes a Choice, and checks that it shows the new value.
func chooseAtRandom(t *rapid.T, text string) string {
	c := rapid.SampledFrom(slices.DeleteFunc(controlsOf(read(t, text)), func(c Part) bool { return c.Kind != Choice })).Draw(t, "choice")
	value := rapid.SampledFrom(c.Options).Draw(t, "option").Value
	got := send(t, text, map[string]string{c.Name: value}, "")
	if shown := valuesOf(read(t, got))[c.Name]; shown != value && c.Name != "variants.add" {
		t.Fatalf("%s shows %q, want %q:\n%s", c.Name, shown, value, got)
	}
	return got
}

func editAtRandom(t *testing.T, texts []string) {
	steps := 3
	if testenv.IsThorough() {
		steps = 8
	}
	testenv.Property(t, func(t *rapid.T) {
		text := texts[rapid.IntRange(0, len(texts)-1).Draw(t, "file")]
		for range steps {
			comments := numberedComment.FindAllString(text, -1)
			switch rapid.IntRange(0, 2).Draw(t, "step") {
			case 0:
				text = typeAtRandom(t, text)
			case 1:
				text = chooseAtRandom(t, text)
			default:
				action := rapid.SampledFrom(actionsOf(read(t, text))).Draw(t, "action")
				if text = send(t, text, nil, action); strings.HasSuffix(action, "remove") && !strings.HasPrefix(action, "var") {
					continue // a move or a question takes its own comments along
				}
			}
			if got := numberedComment.FindAllString(text, -1); !slices.Equal(got, comments) {
				t.Fatalf("the comments were %v:\n%s", comments, text)
			}
		}
	})
}

func TestRandomEdits(t *testing.T) {
	editAtRandom(t, append(samples(), filesOf("testdata/*.yaml")...))
}

func TestRealProblems(t *testing.T) {
	bank := filesOf(filepath.Join(testenv.Data(t, "ege-bank"), "*.yaml"))
	testenv.Slow(t)
	var statements []string
	for _, pasted := range filesOf(filepath.Join(testenv.Data(t, "statements"), "*.txt")) {
		statements = append(statements, solver.Must(statement.Read(t.Context(), "", []byte(pasted), locale.Russian)).Text)
	}
	for name, texts := range map[string][]string{"bank": bank, "statements": statements} {
		all, worded := map[string]int{}, map[string]int{}
		for _, text := range texts {
			checkNoChange(t, text)
			for _, row := range rowsOf(read(t, text)) {
				key, _, _ := strings.Cut(row.ID, ".")
				if slices.ContainsFunc(row.Parts, func(p Part) bool { return p.Kind == Choice }) {
					all[key]++
					if !slices.ContainsFunc(row.Parts, func(p Part) bool { return p.Kind == Line }) {
						worded[key]++
					}
				}
			}
		}
		for _, key := range []string{"moves", "end", "questions"} {
			if t.Logf("%s: %s: %d of %d have words", name, key, worded[key], all[key]); worded[key]*100 < all[key]*85 {
				t.Errorf("%s: too many %s are formulas", name, key)
			}
		}
		editAtRandom(t, texts)
	}
}

func FuzzApply(f *testing.F) {
	for i, text := range samples() {
		f.Add(text, uint8(7*i), typings[i], uint8(i))
	}
	f.Fuzz(func(t *testing.T, text string, control uint8, typed string, button uint8) {
		form, err := Read(text, locale.Russian)
		if err != nil {
			return
		}
		checkNoChange(t, text)
		controls, actions := controlsOf(form), append(actionsOf(form), "")
		c := controls[int(control)%len(controls)]
		if c.Kind == Choice {
			typed = c.Options[len(typed)%len(c.Options)].Value
		}
		if got, err := Apply(text, map[string]string{c.Name: typed}, actions[int(button)%len(actions)]); err == nil {
			sketch(read(t, got))
		}
	})
}
