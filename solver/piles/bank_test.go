package piles_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/gamebook/gamebook/internal/testenv"
	"github.com/gamebook/gamebook/solver/piles"
)

// TestBank matches the published answers of real exam-preparation problems.
func TestBank(t *testing.T) {
	dir := testenv.Data(t, "ege-bank")
	data, err := os.ReadFile(filepath.Join(dir, "answers.json"))
	if err != nil {
		t.Fatal(err)
	}
	var published map[string]map[string][]int
	if err := json.Unmarshal(data, &published); err != nil {
		t.Fatal(err)
	}
	matched := 0
	for name, answers := range published {
		p, err := piles.Load(filepath.Join(dir, name+".yaml"))
		if err != nil {
			t.Error(err)
			continue
		}
		if warnings := p.Warnings(); warnings != nil {
			t.Errorf("%s: %v", name, warnings)
		}
		for question, want := range answers {
			if got, err := p.Answer(question); err != nil || !slices.Equal(got.Values, want) {
				t.Errorf("%s, question %s: got %v, %v; want %v", name, question, got.Values, err, want)
			} else {
				matched++
			}
		}
	}
	t.Logf("%d answers of %d problems match", matched, len(published))
	if matched == 0 {
		t.Error("the bank is empty")
	}
}
