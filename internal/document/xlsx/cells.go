package xlsx

import (
	"archive/zip"
	"bufio"
	"bytes"
	"cmp"
	"encoding/xml"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strconv"
)

// Bytes returns the book as a file, with the values that c computes stored beside
// the formulas. The same book always gives the same bytes, and [Untouched] knows them.
//
// Excelize writes the frame, and the cells are put into it here. It cannot store
// values with a shared formula, and a large block whose cells each have their own
// is many times slower to open.
func (b *Book) Bytes(c *Calculator) ([]byte, error) {
	frame, styles, err := b.frame()
	if err != nil {
		return nil, err
	}
	parts, err := zip.NewReader(bytes.NewReader(frame), int64(len(frame)))
	if err != nil {
		return nil, err
	}
	sheets := map[string]*Sheet{}
	for i, s := range b.Sheets {
		sheets[fmt.Sprintf("xl/worksheets/sheet%d.xml", i+1)] = s
	}
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, part := range parts.File {
		if s := sheets[part.Name]; s != nil {
			err = (&cellWriter{sheet: s, styles: styles, values: c}).fill(archive, parts, part.Name)
		} else {
			err = archive.Copy(part)
		}
		if err != nil {
			return nil, err
		}
	}
	if err := cmp.Or(archive.SetComment(blankSeal), archive.Close()); err != nil {
		return nil, err
	}
	return sealed(out.Bytes()), nil
}

// A cellWriter writes the cells of one sheet.
type cellWriter struct {
	*bufio.Writer // keeps the first error for Flush
	sheet         *Sheet
	styles        map[Style]int
	values        *Calculator
}

// fill copies the sheet's part from the frame to the archive, and adds the cells.
func (w *cellWriter) fill(archive *zip.Writer, frame fs.FS, name string) error {
	empty, err := fs.ReadFile(frame, name)
	if err != nil {
		return err
	}
	rows, cols := w.sheet.extent()
	used := Block{Top: 1, Left: 1, Rows: rows, Cols: cols}
	empty = bytes.Replace(empty, []byte(`<dimension ref="A1">`), []byte(`<dimension ref="`+used.address("")+`">`), 1)
	before, after, found := bytes.Cut(empty, []byte("<sheetData></sheetData>"))
	if !found {
		panic("excelize wrote no empty sheet")
	}
	part, err := archive.Create(name)
	if err != nil {
		return err
	}
	w.Writer = bufio.NewWriter(part)
	w.put(string(before), "<sheetData>")
	w.rows(rows)
	w.put("</sheetData>")
	w.merges()
	w.put(string(after))
	return cmp.Or(w.values.stopped(), w.Flush())
}

func (w *cellWriter) put(texts ...string) {
	for _, s := range texts {
		_, _ = io.WriteString(w.Writer, s)
	}
}

func (w *cellWriter) putEscaped(s string) { _ = xml.EscapeText(w.Writer, []byte(s)) }

func (w *cellWriter) rows(count int) {
	blocks := slices.SortedStableFunc(slices.Values(w.sheet.Blocks), func(a, b *Block) int { return a.Left - b.Left })
	shared := map[*Block]string{} // the numbers of the shared formulas
	for row := 1; row <= count && w.values.stopped() == nil; row++ {
		number := strconv.Itoa(row)
		w.put(`<row r="`, number, `"`)
		if height := w.sheet.Heights[row]; height > 0 {
			w.put(` ht="`, fmt.Sprint(height), `" customHeight="1"`)
		}
		w.put(">")
		for _, b := range blocks {
			if row < b.Top || row >= b.Top+b.Rows {
				continue
			}
			style := strconv.Itoa(w.styles[b.Style])
			for col := range b.Cols {
				w.put(`<c r="`, columnName(b.Left+col), number, `" s="`, style, `"`)
				w.content(b, w.values.Cell(b, row-b.Top, col), shared)
				w.put("</c>")
			}
		}
		w.put("</row>")
	}
}

var cellTypes = [...]string{number: "n", text: "str", truth: "b", failure: "e"}

// content ends the opening tag of a cell, and writes what is in it.
func (w *cellWriter) content(b *Block, v Value, shared map[*Block]string) {
	if t, ok := b.Content.(Text); ok {
		w.put(` t="inlineStr"><is><t xml:space="preserve">`)
		w.putEscaped(escaped(fitted(string(t))))
		w.put("</t></is>")
		return
	}
	if v.kind == blank {
		w.put(">")
		return
	}
	w.put(` t="`, cellTypes[v.kind], `">`)
	if id, ok := shared[b]; ok {
		w.put(`<f t="shared" si="`, id, `"/>`)
	} else if source := b.Source(); source != "" {
		w.put("<f")
		if b.Rows*b.Cols > 1 {
			shared[b] = strconv.Itoa(len(shared))
			w.put(` t="shared" ref="`, b.address(""), `" si="`, shared[b], `"`)
		}
		w.put(">")
		w.putEscaped(source)
		w.put("</f>")
	}
	w.put("<v>")
	w.putEscaped(v.String())
	w.put("</v>")
}

func (w *cellWriter) merges() {
	merged := slices.DeleteFunc(slices.Clone(w.sheet.Blocks), func(b *Block) bool { return b.Span < 2 })
	if len(merged) == 0 {
		return
	}
	w.put("<mergeCells>")
	for _, b := range merged {
		w.put(`<mergeCell ref="`, (&Block{Top: b.Top, Left: b.Left, Rows: 1, Cols: b.Span}).address(""), `"/>`)
	}
	w.put("</mergeCells>")
}
