package notebook

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/gamebook/gamebook/internal/testenv"
)

const sample = `{"nbformat": 4, "nbformat_minor": 99, "metadata": {"kernelspec": {"name": "gonb"}, "ours": {"big": 12345678901234567890}},
 "cells": [
  {"cell_type": "markdown", "metadata": {"x": [1]}, "source": ["# Игра\n", "<b>"], "attachments": {"a.png": {"image/png": "AAAA"}}},
  {"cell_type": "Code ", "id": "cell-1", "metadata": {"tags": ["remove_input"]}, "execution_count": 3, "source": "f()", "outputs": [
   {"output_type": "stream", "name": "stderr", "text": ["a\n", "b"]},
   {"output_type": "execute_result", "data": {"application/json": ["x"], "text/plain": ["y"]}, "transient": {}},
   {"output_type": "error", "ename": "E", "evalue": "v", "traceback": ["t", "u"]}]}]}`

const sample3 = `{"nbformat": 3, "metadata": {"name": ""}, "worksheets": [{"cells": [
  {"cell_type": "heading", "level": 2, "source": ["Two\n", "lines"]}]}, {"cells": [
  {"cell_type": "code", "language": "python", "input": ["1"], "prompt_number": 7, "outputs": [
   {"output_type": "pyout", "text": ["1"], "png": "AAAA", "json": "{\"a\":1}", "metadata": {"png": {"width": 5}}},
   {"output_type": "stream", "stream": "stderr", "text": "e"},
   {"output_type": "pyerr", "ename": "E", "evalue": "v", "traceback": []}]}]}]}`

// damaged holds cells that can be read past, and the warning for each.
var damaged = [][2]string{
	{`5`, "cell 1: not a JSON object"},
	{`{"cell_type": "markdown"}`, `cell 1: it has no "source"`},
	{`{"cell_type": "sql", "source": "x"}`, `unknown cell type "sql"`},
	{`{"cell_type": "code", "source": 12}`, `"source" is not text`},
	{`{"cell_type": "code", "source": "", "metadata": []}`, `"metadata" is not a JSON object`},
	{`{"cell_type": "code", "source": "", "metadata": {"tags": "a,a", "collapsed": 1, "scrolled": "x", "name": ""}}`, `"tags" is not a list`},
	{`{"cell_type": "code", "source": "", "outputs": {"output_type": "stream"}}`, `"outputs" is not a list`},
	{`{"cell_type": "code", "source": "", "outputs": [{"output_type": "new"}, null]}`, `unknown output type "new"`},
	{`{"cell_type": "raw", "source": "", "id": "a b"}, {"cell_type": "raw", "source": "", "id": "a b"}`, `cell 2: the id "a b" is already`},
	{`{"cell_type": "raw", "source": "NaN,]", "metadata": {"a": [NaN, -Infinity]}}`, "n.ipynb:1:86: JSON has no NaN"},
	{`{"cell_type": "raw", "source": ""},`, "JSON allows no comma here"},
	{"{\"cell_type\": \"raw\", \"source\": \"caf\xe9\"}", "bytes that are not UTF-8"},
}

func withCells(cells string) string { return `{"nbformat": 4, "cells": [` + cells + `]}` }

