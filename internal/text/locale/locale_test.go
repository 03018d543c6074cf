package locale

import (
	"go/ast"
	"go/constant"
	"go/types"
	"iter"
	"maps"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"golang.org/x/tools/go/packages"

	"github.com/gamebook/gamebook/internal/text/message"
)

const module = "github.com/gamebook/gamebook/"

var loadModule = sync.OnceValues(func() ([]*packages.Package, error) {
	mode := packages.NeedName | packages.NeedSyntax | packages.NeedTypes | packages.NeedTypesInfo
	return packages.Load(&packages.Config{Mode: mode, Dir: "../../.."}, "./...")
})

// eachExpr visits the expressions of the module, but for tests and the entries.
func eachExpr(t *testing.T, visit func(pkg *packages.Package, e ast.Expr, place string)) {
	t.Helper()
	loaded, err := loadModule()
	if err != nil || packages.PrintErrors(loaded) > 0 {
		t.Fatal("cannot load the module: ", err)
	}
	for _, pkg := range loaded {
		for _, file := range pkg.Syntax {
			if strings.HasPrefix(filepath.Base(pkg.Fset.File(file.Pos()).Name()), "ru_") && pkg.Name == "locale" {
				continue
			}
			for node := range ast.Preorder(file) {
				if e, ok := node.(ast.Expr); ok {
					visit(pkg, e, pkg.Fset.Position(e.Pos()).String())
				}
			}
		}
	}
}

func isFormat(t types.Type) bool {
	return t != nil && t.String() == module+"internal/text/message.Format"
}

// constantFormat returns the value of e if it is a constant message.Format.
func constantFormat(pkg *packages.Package, e ast.Expr) (message.Format, bool) {
	known := pkg.TypesInfo.Types[e]
	if known.Value == nil || !isFormat(known.Type) {
		return "", false
	}
	return message.Format(constant.StringVal(known.Value)), true
}

var word = regexp.MustCompile(`[A-Za-z]{2}`)

func hasWords(format string) bool {
	for piece := range message.Pieces(format) {
		if word.MatchString(piece.Text) || piece.Forms != nil {
			return true
		}
	}
	return false
}

// templateFormats yields each format in the studio's templates, after the name of its file.
func templateFormats(t *testing.T) iter.Seq2[string, message.Format] {
	t.Helper()
	said := regexp.MustCompile(`\bsay ("(?:[^"\\]|\\.)*")`)
	files, _ := filepath.Glob("../../studio/templates/*.html") // without any, their entries are unused
	return func(yield func(string, message.Format) bool) {
		for _, file := range files {
			text, err := os.ReadFile(file)
			if err != nil {
				t.Fatal(err)
			}
			for _, match := range said.FindAllStringSubmatch(string(text), -1) {
				if format, _ := strconv.Unquote(match[1]); !yield(file, message.Format(format)) {
					return
				}
			}
		}
	}
}

func TestEveryMessageHasRussian(t *testing.T) {
	unused := maps.Clone(russianFor())
	inSum := map[ast.Expr]bool{} // the parts of "a" + "b" are not formats themselves
	eachExpr(t, func(pkg *packages.Package, e ast.Expr, place string) {
		if sum, ok := e.(*ast.BinaryExpr); ok {
			inSum[sum.X], inSum[sum.Y] = true, true
		}
		if format, ok := constantFormat(pkg, e); ok && !inSum[e] {
			delete(unused, format)
			if _, has := russianFor()[format]; !has && hasWords(string(format)) {
				t.Errorf("%s: no Russian for %q", place, format)
			}
		}
	})
	for place, format := range templateFormats(t) {
		delete(unused, format)
		if russian, has := russianFor()[format]; !has {
			t.Errorf("%s: no Russian for %q", place, format)
		} else if !slices.Equal(argsUsed(string(format)), argsUsed(russian)) {
			t.Errorf("%s: %q and its Russian use different arguments", place, format)
		}
	}
	for format := range unused {
		t.Errorf("nothing uses the entry %q", format)
	}
}

// TestFormatsAreConstants keeps out formats that the test above cannot see.
func TestFormatsAreConstants(t *testing.T) {
	eachExpr(t, func(pkg *packages.Package, e ast.Expr, place string) {
		known := pkg.TypesInfo.Types[e]
		if !isFormat(known.Type) || known.Value != nil || pkg.Name == "message" {
			return
		}
		call, isCall := e.(*ast.CallExpr)
		_, isSum := e.(*ast.BinaryExpr)
		if isSum || isCall && pkg.TypesInfo.Types[call.Fun].IsType() {
			t.Errorf("%s: a format is put together as the program runs; pass the parts as arguments", place)
		}
	})
}

// argsUsed returns the numbers of the arguments that the formats use, in order.
func argsUsed(formats ...string) (args []int) {
	for _, format := range formats {
		for piece := range message.Pieces(format) {
			if piece.Arg > 0 {
				args = append(args, piece.Arg)
			}
		}
	}
	slices.Sort(args)
	return slices.Compact(args)
}

