package handout

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/gamebook/gamebook/internal/classroom/compose"
	"github.com/gamebook/gamebook/internal/game/pilegame"
	"github.com/gamebook/gamebook/internal/kernel/display"
	"github.com/gamebook/gamebook/internal/text/statement"
	"github.com/gamebook/gamebook/solver/piles"
)

// A Sheet is text with pictures, ready to show. It is worked out each time that
// it is shown, and its problems must not be in use elsewhere meanwhile.
type Sheet struct {
	lang     string
	problems []*pilegame.Problem
	compose  func(*compose.Language, []*pilegame.Problem) ([]compose.Block, error)
}

func newSheet(problems []*piles.Problem, compose func(*compose.Language, []*pilegame.Problem) ([]compose.Block, error)) *Sheet {
	s := &Sheet{lang: "en", compose: compose}
	for _, p := range problems {
		s.problems = append(s.problems, (*pilegame.Problem)(p))
	}
	return s
}

// Statement returns the statements of the variants, with no answers. If there
// are several, each is headed with its number.
func Statement(variants ...*piles.Problem) *Sheet {
	return newSheet(variants, func(l *compose.Language, variants []*pilegame.Problem) (blocks []compose.Block, err error) {
		for i, v := range variants {
			text, err := statement.Write(v, l.Grammar())
			if err != nil {
				return nil, err
			}
			var parts []string
			if len(variants) > 1 {
				parts = append(parts, fmt.Sprintf("### %s %d", l.Variant, i+1))
			}
			parts = append(parts, compose.Markdown(text.Rules))
			for _, q := range text.Questions {
				parts = append(parts, compose.Markdown(q.Text))
			}
			blocks = append(blocks, compose.Block{Markdown: strings.Join(parts, "\n\n")})
		}
		return blocks, nil
	})
}

// Solution returns the worked solution of a problem, as the teacher's key has
// it: the labelled strip, the map if there are two piles or two unknowns, and
// for each question the reasoning and the strategy tree. A tree too large for a
// page becomes a table. If questions are named, it has their reasoning and
// trees alone.
func Solution(problem *piles.Problem, questions ...string) *Sheet {
	questions = slices.Clone(questions)
	return newSheet([]*piles.Problem{problem}, func(l *compose.Language, problems []*pilegame.Problem) ([]compose.Block, error) {
		p := problems[0]
		if len(questions) == 0 {
			return l.Solution(p)
		}
		chosen := make([]*pilegame.Question, len(questions))
		for i, name := range questions {
			var err error
			if chosen[i], err = p.Question(name); err != nil {
				return nil, err
			}
		}
		return l.Reasoning(p, chosen)
	})
}

// Key returns the table of the params and answers of one problem's variants.
func Key(variants ...*piles.Problem) *Sheet {
	return newSheet(variants, func(l *compose.Language, variants []*pilegame.Problem) ([]compose.Block, error) {
		key, err := l.Key(variants)
		return []compose.Block{key}, err
	})
}

// Lang sets the language, "en", the default, or "ru", and returns the sheet.
func (s *Sheet) Lang(lang string) *Sheet {
	s.lang = lang
	return s
}

// Show displays the sheet under the notebook cell. If the sheet cannot be made,
// it panics with the error, which fails the cell. Outside a notebook it says on
// standard error that there is nowhere to show it.
func (s *Sheet) Show() {
	blocks, err := s.blocks()
	if err != nil {
		panic(err)
	}
	if !display.InNotebook() {
		fmt.Fprintln(os.Stderr, "handout: Show needs a notebook; elsewhere, use Markdown")
		return
	}
	for _, b := range blocks {
		if b.SVG != "" {
			display.SVG(b.SVG)
		} else {
			display.Markdown(b.Markdown)
		}
	}
}

// Markdown returns the sheet as Markdown that holds its pictures.
func (s *Sheet) Markdown() (string, error) {
	blocks, err := s.blocks()
	if err != nil {
		return "", err
	}
	var parts []string
	for _, b := range blocks {
		parts = append(parts, strings.TrimSpace(b.Portable())+"\n")
	}
	return strings.Join(parts, "\n"), nil
}

func (s *Sheet) blocks() ([]compose.Block, error) {
	switch {
	case len(s.problems) == 0:
		return nil, errors.New("handout: the sheet has no problem on it")
	case slices.Contains(s.problems, nil):
		return nil, errNil
	}
	l, err := compose.In(s.lang)
	if err != nil {
		return nil, fmt.Errorf("handout: %w", err)
	}
	return s.compose(l, s.problems)
}