func mustRead(t *testing.T, text string) (*Notebook, []string) {
	t.Helper()
	nb, warnings, err := Read("n.ipynb", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	var texts []string
	for _, warning := range warnings {
		texts = append(texts, warning.Error())
	}
	return nb, texts
}

func TestRead(t *testing.T) {
	nb, warnings := mustRead(t, sample)
	want := []Output{
		StreamOutput("stderr", "a\nb"),
		{Type: Result, Data: Bundle{"application/json": `["x"]`, "text/plain": "y"}},
		{Type: Error, ErrorName: "E", ErrorValue: "v", Traceback: []string{"t", "u"}},
	}
	if c := nb.Cells[1]; len(warnings) > 0 || !reflect.DeepEqual(c.Outputs, want) || !c.HasTag("remove-input") || c.HasTag("remove") {
		t.Errorf("got %+v, %q", c, warnings)
	}
	if nb.KernelName() != "gonb" || nb.Language() != "go" || nb.Cells[0].Source != "# Игра\n<b>" {
		t.Errorf("got %+v", nb)
	}
}

func TestReadVersion3(t *testing.T) {
	nb, warnings := mustRead(t, sample3)
	c := nb.Cells[1]
	if len(warnings) > 0 || nb.Cells[0].Source != "## Two lines" || nb.Language() != "python" || c.Source != "1" || c.ExecutionCount != 7 {
		t.Errorf("got %+v, %q", nb, warnings)
	}
	want := Bundle{"text/plain": "1", "image/png": "AAAA", "application/json": `{"a":1}`}
	if out := c.Outputs; !reflect.DeepEqual(out[0].Data, want) || out[0].Metadata["image/png"] == nil || out[1].Name != "stderr" || out[2].Type != Error {
		t.Errorf("got %+v", out)
	}
}

func TestEncodings(t *testing.T) {
	want, _ := mustRead(t, sample)
	for _, e := range []encoding.Encoding{
		unicode.UTF8BOM, charmap.Windows1251,
		unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
		unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
	} {
		text, _ := e.NewEncoder().String(strings.ReplaceAll(sample, "\n", "\r\n"))
		if got, _ := mustRead(t, text); !reflect.DeepEqual(got, want) {
			t.Errorf("%v: got %+v", e, got)
		}
	}
}

func TestDamage(t *testing.T) {
	for _, c := range damaged {
		if nb, warnings := mustRead(t, withCells(c[0])); len(nb.Cells) == 0 || !strings.Contains(strings.Join(warnings, "\n"), c[1]) {
			t.Errorf("%s: got %q, want %q", c[0], warnings, c[1])
		}
	}
}

func TestErrors(t *testing.T) {
	for _, c := range [][2]string{
		{" \n", "1:1: not a notebook: the file is empty"},
		{"\n [1]", "2:2: not a notebook: a notebook is a JSON object"},
		{"{}", `1:1: not a notebook: it has no "cells"`},
		{"<!DOCTYPE html>", "1:1: not a notebook, but a web page"},
		{"version https://git-lfs.github.com/spec/v1", "1:1: not a notebook, but a Git LFS pointer"},
		{"{\n\"я\": 1 2}", "2:8: not a notebook: invalid character '2'"},
		{`{“cells”: []}`, "1:2: not a notebook: invalid character '“'"},
		{"{\n<<<<<<< HEAD\n", "2:1: not a notebook: a merge conflict"},
		{`{"cells": [{"source": "ab`, "1:26: not a notebook: the file ends too early"},
		{"{\"nbformat\": 4,\n \"cells\": {}}", `2:11: not a notebook: "cells" is not a list`},
		{`{"cells": [], "nbformat": 5}`, "1:27: nbformat 5 is not supported"},
		{withCells(strings.Repeat("[", 1e6)), "1:225: nested deeper than the limit of 200"},
		{withCells(strings.Repeat("1,", MaxCells) + "1"), "1:26: 100001 cells are more than the limit"},
	} {
		if _, _, err := Read("n.ipynb", []byte(c[0])); err == nil || !strings.HasPrefix(err.Error(), "n.ipynb:"+c[1]) {
			t.Errorf("%.40q: got %v, want %s", c[0], err, c[1])
		}
	}
}

func TestFileTooLarge(t *testing.T) {
	f, err := os.Create(filepath.Join(t.TempDir(), "huge.ipynb"))
	if err != nil {
		t.Fatal(err)
	}
	defer f.Close()
	if err := f.Truncate(MaxSize + 1); err != nil {
		t.Fatal(err)
	}
	if _, _, err := ReadFile(f.Name()); err == nil || !strings.Contains(err.Error(), "limit of 256 MB") {
		t.Errorf("got %v", err)
	}
}

func TestMarshalKeepsWhatItDoesNotKnow(t *testing.T) {
	nb, _ := mustRead(t, sample)
	data, err := nb.Marshal()
	for _, want := range []string{`"big": 12345678901234567890`, `"x": [`, `"id": "cell-2"`, `"id": "cell-1"`, `"<b>"`, `"# Игра\n"`, `"a.png"`} {
		if err != nil || !bytes.Contains(data, []byte(want)) {
			t.Errorf("no %s in %s (%v)", want, data, err)
		}
	}
}

func TestJupyterAcceptsWhatWeWrite(t *testing.T) {
	python := filepath.Join(filepath.Dir(testenv.Program(t, "jupyter-nbconvert")), "python3")
	books := []*Notebook{{}, New(MarkdownCell("a").WithTags("x,y", "x"), CodeCell("", DisplayOutput("image/svg+xml", "<svg/>"), Output{Type: Error}))}
	texts := []string{sample, sample3, `{"cells": [], "metadata": {"title": 1, "kernelspec": {}, "language_info": {"codemirror_mode": 2}}}`}
	for _, c := range damaged {
		texts = append(texts, withCells(c[0]))
	}
	if dir := os.Getenv("GAMEBOOK_TESTDATA"); dir != "" {
		paths, _ := filepath.Glob(filepath.Join(dir, "*", "*.ipynb"))
		for _, path := range paths {
			data, _ := os.ReadFile(path)
			texts = append(texts, string(data))
		}
	}
	for _, text := range texts {
		nb, _ := mustRead(t, text)
		books = append(books, nb)
	}
	args := []string{"-c", "import json, nbformat, sys, warnings\nwarnings.simplefilter('error')\nfor p in sys.argv[1:]: nbformat.validate(json.load(open(p, encoding='utf-8')))"}
	dir := t.TempDir()
	for i, nb := range books {
		data, err := nb.Marshal()
		if err != nil {
			t.Fatal(err)
		}
		args = append(args, filepath.Join(dir, fmt.Sprint(i)))
		if err := os.WriteFile(args[len(args)-1], data, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if out, err := exec.Command(python, args...).CombinedOutput(); err != nil {
		t.Errorf("%v\n%s", err, out)
	}
}

// FuzzRead checks that whatever is read can be written, and then reads back
// with no warning and is written the same.
func FuzzRead(f *testing.F) {
	f.Add(sample)
	f.Add(sample3)
	for _, c := range damaged {
		f.Add(withCells(c[0]))
	}
	f.Fuzz(func(t *testing.T, text string) {
		if slow := (Metadata{}); utf8.ValidString(text) && json.Unmarshal([]byte(text), &slow) == nil {
			if fast, _ := members([]byte(text)); !reflect.DeepEqual(fast, slow) {
				t.Fatalf("members gave %q, and the JSON decoder %q", fast, slow)
			}
		}
		nb, _, err := Read("n", []byte(text))
		if err != nil {
			return
		}
		first, err := nb.Marshal()
		if err != nil {
			t.Fatal(err)
		}
		again, warnings, err := Read("n", first)
		if err != nil && strings.Contains(err.Error(), "nested deeper") {
			return // an unknown output is written a little deeper than it was
		}
		if err != nil || len(warnings) > 0 {
			t.Fatalf("%v %q\n%s", err, warnings, first)
		}
		if second, _ := again.Marshal(); !bytes.Equal(first, second) {
			t.Fatalf("first\n%s\nthen\n%s", first, second)
		}
	})
}
