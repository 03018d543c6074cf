//go:build unix

package gobuild

import (
	"context"
	"encoding/json"
	"slices"
	"strings"

	"github.com/gamebook/gamebook/internal/kernel/gonbdriver/cellsource"
	"github.com/gamebook/gamebook/internal/kernel/workspace"
)

// A ListedPackage is a package as "go list" describes it.
type ListedPackage struct {
	ImportPath, Dir               string
	Imports                       []string
	GoFiles, CgoFiles, EmbedFiles []string
}

// IsForeign reports whether an import path is neither of the standard library,
// nor of the library that cells get, nor of gonbui. A user's own package in a
// checkout of gamebook is foreign too.
func (m Module) IsForeign(path string) bool {
	inModule, ok := strings.CutPrefix(path, workspace.Module+"/")
	isOurs := ok && (Within(inModule, workspace.CellFolders...) || Within(inModule, "internal"))
	return path != "C" && !m.IsStandard(path) && !isOurs && !Within(path, cellsource.Gonbui)
}

// ListForeign returns the foreign packages roots, and those that they import,
// directly or through other foreign packages.
func (b *Builder) ListForeign(ctx context.Context, job Job, roots []string) ([]ListedPackage, error) {
	args := slices.Concat([]string{"list", "-deps", "-json=ImportPath,Dir,Imports,GoFiles,CgoFiles,EmbedFiles"}, job.Flags, []string{"--"}, roots)
	out, err := b.Go(ctx, job, args...)
	if err != nil {
		return nil, err
	}
	var all []ListedPackage
	for decoder := json.NewDecoder(strings.NewReader(out)); decoder.More(); {
		var p ListedPackage
		if err := decoder.Decode(&p); err != nil {
			return nil, err
		}
		all = append(all, p)
	}
	var foreign []ListedPackage
	imported := slices.Clone(roots)
	for _, p := range slices.Backward(all) { // a package is listed after all that it imports
		if job.IsForeign(p.ImportPath) && slices.Contains(imported, p.ImportPath) {
			foreign, imported = append(foreign, p), append(imported, p.Imports...)
		}
	}
	return foreign, nil
}
