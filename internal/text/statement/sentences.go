package statement

import "github.com/gamebook/gamebook/internal/text/locale"

// A Sentence is a sentence, a title or a heading of a statement, and what was made of it.
type Sentence struct {
	Text    string   // as quoted
	Meaning []string // short lines for a teacher, from what was really recorded
	Idle    bool     // understood, and it adds no rule (an introduction, a definition, a repeat)
	Gap     string   // why it was not understood or was refused, or ""
	Doubts  []string // warnings about it
}

// explain returns all the sentences, and the gaps that belong to none.
func (r *reader) explain(lang locale.Lang) (sentences []Sentence, missing []string) {
	for _, s := range r.passages {
		told := Sentence{Text: s.text}
		for _, gap := range r.gaps {
			if gap.sentence == s {
				told.Gap = lang.Text(gap.cause)
			}
		}
		for _, doubt := range r.doubts {
			if doubt.sentence == s {
				told.Doubts = append(told.Doubts, lang.Text(doubt.cause))
			}
		}
		sentences = append(sentences, told)
	}
	for _, gap := range r.gaps {
		if gap.line == 0 {
			missing = append(missing, lang.Text(gap.cause))
		}
	}
	return sentences, missing
}
