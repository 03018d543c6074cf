package e2e

import (
	"os/exec"
	"strings"
	"testing"

	"github.com/gamebook/gamebook/internal/kernel/workspace"
)

// TestImportsPointOneWay holds the code to the layers of docs/architecture.md.
func TestImportsPointOneWay(t *testing.T) {
	rules := []struct {
		why       string
		packages  string
		forbidden string // folders, or other modules' packages
	}{
		{"the solver knows nothing of pictures or of Russian",
			"./solver/... ./internal/game/...",
			"plots internal/text/locale internal/document internal/kernel internal/render"},
		{"running and rendering notebooks knows nothing of games",
			"./report/... ./internal/notebook/... ./internal/kernel/... ./internal/render/...",
			"solver plots internal/game internal/classroom"},
		{"every cell links these, so they stay light",
			"./solver/... ./plots/... ./explain/... ./guess/... ./handout/...",
			"report internal/render internal/cli internal/kernel/workspace net/http github.com/yuin/goldmark github.com/xuri"},
		{"a document knows nothing of games",
			"./internal/document/...",
			"solver plots internal/game internal/classroom"},
	}
	for _, rule := range rules {
		cmd := exec.Command("go", append([]string{"list", "-deps"}, strings.Fields(rule.packages)...)...)
		cmd.Dir = repo
		out, err := cmd.Output()
		if err != nil {
			t.Fatalf("go list %s: %v", rule.packages, err)
		}
		for path := range strings.FieldsSeq(string(out)) {
			path = strings.TrimPrefix(path, workspace.Module+"/")
			for folder := range strings.FieldsSeq(rule.forbidden) {
				if strings.HasPrefix(path+"/", folder+"/") {
					t.Errorf("%s, but one of %s imports %s", rule.why, rule.packages, path)
				}
			}
		}
	}
}
