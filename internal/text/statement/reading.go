package statement

import (
	"bytes"
	"cmp"
	"context"
	"slices"
	"strings"
	"unicode"

	"github.com/gamebook/gamebook/internal/files/usertext"
	"github.com/gamebook/gamebook/internal/game/pilegame"
	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/text/grammar"
	"github.com/gamebook/gamebook/internal/text/lazy"
	"github.com/gamebook/gamebook/internal/text/locale"
	"github.com/gamebook/gamebook/internal/text/message"
)

// maxStatement is the most characters in a statement; an exam's has 2,000.
const maxStatement = 30_000

// A Reading is the problem file for a statement.
type Reading struct {
	Text     string
	File     *pf.File // that Text is, or nil if it is a draft
	Gaps     error    // that a draft marks, or nil
	Warnings []message.Message

	// These are in the language given to Read.
	Sentences []Sentence // all of the statement, in order
	Missing   []string   // the gaps that belong to no sentence
}

// Read reads a Russian statement, in any encoding that usertext knows. name is
// for messages, and lang for the sentences' meanings and our own comments in the
// file. The error is for data that is no statement at all, or else it is that of
// ctx, which can stop the solving that checks the statement's answers.
func Read(ctx context.Context, name string, data []byte, lang locale.Lang) (*Reading, error) {
	text, err := usertext.Decode(data)
	switch {
	case isDocument(data):
		return nil, message.Errorf("%s: this is a PDF or a word processor's document; copy the statement from it into a plain text file, as in Notepad", name)
	case err != nil:
		return nil, message.Errorf("%s: %w", name, err)
	case len([]rune(text)) > maxStatement:
		return nil, message.Errorf("%s: the text has more than %d characters; read one problem at a time", name, maxStatement)
	case IsProblemFile(text):
		return nil, message.Errorf("%s: this is a problem file already, and gamebook solve takes it as it is", name)
	case !isRussian(text):
		return nil, message.Errorf("%s: there is no Russian text here to read as a statement", name)
	}

	r := readStatement(text)
	reading := &Reading{Text: r.file()}
	if reading.File = r.checked(name, reading.Text); reading.File != nil && r.checkAnswers(ctx, reading.File) {
		reading.Text = r.file()
		reading.File = r.checked(name, reading.Text)
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	if r.gaps != nil {
		slices.SortStableFunc(r.gaps, func(a, b remark) int { return a.line - b.line })
		reading.Text = r.gapsText(lang) + reading.Text
		reading.Gaps = message.Errorf("%v", message.Join(mapSlice(r.gaps, func(gap remark) message.Message { return gap.in(name) }), "\n"))
	}
	for _, doubt := range r.doubts {
		doubt.cause = message.New("warning: %v", doubt.cause)
		reading.Warnings = append(reading.Warnings, doubt.in(name))
	}
	reading.Sentences, reading.Missing = r.sentences(lang), r.missing(lang)
	return reading, nil
}

// Parse reads a problem file or a statement, whichever the data is. Whatever
// [pf.Parse] accepts is a problem file.
func Parse(name string, data []byte) (*pf.File, error) {
	f, err := pf.Parse(name, data)
	if err == nil {
		return f, nil
	}
	if text, textErr := usertext.Decode(data); !isDocument(data) && (textErr != nil || IsProblemFile(text) || !isRussian(text)) {
		return nil, err
	}
	reading, err := Read(context.Background(), name, data, locale.Russian)
	if err != nil {
		return nil, err
	}
	if reading.Gaps != nil {
		return nil, message.Errorf("%w\nsay it in the exam's usual words, or delete it if it is no rule; or complete the draft that gamebook read prints", reading.Gaps)
	}
	f = reading.File
	for _, warning := range reading.Warnings {
		f.Warnings = append(f.Warnings, &pf.Error{Err: message.Errorf("%v", warning)})
	}
	return f, nil
}

// isDocument reports whether data begins as a PDF, RTF, DOCX, ODT or DOC file does.
func isDocument(data []byte) bool {
	return slices.ContainsFunc([]string{"%PDF-", `{\rtf`, "PK\x03\x04", "\xd0\xcf\x11\xe0"}, func(mark string) bool { return bytes.HasPrefix(data, []byte(mark)) })
}

// IsProblemFile reports whether a text is meant as a problem file, right or wrong, and so is no statement.
func IsProblemFile(text string) bool { return keyLine().MatchString(text) }

// keyLine finds a line that no statement has, and every problem file does.
var keyLine = lazy.Regexp(`(?mi)^[\s{]*["']?(piles|moves|questions|start|vary|end|title|text|wording|params)["']?\s*:`)

// isRussian reports whether over a quarter of the letters of a text are Cyrillic.
func isRussian(text string) bool {
	balance := 0
	for _, c := range text {
		if unicode.Is(unicode.Cyrillic, c) {
			balance += 3
		} else if unicode.IsLetter(c) {
			balance--
		}
	}
	return balance > 0
}

// in returns the remark with its place, and its sentence on the next line.
func (r remark) in(name string) message.Message {
	if r.line == 0 {
		return message.New("%s: %v", name, r.cause)
	}
	return message.New("%s:%d: %v\n    %s", name, r.line, r.cause, r.text)
}

// checked returns the file that a text is, if the statement has no gap and its examples fit.
func (r *reader) checked(name, text string) *pf.File {
	if r.gaps != nil {
		return nil
	}
	f, err := pf.Parse("(gamebook read "+name+")", []byte(text)) // its lines are not the statement's
	if err == nil {
		err = r.checkExamples(f)
	}
	if err != nil {
		r.refuse(sentence{}, "the rules as they were read make no problem file: %v", pf.BriefMessage(err))
	}
	if r.gaps != nil {
		return nil
	}
	return f
}

// checkAnswers warns where the statement promises another answer than its rules
// give. Where it rightly promises so many values, the request becomes one for
// that many of the least, so that every variant asks for as many. It reports
// whether a request has changed.
func (r *reader) checkAnswers(ctx context.Context, f *pf.File) (changed bool) {
	p, err := pilegame.New(f, 0)
	if err != nil {
		return false // solving reports it
	}
	p = p.WithContext(ctx)
	for i, q := range r.questions {
		result, err := p.Questions()[i].Result()
		if err != nil {
			continue
		}
		doubt := func(cause message.Format, args ...any) {
			r.doubts = append(r.doubts, remark{sentence: q.sentences[0], cause: message.New(cause, args...)})
		}
		for j, part := range q.parts {
			for k := range part.requests {
				switch asked, found := &part.requests[k], len(result.Parts[j].Reducers[k].Values); {
				case asked.values == 0:
				case found != asked.values:
					doubt("question %s asks for %d {#2 value|values}, but the rules as they were read give %d", q.name, asked.values, found)
				case asked.Kind == pf.All && found <= maxExtremes:
					asked.Kind, asked.N, changed = pf.Least, found, true
				}
			}
		}
		given, found := spaced(q.answer), spaced(result.Values)
		if given != "" && strings.ReplaceAll(given, " ", "") != strings.ReplaceAll(found, " ", "") { // an answer sheet runs the numbers together
			doubt("the text gives %s as the answer to question %s, but the rules as they were read give %s", given, q.name, cmp.Or(found, "∅"))
		}
	}
	return changed
}

func spaced(values []int) string { return strings.Join(mapSlice(values, grammar.Number), " ") }
