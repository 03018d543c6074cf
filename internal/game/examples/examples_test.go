package examples

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/gamebook/gamebook/internal/game/pilegame"
	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/game/variants"
	"github.com/gamebook/gamebook/solver"
)

// shipped has the published answers to tasks 19, 20 and 21, and a digest of the
// params of the thirty variants that seed 1 draws, which must never change.
var shipped = map[string]struct{ answers, draw string }{
	"demo-2021": {"[18][31 34][30]", "3d8f0aea"},
	"demo-2022": {"[14][7 13][12]", "2a452c71"},
	"demo-2023": {"[64][32 63][62]", "fb603180"},
	"demo-2024": {"[64][32 63][62]", "dcfdeb6c"},
	"demo-2025": {"[60][62 63][64]", "81f3b9b3"},
	"demo-2026": {"[124][127 128][132]", "6f4a3351"},
}

func load(name string) *pilegame.Problem {
	return solver.Must(pilegame.New(solver.Must(pf.Parse(name, solver.Must(Source(name)))), 0))
}

func answers(t *testing.T, p *pilegame.Problem) (text string) {
	t.Helper()
	for _, r := range solver.Must(p.Results()) {
		if text += fmt.Sprint(r.Values); len(r.Values) == 0 || len(r.Warnings) > 0 {
			t.Errorf("%s with %v: %v, %v", p.File().Name, p.File().Params, r.Values, r.Warnings)
		}
	}
	return text
}

func TestAnswersAreThosePublished(t *testing.T) {
	if want := slices.Sorted(maps.Keys(shipped)); !slices.Equal(Names(), want) {
		t.Fatalf("the examples are %v, want %v", Names(), want)
	}
	for name, want := range shipped {
		if got := answers(t, load(name)); got != want.answers {
			t.Errorf("%s: got %s, want %s", name, got, want.answers)
		}
	}
}

func TestEachGivesTheSameThirtyVariants(t *testing.T) {
	for name, want := range shipped {
		p := load(name)
		if warnings := slices.Concat(p.File().Warnings, variants.Warnings(p.File())); len(warnings) > 0 {
			t.Error(warnings)
		}
		seen, digest := map[string]bool{}, sha256.New()
		for _, v := range solver.Must(variants.Draw(p, 30, 1, nil)) {
			seen[answers(t, v)] = true
			for _, param := range v.File().Params {
				fmt.Fprintln(digest, param.Name, param.Value)
			}
		}
		if got := fmt.Sprintf("%.4x", digest.Sum(nil)); len(seen) != 30 || got != want.draw {
			t.Errorf("%s: %d distinct sets of answers, drawn as %s; want 30, drawn as %s", name, len(seen), got, want.draw)
		}
	}
}

func TestAUsersFileIsNeverPassedOver(t *testing.T) {
	t.Chdir(t.TempDir())
	mine := []byte("my own")
	if err := errors.Join(
		os.WriteFile("demo-2021", mine, 0o666),
		os.Mkdir("demo-2022", 0o777),
		os.WriteFile("demo-2023.yaml", solver.Must(Source("demo-2023")), 0o666),
		os.WriteFile("demo-2024.yaml", mine, 0o666),
		os.WriteFile("demo-2027.txt", mine, 0o666),
	); err != nil {
		t.Fatal(err)
	}
	for path, want := range map[string][]byte{
		"demo-2021": mine, "demo-2024.yaml": mine,
		"demo-2022": solver.Must(Source("demo-2022")), "demo-2023": solver.Must(Source("demo-2023")), "demo-2025": solver.Must(Source("demo-2025")),
	} {
		if got, err := ReadFile(path); err != nil || !bytes.Equal(got, want) {
			t.Errorf("%s: got %.30q, %v", path, got, err)
		}
	}
	for path, want := range map[string]string{"demo-2024": "to use the example", "demo-2027": "directory; did you mean demo-2027.txt?"} {
		if _, err := ReadFile(path); err == nil || !strings.HasSuffix(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", path, err, want)
		}
	}
}

func TestHints(t *testing.T) {
	t.Chdir(t.TempDir())
	const meant = "; did you mean demo-2025?"
	all := "; the examples are: " + strings.Join(Names(), ", ")
	for path, want := range map[string]string{
		"demo2025": meant, "demo_2025": meant, "dmeo-2025": meant, "демо-2025": meant, "demo-2025.yaml": meant, "2025": meant,
		"Demo-2025": meant + " Capital and small letters differ",
		"demо-2025": meant + " This о is Cyrillic, and should be the Latin o",
		"demo-2020": all, "demo-25": all,
		"test-2025.yaml": "", "07.yaml": "", "./demo-2025": "", "": "",
	} {
		if _, err := ReadFile(path); !errors.Is(err, fs.ErrNotExist) || !strings.HasSuffix(err.Error(), "no such file or directory"+want) {
			t.Errorf("%q: got %v, want the hint %q", path, err, want)
		}
	}
}
