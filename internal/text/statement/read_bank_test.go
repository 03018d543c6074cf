package statement

import (
	"encoding/json"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gamebook/gamebook/internal/game/pilegame"
	"github.com/gamebook/gamebook/internal/game/variants"
	"github.com/gamebook/gamebook/internal/testenv"
	"github.com/gamebook/gamebook/internal/text/locale"
	"github.com/gamebook/gamebook/solver"
)

// TestBankIsReadRightOrRefused reads real statements, as they come out of a PDF.
func TestBankIsReadRightOrRefused(t *testing.T) {
	paths := solver.Must(filepath.Glob(filepath.Join(testenv.Data(t, "statements"), "*.txt")))
	var published map[string]map[string][]int
	if err := json.Unmarshal(solver.Must(os.ReadFile(filepath.Join(testenv.Data(t, "ege-bank"), "answers.json"))), &published); err != nil {
		t.Fatal(err)
	}
	whole, answers := 0, 0
	for _, path := range paths {
		name := strings.TrimSuffix(filepath.Base(path), ".txt")
		data := solver.Must(os.ReadFile(path))
		reading := solver.Must(Read(t.Context(), name, data, locale.English))
		if err := checkSentences(string(data), reading); err != nil {
			t.Errorf("%s: %v", name, err)
		}
		if reading.Gaps != nil {
			t.Log(reading.Gaps)
			continue
		}
		whole++
		p := solver.Must(pilegame.New(reading.File, 0))
		for question, want := range published[name] {
			answers++
			if got := solver.Must(solver.Must(p.Question(question)).Result()).Values; !slices.Equal(got, want) {
				t.Errorf("%s, question %s: got %v, want %v\n%s", name, question, got, want, reading.Text)
			}
		}
		// These two ask for a least and a greatest value where there is only one, which no variant may.
		if !testing.Short() && name != "kp-049" && name != "kp-051" {
			checkThirtyVariants(t, name, p)
		}
	}
	t.Logf("%d of %d statements are read whole, with %d published answers", whole, len(paths), answers)
	if whole*10 < len(paths)*9 || answers < 2*whole {
		t.Error("that is too few")
	}
}

// TestStraySentenceIsTheGap puts one before a random sentence of each real statement that is read whole.
func TestStraySentenceIsTheGap(t *testing.T) {
	const stray = "Кошка иногда прячет камни."
	random := rand.New(rand.NewPCG(1, 1))
	for _, path := range solver.Must(filepath.Glob(filepath.Join(testenv.Data(t, "statements"), "*.txt"))) {
		r := readStatement(string(solver.Must(os.ReadFile(path))))
		if r.gaps != nil {
			continue
		}
		before := r.sentences(locale.English)
		texts := mapSlice(before, func(s Sentence) string { return s.Text })
		at := random.IntN(len(texts))
		text := strings.Join(slices.Insert(texts, at, stray), "\n")
		draft := read(text)
		if err := checkSentences(text, draft); err != nil || len(draft.Sentences) != len(before)+1 {
			t.Errorf("%s: %v in %+v", path, err, draft.Sentences)
			continue
		}
		for i, s := range draft.Sentences {
			if (s.Gap != "") != (i == at) {
				t.Errorf("%s: got %+v", path, s)
			}
		}
	}
}

func checkThirtyVariants(t *testing.T, name string, p *pilegame.Problem) {
	t.Helper()
	drawn, err := variants.Draw(p, 30, 1, nil)
	if err != nil {
		t.Errorf("%s: %v", name, err)
		return
	}
	if _, err := Write(drawn[0], locale.Russian); err != nil {
		t.Errorf("%s: %v", name, err)
	}
}
