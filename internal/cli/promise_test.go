package cli

import (
	"flag"
	"fmt"
	"go/types"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"golang.org/x/tools/go/packages"
)

var promise = flag.Bool("promise", false, "add new names and flags to testdata/api.txt, which promises them for good")

// TestPromisedNames keeps what programs and notebooks rely on: every exported
// name of the public packages, and every command and flag.
func TestPromisedNames(t *testing.T) {
	const path = "../../testdata/api.txt"
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	promised := strings.FieldsFunc(string(data), func(r rune) bool { return r == '\n' })
	present := append(exportedNames(t), commandLines(newRoot(nil))...)
	for _, line := range promised {
		if !slices.Contains(present, line) {
			t.Errorf("promised, but gone or changed: %s", line)
		}
	}
	for _, line := range present {
		if !slices.Contains(promised, line) {
			promised = append(promised, line)
			if !*promise {
				t.Errorf("new; unexport it, or run this test with -promise: %s", line)
			}
		}
	}
	if *promise {
		slices.Sort(promised)
		if err := os.WriteFile(path, []byte(strings.Join(promised, "\n")+"\n"), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

func commandLines(cmd *cobra.Command) []string {
	lines := []string{cmd.CommandPath()}
	cmd.LocalFlags().VisitAll(func(f *pflag.Flag) {
		if f.Shorthand != "" {
			lines = append(lines, fmt.Sprintf("%s -%s is --%s", cmd.CommandPath(), f.Shorthand, f.Name))
		}
		lines = append(lines, fmt.Sprintf("%s --%s %s", cmd.CommandPath(), f.Name, f.Value.Type()))
	})
	for _, sub := range cmd.Commands() {
		lines = append(lines, commandLines(sub)...)
	}
	return lines
}

func exportedNames(t *testing.T) (lines []string) {
	config := &packages.Config{Mode: packages.NeedName | packages.NeedTypes, Dir: "../.."}
	loaded, err := packages.Load(config, "./solver/...", "./plots/...", "./explain/...", "./guess/...", "./handout/...", "./report/...")
	if err != nil || packages.PrintErrors(loaded) > 0 {
		t.Fatal("cannot load the packages: ", err)
	}
	for _, pkg := range loaded {
		for _, name := range pkg.Types.Scope().Names() {
			if object := pkg.Types.Scope().Lookup(name); object.Exported() && !strings.Contains(pkg.PkgPath, "/internal/") {
				lines = append(lines, describe(pkg.Name+"."+name, object)...)
			}
		}
	}
	return lines
}

// describe returns a line for an object, and one for each of its exported
// fields and methods.
func describe(name string, object types.Object) []string {
	text := func(t types.Type) string { return types.TypeString(t, (*types.Package).Name) }
	if _, isType := object.(*types.TypeName); !isType {
		return []string{name + " " + text(object.Type())}
	}
	lines := []string{name + " type"}
	if s, ok := object.Type().Underlying().(*types.Struct); ok {
		for field := range s.Fields() {
			if field.Exported() {
				lines = append(lines, describe(name+"."+field.Name(), field)...)
			}
		}
	} else {
		lines[0] += " " + text(object.Type().Underlying())
	}
	for method := range types.NewMethodSet(types.NewPointer(object.Type())).Methods() {
		if m := method.Obj(); m.Exported() {
			lines = append(lines, describe(name+"."+m.Name(), m)...)
		}
	}
	return lines
}
