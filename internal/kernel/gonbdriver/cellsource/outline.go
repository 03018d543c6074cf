package cellsource

import (
	"go/scanner"
	"go/token"
	"slices"
	"strings"
)

// A cell that is being typed seldom parses. So its shape is read from its tokens,
// which any text has.

// A word is a token of a script's body.
type word struct {
	kind   token.Token
	text   string
	index  int // of its line in the body
	column int // from 1, in bytes
}

// scan returns the tokens of lines of Go. It passes over commands and the package
// clause, as gonb does.
func scan(lines []string) []word {
	lines = slices.Clone(lines)
	for i, line := range lines {
		if isCommand(line) || strings.HasPrefix(line, "package ") {
			lines[i] = ""
		}
	}
	source := []byte(strings.Join(lines, "\n") + "\n")
	file := token.NewFileSet().AddFile("", -1, len(source))
	var tokens scanner.Scanner
	tokens.Init(file, source, nil, 0)
	var words []word
	for pos, kind, text := tokens.Scan(); kind != token.EOF; pos, kind, text = tokens.Scan() {
		at := file.PositionFor(pos, false)
		words = append(words, word{kind, text, min(at.Line, len(lines)) - 1, at.Column})
	}
	return words
}

func isCommand(line string) bool { return len(line) > 1 && (line[0] == '%' || line[0] == '!') }

// beginsMain reports whether the lines below this one are the body of main.
func beginsMain(line string) bool {
	return strings.HasPrefix(line, "%%") || strings.HasPrefix(line, "%main")
}

var closerOf = map[token.Token]token.Token{token.LBRACE: token.RBRACE, token.LPAREN: token.RPAREN, token.LBRACK: token.RBRACK}

func (w word) opens() bool { return closerOf[w.kind] != 0 }

func (w word) closes() bool {
	return w.kind == token.RBRACE || w.kind == token.RPAREN || w.kind == token.RBRACK
}

// An item is a declaration or a statement at the top of a cell: its tokens, less
// those inside brackets.
type item []word

// items splits tokens at the semicolons that are outside brackets.
func items(words []word) []item {
	var all []item
	depth, ended := 0, true
	for _, w := range words {
		if w.closes() {
			depth = max(depth-1, 0)
		}
		switch {
		case depth > 0:
		case w.kind == token.SEMICOLON:
			ended = true
		case ended:
			all, ended = append(all, item{w}), false
		default:
			all[len(all)-1] = append(all[len(all)-1], w)
		}
		if w.opens() {
			depth++
		}
	}
	return all
}

func (it item) begins(kinds ...token.Token) bool {
	return len(it) >= len(kinds) && slices.EqualFunc(it[:len(kinds)], kinds, func(w word, kind token.Token) bool { return w.kind == kind })
}

func (it item) has(kind token.Token) bool {
	return slices.ContainsFunc(it, func(w word) bool { return w.kind == kind })
}

func (it item) isImport() bool { return it.begins(token.IMPORT) }

// isFunc reports whether the item declares a function or a method, and is no function literal.
func (it item) isFunc() bool {
	return it.begins(token.FUNC, token.IDENT) || it.begins(token.FUNC, token.LPAREN, token.RPAREN, token.IDENT, token.LPAREN)
}

func (it item) isStatement() bool {
	return !it.isImport() && !it.isFunc() && !it.begins(token.VAR) && !it.begins(token.CONST) && !it.begins(token.TYPE)
}

// isWorkingVariable reports whether the item is like "var n int", which gives later
// cells no value to keep.
func (it item) isWorkingVariable() bool {
	return it.begins(token.VAR, token.IDENT) && !it.has(token.ASSIGN)
}

// AsFile returns a cell, however unfinished, as a Go file with its statements in
// main, and the place in that file of an offset in the cell. It reports false if the
// offset is not in Go.
func (c Cell) AsFile(offset int) (source []byte, moved int, ok bool) {
	lines := strings.Split(c.Source, "\n")
	before := strings.Split(c.Source[:offset], "\n")
	if _, isScript := wholeCellCommand(lines); isScript || isCommand(lines[len(before)-1]) {
		return nil, 0, false
	}
	main := slices.IndexFunc(lines, beginsMain)
	all := items(scan(lines))
	if first := slices.IndexFunc(all, item.isStatement); main < 0 && first >= 0 && !slices.ContainsFunc(all[first:], item.isFunc) {
		main = all[first][0].index
	}
	source = []byte("package main\n")
	for i, line := range lines {
		if i == main {
			source = append(source, "func main() {\n"...)
		}
		if i == len(before)-1 {
			moved = len(source) + len(before[i])
		} else if isCommand(line) || strings.HasPrefix(line, "package ") {
			line = ""
		}
		source = append(source, line+"\n"...)
	}
	if main >= 0 {
		source = append(source, "}\n"...)
	}
	return source, moved, true
}

// MakesLocal reports whether a statement at the top of the script's main makes a variable of this name.
func (s Script) MakesLocal(name string) bool {
	main := slices.IndexFunc(s.Body, beginsMain)
	return main >= 0 && slices.ContainsFunc(items(scan(s.Body[main:])), func(it item) bool {
		end := slices.IndexFunc(it, func(w word) bool { return w.kind == token.DEFINE })
		if it.begins(token.VAR, token.IDENT) {
			end = 2
		} else if !it.begins(token.IDENT) || end < 0 {
			return false
		}
		return slices.ContainsFunc(it[:end], func(w word) bool { return w.text == name })
	})
}