// TestCallsFitTheirFormats does for both languages what go vet does for Printf.
func TestCallsFitTheirFormats(t *testing.T) {
	eachExpr(t, func(pkg *packages.Package, e ast.Expr, place string) {
		call, ok := e.(*ast.CallExpr)
		if !ok || call.Ellipsis.IsValid() {
			return
		}
		signature, ok := pkg.TypesInfo.TypeOf(call.Fun).Underlying().(*types.Signature)
		if !ok || !signature.Variadic() || signature.Params().Len() < 2 || len(call.Args) < signature.Params().Len()-1 {
			return
		}
		at := signature.Params().Len() - 2
		format, ok := constantFormat(pkg, call.Args[at])
		if !ok {
			return
		}
		args := call.Args[at+1:]
		both := []string{string(format), russian{}.Translate(format)}
		if used := argsUsed(both...); len(used) != len(args) || len(used) > 0 && slices.Max(used) != len(args) {
			t.Errorf("%s: there are %d arguments, and %q uses %v", place, len(args), both, used)
			return
		}
		for _, text := range both {
			for piece := range message.Pieces(text) {
				if piece.Arg > 0 && !fits(piece, pkg.TypesInfo.TypeOf(args[piece.Arg-1])) {
					t.Errorf("%s: argument %d does not fit its place in %q", place, piece.Arg, text)
				}
			}
		}
	})
}

// fits reports whether an argument of this type can fill a verb or make a choice.
func fits(piece message.Piece, t types.Type) bool {
	has := func(method string) bool { return types.NewMethodSet(t).Lookup(nil, method) != nil }
	basic, isBasic := t.Underlying().(*types.Basic)
	isInteger := isBasic && basic.Info()&types.IsInteger != 0
	switch {
	case piece.Forms != nil:
		return isInteger && basic.Info()&types.IsUnsigned == 0 || has("Form")
	case strings.HasSuffix(piece.Verb, "d"):
		return isInteger
	case strings.HasSuffix(piece.Verb, "s"):
		return !isInteger || has("String")
	}
	return true
}

func TestEntriesAreSound(t *testing.T) {
	cyrillic := regexp.MustCompile(`\p{Cyrillic}`)
	seen := map[message.Format]bool{}
	for _, e := range entries() {
		if seen[e.english] {
			t.Errorf("%q has two entries; if its uses differ, tell them apart with {@a note}", e.english)
		}
		seen[e.english] = true
		if !cyrillic.MatchString(e.russian) && e.russian == string(e.english) {
			t.Errorf("%q is not translated", e.english)
		}
	}
}

func TestRussianPlurals(t *testing.T) {
	forms := map[string][]int{
		"ход":   {1, 21, 101, -1, -31},
		"хода":  {2, 3, 4, 22, 104, -2},
		"ходов": {0, 5, 9, 10, 11, 12, 14, 20, 111, 1012, -11, math.MinInt},
	}
	for want, numbers := range forms {
		for _, n := range numbers {
			if got := Russian.Sprintf("{#1 ход|хода|ходов}", n); got != want {
				t.Errorf("%d %s, want %s", n, got, want)
			}
		}
	}
}

// within reports whether a package is one of the folders, or lies below one.
func within(pkg *packages.Package, folders ...string) bool {
	return slices.ContainsFunc(folders, func(folder string) bool {
		return strings.HasPrefix(pkg.PkgPath+"/", module+folder+"/")
	})
}

// TestErrorsUseTheCatalogue allows an error in English alone only where cells
// are run, which needs Go.
func TestErrorsUseTheCatalogue(t *testing.T) {
	eachExpr(t, func(pkg *packages.Package, e ast.Expr, place string) {
		call, ok := e.(*ast.CallExpr)
		if !ok || within(pkg, "internal/kernel", "internal/testenv") {
			return
		}
		if name := types.ExprString(call.Fun); name != "errors.New" && name != "fmt.Errorf" {
			return
		}
		if text := pkg.TypesInfo.Types[call.Args[0]].Value; text == nil || hasWords(constant.StringVal(text)) {
			t.Errorf("%s: use message.Errorf", place)
		}
	})
}

// TestRussianIsInTheCatalogue keeps a second way of translating from growing.
func TestRussianIsInTheCatalogue(t *testing.T) {
	russianWords := regexp.MustCompile(`\p{Cyrillic}{2,} \p{Cyrillic}{2,}|^" *\p{Cyrillic}{3,}[ .:]*"$`)
	eachExpr(t, func(pkg *packages.Package, e ast.Expr, place string) {
		// Package grammar inflects names, and the others read what teachers type.
		if within(pkg, "internal/text/grammar", "internal/game/problemfile", "internal/text/paste") ||
			within(pkg, "internal/text/statement") && strings.HasPrefix(filepath.Base(place), "read") {
			return
		}
		if literal, ok := e.(*ast.BasicLit); ok && russianWords.MatchString(literal.Value) {
			t.Errorf("%s: %s belongs in the catalogue", place, literal.Value)
		}
	})
}

func TestQuotationMarks(t *testing.T) {
	m := message.New("%q %q %.2q %q", "a\"\x1b\n", 'я', "long", `C:\"`)
	for lang, want := range map[Lang]string{
		English: `"a\"\x1b\n" 'я' "lo" "C:\\\""`,
		Russian: `«a"\x1b\n» «я» «lo» «C:\"»`,
	} {
		if got := lang.Text(m); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
