package statement

import (
	"cmp"
	"reflect"
	"slices"

	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/text/message"
	"github.com/gamebook/gamebook/internal/text/paste"
	"github.com/gamebook/gamebook/internal/text/phrase"
)

// A fact is what a sentence, or a part of one, tells. Facts are plain data, so
// that two readings of a sentence can be compared.
type fact interface {
	// record adds the fact to what has been read, or says why it does not fit there.
	record(r *reader) error
}

// A rule is a fact that holds for all questions.
type rule interface {
	fact
	// key returns the key of the problem file that the rule bears on, or "".
	key() string
}

// A sentence is a piece of the statement, as it is quoted.
type sentence struct {
	line    int // 0 for none
	text    string
	passage int // its index, which tells it from another with the same words
}

// A passage is a sentence, a title or a heading, with what was recorded of it.
type passage struct {
	sentence
	first phrase.Token // which may be the label of an item
	facts []fact
}

// An aside is the fact of words that add no rule. It says what they are.
type aside struct{ kind message.Format }

func (aside) record(*reader) error { return nil }

// Asides that are met in several places.
var (
	introduction = aside{"An introduction"}
	definition   = aside{"A definition"}
	usualRule    = aside{"A remark that adds nothing to the rules"}
	answerForm   = aside{"How to write the answer"}
	sourceNote   = aside{"The author, the source or the number of the problem"}
	pageNote     = aside{"A note or a button of the page"}
	titleLine    = aside{"A title"}
	repetition   = aside{"It repeats what was said before"}
)

// A remark is about a sentence, or about the whole statement.
type remark struct {
	sentence
	cause  message.Message
	inPage message.Message // the cause for one who sees no files, lines or labels, if it differs
}

// A reader builds the model of a problem from its statement.
type reader struct {
	text     *paste.Text
	grammar  *russian
	compared map[string]bool // see [comparedWords]
	current  sentence
	passages []passage

	title    string
	players  [2]string // the first to move, and the other
	unknowns []string  // the letters of the variables from firstUnknown on

	rules   *rules                // with a file that has only piles and switches
	said    saidOfRules           // what is not yet in rules
	sources map[string][]sentence // of each key of the file
	known   []rule                // those recorded so far

	examples  []example
	shared    opening
	tasks     []*task
	otherGame bool // has begun, so the rest of the text is not read

	questions []*question // the tasks, settled

	gaps, doubts []remark
}

var usualPlayers = [2]string{"Петя", "Ваня"}

// readStatement reads all the sentences, and then settles what they leave to each other.
func readStatement(text string) *reader {
	r := &reader{
		text:    paste.Split(text),
		players: usualPlayers,
		rules:   &rules{scope: scope{file: new(pf.File), calls: new([]call)}},
		sources: map[string][]sentence{},
		tasks:   []*task{{}},
	}
	unifyWords(r.text.Tokens)
	r.compared, r.grammar = comparedWords(r.text.Tokens), newRussian(r)
	for rest := r.text.Tokens; len(skipMarks(rest)) > 0; {
		tokens := skipMarks(rest)
		r.passages = append(r.passages, passage{first: opener(rest)})
		if r.otherGame {
			break // the last passage is all the rest
		}
		n := r.readSentence(tokens)
		r.passage().sentence, rest = r.quote(tokens, n), tokens[n:]
	}
	r.settle()
	return r
}

// skipMarks passes over the punctuation between sentences.
func skipMarks(tokens []phrase.Token) []phrase.Token {
	for len(tokens) > 0 && slices.Contains([]string{paste.Stop, paste.Item, paste.Pause, paste.Dash, ")"}, tokens[0].Text) {
		tokens = tokens[1:]
	}
	return tokens
}

// opener returns the token that the next sentence begins with, or the label or the bullet before it.
func opener(tokens []phrase.Token) phrase.Token {
	i := len(tokens) - len(skipMarks(tokens))
	for i > 0 && tokens[i-1].Text == paste.Item && tokens[i-1].Typed != ";" {
		i--
	}
	return tokens[i]
}

// passage returns the passage in hand.
func (r *reader) passage() *passage { return &r.passages[len(r.passages)-1] }

// note adds a fact to the passage in hand.
func (r *reader) note(f fact) { r.passage().facts = append(r.passage().facts, f) }

// readSentence reads the longest sentence or heading that the tokens begin with.
// It returns the length of that, or of the gap if there is none.
func (r *reader) readSentence(tokens []phrase.Token) int {
	readings, reached := r.grammar.sentence.Parse(tokens)
	readings = slices.DeleteFunc(readings, func(s phrase.Reading[[]fact]) bool { return !r.endsSentence(tokens, s.Length) })
	if len(readings) == 0 {
		readings, _ = r.grammar.heading.Parse(tokens)
	}
	if len(readings) == 0 {
		return r.skipSentence(tokens, reached)
	}

	longest := slices.MaxFunc(readings, func(a, b phrase.Reading[[]fact]) int { return a.Length - b.Length })
	r.current = r.quote(tokens, longest.Length)
	if slices.ContainsFunc(readings, func(s phrase.Reading[[]fact]) bool {
		return s.Length == longest.Length && !reflect.DeepEqual(withoutAsides(s.Meaning), withoutAsides(longest.Meaning))
	}) {
		r.refuse(r.current, "this can be read in two ways")
		return longest.Length
	}
	for _, f := range longest.Meaning {
		if err := r.record(f); err != nil {
			r.refuse(r.current, "%v", err)
			break
		}
	}
	if r.otherGame {
		r.rewordGap("from here on the text is of another game; paste one game at a time")
	}
	return longest.Length
}

