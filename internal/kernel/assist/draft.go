package assist

import (
	"bytes"
	"errors"
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"slices"
	"strings"
	"unicode"
)

const (
	placeholder = "_" // stands for the word at the cursor
	maxRepairs  = 20
)

// A draft is a half-typed cell, as a file for each declaration, so that a mistake in one spoils no other.
type draft struct {
	files  [][]byte // the one with the cursor first
	cursor int
}

// wordAt returns the bounds of the letters and digits around offset.
func wordAt(cell []byte, offset int) (start, end int) {
	inWord := func(r rune) bool { return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) }
	return len(bytes.TrimRightFunc(cell[:offset], inWord)), len(cell) - len(bytes.TrimLeftFunc(cell[offset:], inWord))
}

// split returns the draft of a cell with the cursor at offset. Statements outside a function are given one.
func split(cell []byte, offset int) draft {
	var d draft
	header, start, braces, parens := "", 0, 0, 0
	startFile := func(at int, next string) {
		file := append([]byte(header), cell[start:at]...)
		if start <= offset {
			d.files, d.cursor = slices.Insert(d.files, 0, file), len(header)+offset-start
		} else {
			d.files = append(d.files, file)
		}
		header, start, braces, parens = "package main\n"+next, at, strings.Count(next, "{"), 0
	}
	code := scan(cell, 0)
	for i, l := range code {
		// A function with a name starts a declaration even if a bracket is open.
		named := l.tok == token.FUNC && i+1 < len(code) && code[i+1].tok == token.IDENT
		outside := braces <= 0
		switch {
		case i == 0:
		case code[i-1].tok != token.SEMICOLON:
			if named {
				startFile(l.offset, "")
			}
		case named || outside && slices.Contains([]token.Token{token.IMPORT, token.CONST, token.TYPE, token.VAR, token.FUNC}, l.tok):
			startFile(code[i-1].offset+1, "") // before its comment
		case outside && parens <= 0:
			startFile(code[i-1].offset+1, "func _() {")
		}
		switch l.tok {
		case token.LBRACE:
			braces++
		case token.RBRACE:
			braces--
		case token.LPAREN:
			parens++
		case token.RPAREN:
			parens--
		}
	}
	startFile(len(cell), "")
	repair(d.files[0], d.cursor)
	return d
}

// cut ends the cursor's file with the placeholder, since what is in scope there
// does not depend on the rest. If the cursor is in a literal or a comment,
// inCode is false and the placeholder replaces that.
func cut(cell []byte, offset int) (d draft, inCode bool) {
	d = split(cell, offset)
	file, cursor := d.files[0], d.cursor
	d.cursor = outsideText(file, cursor)
	closers := ""
	for _, l := range scan(file[:d.cursor], 0) {
		switch l.tok {
		case token.LPAREN:
			closers = ")" + closers
		case token.LBRACK:
			closers = "]" + closers
		case token.LBRACE:
			closers = "}" + closers
		case token.RPAREN, token.RBRACK, token.RBRACE:
			closers = strings.TrimPrefix(closers, l.tok.String())
		}
	}
	closers, _, _ = strings.Cut(closers, "}")
	// The parser closes what is open, but drops half an assignment or half the head of a loop.
	for _, ending := range []string{"", closers + " = _", closers + ";;"} {
		d.files[0] = append(file[:d.cursor], placeholder+ending...)
		syntax := parse(token.NewFileSet(), d.files[0])
		if name, _ := findName(syntax, syntax.FileStart+token.Pos(d.cursor)); name != nil {
			break
		}
	}
	return d, d.cursor == cursor
}

// outsideText returns the start of the literal or comment that the cursor is in, or else the cursor.
func outsideText(source []byte, cursor int) (start int) {
	for _, l := range scan(slices.Concat(source[:cursor], []byte(placeholder)), scanner.ScanComments) {
		if l.tok != token.SEMICOLON {
			start = l.offset
		}
	}
	return start
}

// parse returns as much of a cell's file as the parser can read.
func parse(fset *token.FileSet, source []byte) *ast.File {
	file, _ := parser.ParseFile(fset, "", source, parser.AllErrors|parser.ParseComments|parser.SkipObjectResolution)
	file.Name = ast.NewIdent("main")
	return file
}

// repair blanks the broken statements on the lines above the cursor, since the
// parser may lose its way after one. Braces stay, and so do all offsets.
func repair(source []byte, cursor int) {
	cursor = outsideText(source, cursor)
	lastLine := bytes.LastIndexByte(source[:cursor], '\n')
	lastCode := len(bytes.TrimRightFunc(source[:cursor], unicode.IsSpace))
	for _, l := range scan(source, 0) {
		// The parser drops what follows these unless it is a whole call.
		if (l.tok == token.GO || l.tok == token.DEFER) && l.offset+len(l.tok.String()) < cursor {
			copy(source[l.offset:], "     "[:len(l.tok.String())])
		}
	}
	for range maxRepairs {
		var mistakes scanner.ErrorList
		_, err := parser.ParseFile(token.NewFileSet(), "", source, parser.SkipObjectResolution)
		if !errors.As(err, &mistakes) || mistakes[0].Pos.Offset >= lastCode {
			return
		}
		at := mistakes[0].Pos.Offset
		from, to := 0, lastLine
		if at < lastLine {
			to = at + bytes.IndexByte(source[at:], '\n')
		}
		var braces []lexeme
		for _, l := range scan(source, 0) {
			isBrace := l.tok == token.LBRACE || l.tok == token.RBRACE
			if l.offset < at && (isBrace || l.tok == token.SEMICOLON) {
				from = l.offset + 1
			} else if isBrace && l.offset < to {
				braces = append(braces, l)
			}
		}
		if from >= to {
			return
		}
		copy(source[from:], bytes.Repeat([]byte(" "), to-from))
		for _, brace := range braces {
			copy(source[brace.offset:], brace.tok.String())
		}
	}
}

// A lexeme is a token and its place.
type lexeme struct {
	tok    token.Token
	offset int
}

func scan(source []byte, mode scanner.Mode) []lexeme {
	file := token.NewFileSet().AddFile("", -1, len(source))
	var s scanner.Scanner
	s.Init(file, source, nil, mode)
	var all []lexeme
	for pos, tok, _ := s.Scan(); tok != token.EOF; pos, tok, _ = s.Scan() {
		all = append(all, lexeme{tok, file.Offset(pos)})
	}
	return all
}
