//go:build unix

package gobuild

import (
	"bytes"
	_ "embed"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gamebook/gamebook/internal/kernel/gonbdriver/cellsource"
	"github.com/gamebook/gamebook/internal/kernel/workspace"
)

// A cell cannot import an internal package, so an overlay shows the packages hook,
// tracer and lastvalue to the go command as public packages of the library. One more
// file imports them.
const (
	hookDir        = "cellhook"
	tracerDir      = "celltracer"
	valueDir       = "cellvalue"
	hookPackage    = workspace.Module + "/" + hookDir
	tracerPackage  = workspace.Module + "/" + tracerDir
	valuePackage   = workspace.Module + "/" + valueDir
	hookImportFile = "gamebook_hook.go"
)

var (
	//go:embed hook/hook.go
	hookSource []byte
	//go:embed tracer/tracer.go
	tracerSource []byte
	//go:embed lastvalue/lastvalue.go
	valueSource []byte
)

// Package returns the files of the job's package by name, and what they import.
func (j Job) Package() (files map[string][]byte, imports []string) {
	files, imports = map[string][]byte{j.File: j.Source}, cellsource.Imports(j.Source)
	mayDisplay := j.HasExtraFiles || slices.ContainsFunc(imports, func(path string) bool {
		return !j.IsStandard(path) && !Within(path, workspace.Module+"/solver")
	})
	var added []string
	if mayDisplay {
		added = append(added, hookPackage)
	}
	if j.Traced {
		added = append(added, tracerPackage)
	}
	source := "package main\n"
	for _, path := range added {
		source += "\nimport _ " + strconv.Quote(path) + "\n"
	}
	if bytes.Contains(j.Source, []byte(cellsource.ShowFunc+"(")) {
		added = append(added, valuePackage)
		source += fmt.Sprintf("\nimport gamebookValue %q\n\nvar %s = gamebookValue.Show\n", valuePackage, cellsource.ShowFunc)
	}
	if len(added) == 0 || !slices.Contains(j.Requires, workspace.Module) {
		return files, imports
	}
	files[hookImportFile] = []byte(source)
	return files, append(imports, added...)
}

// LinkerFlags returns the flags with which the job is linked.
func (j Job) LinkerFlags() []string {
	flags := []string{"-s", "-w"} // without symbols and DWARF, linking takes half the time; traces need neither
	if j.Traced {
		flags = append(flags, allowTracer)
	}
	return flags
}

// allowTracer lets the tracer call into an internal package of Go.
const allowTracer = "-checklinkname=0"

// buildFlags returns the flags for the go command. A cell's own -ldflags replace ours.
func (j Job) buildFlags() []string {
	flags := []string{"-ldflags=" + strings.Join(j.LinkerFlags(), " ")}
	for _, flag := range j.Flags {
		if j.Traced && strings.HasPrefix(flag, "-ldflags=") {
			flag += " " + allowTracer
		}
		flags = append(flags, flag)
	}
	return flags
}

// BlamesTracer reports whether a build may have failed only because of the tracer,
// as it would with a Go that has no logger for it to replace.
func BlamesTracer(err error) bool { return strings.Contains(err.Error(), "internal/testlog") }