// withoutAsides returns the facts that matter, or nil.
func withoutAsides(facts []fact) (rest []fact) {
	for _, f := range facts {
		if !is[aside](f) {
			rest = append(rest, f)
		}
	}
	return rest
}

// endsSentence reports whether a sentence may end after n tokens: at a full
// stop, or where one has been lost.
func (r *reader) endsSentence(tokens []phrase.Token, n int) bool {
	for ; n < len(tokens) && tokens[n].Text != paste.Stop; n++ {
		switch t := tokens[n]; {
		case isCapitalised(t) && !r.isLetter(t) && !r.isName(t), t.Line > tokens[n-1].Line && t.Class == phrase.Number && !t.Optional, t.Text == "№":
			return true
		case !t.Optional && t.Text != paste.Item:
			return false
		}
	}
	return true
}

// skipSentence records a gap as far as the first full stop after the place at
// which reading failed. It returns the length of the gap.
func (r *reader) skipSentence(tokens []phrase.Token, reached int) int {
	if tokens[0].Optional && tokens[0].Class == phrase.Number {
		r.note(aside{"A page's number"})
		return 1
	}
	if n := r.titleLength(tokens); n > 0 {
		r.title = cmp.Or(r.title, r.text.Quote(tokens[:n]))
		r.note(titleLine)
		return n
	}
	isStop := func(t phrase.Token) bool { return t.Text == paste.Stop }
	if stop := slices.IndexFunc(tokens, isStop); stop >= 0 && stop+1 < len(tokens) && isCapitalised(tokens[stop+1]) {
		reached = min(reached, stop) // only a list goes on past a full stop
	}
	n := len(tokens)
	if stop := slices.IndexFunc(tokens[reached:], isStop); stop >= 0 {
		n = reached + stop
	}
	const shown = 4 // tokens
	if rest := skipMarks(tokens[reached:n]); reached >= shown && len(rest) > 0 {
		r.refuse(r.quote(tokens, n), "this is not understood, from %q on", r.text.Quote(rest[:min(len(rest), shown)]))
	} else {
		r.refuse(r.quote(tokens, n), "this is not understood")
	}
	return n
}

// titleLength returns the length of a line that is a title, or else 0. A title
// comes before all rules, and has no full stop at its end. Right before the
// players it may name the game; elsewhere it must not speak of play at all.
func (r *reader) titleLength(tokens []phrase.Token) int {
	line := firstLine(tokens)
	n := len(line)
	if r.known != nil || n == len(tokens) || line[n-1].Text == paste.Stop || soundsLikeRule(line) {
		return 0
	}
	next, _ := r.grammar.sentence.Parse(tokens[n:])
	introduces := func(s phrase.Reading[[]fact]) bool { return slices.ContainsFunc(s.Meaning, is[playerNames]) }
	goesOn := tokens[n].Class == phrase.Word && !isCapitalised(tokens[n]) && tokens[n].Text != "i"
	if !slices.ContainsFunc(next, introduces) && (goesOn || r.speaksOfPlay(line)) {
		return 0
	}
	return n
}

func firstLine(tokens []phrase.Token) []phrase.Token {
	if end := slices.IndexFunc(tokens, func(t phrase.Token) bool { return t.Line > tokens[0].Line }); end >= 0 {
		return tokens[:end]
	}
	return tokens
}

// quote returns the first n tokens as a sentence, with its closing marks.
func (r *reader) quote(tokens []phrase.Token, n int) sentence {
	for n < len(tokens) && (tokens[n].Text == ")" || tokens[n].Text == paste.Stop) {
		n++
	}
	return sentence{tokens[0].Line, r.text.Quote(tokens[:n]), len(r.passages) - 1}
}

func (r *reader) refuse(s sentence, cause message.Format, args ...any) {
	r.gaps = append(r.gaps, remark{sentence: s, cause: message.New(cause, args...)})
}

// rewordGap gives the last gap its words for a page.
func (r *reader) rewordGap(inPage message.Format, args ...any) {
	r.gaps[len(r.gaps)-1].inPage = message.New(inPage, args...)
}

// record adds a fact. A site that prints the rules before each task repeats
// them, so a known rule is passed over.
func (r *reader) record(f fact) error {
	asRule, isRule := f.(rule)
	if !isRule {
		r.note(f)
		return f.record(r)
	}
	if i := slices.IndexFunc(r.known, func(old rule) bool { return reflect.DeepEqual(old, asRule) }); i >= 0 {
		r.task().repeats = append(r.task().repeats, i)
		r.note(repetition)
		return nil
	}
	if slices.ContainsFunc(r.tasks, (*task).asks) {
		if r.otherGame = r.task().repeats != nil || is[playerNames](f); r.otherGame {
			return message.Errorf("from here on the text is of another game; put each into a file of its own")
		}
		return message.Errorf("this rule comes after a question, and a problem file has the same rules for all of its questions; read each game by itself")
	}
	if r.task().afterRules && asRule.key() != "" {
		return message.Errorf("it is not plain whether this rule is for one task or for all")
	}
	r.note(f)
	r.known = append(r.known, asRule)
	r.sources[asRule.key()] = withSentence(r.sources[asRule.key()], r.current)
	return f.record(r)
}

// withSentence adds a sentence to a list, unless the last there has the same line and words.
func withSentence(list []sentence, s sentence) []sentence {
	return slices.CompactFunc(append(list, s), func(a, b sentence) bool { return a.line == b.line && a.text == b.text })
}

// source returns the first sentence that bears on a key of the file, if there is one.
func (r *reader) source(key string) sentence {
	if list := r.sources[key]; list != nil {
		return list[0]
	}
	return sentence{}
}

var errContradiction = message.Errorf("this contradicts an earlier sentence")
