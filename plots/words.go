package plots

import "github.com/gamebook/gamebook/internal/text/message"

// words holds the notes of a problem's figure, in one language.
type words struct{ partial, beforeAnyMove, barred string }

func (f *Figure) note(text func(*words) string) *Figure {
	w := &words{"partial", "before", "barred"}
	switch key := text(w); key {
	case w.partial:
		return f.addNote(message.New("Only part of the range is shown."))
	case w.beforeAnyMove:
		return f.addNote(message.New("Each cell is the start of a game: no move has been made yet."))
	case w.barred:
		return f.addNote(message.New("Moves that may not be repeated are left out."))
	default:
		return f.addNote(message.Verbatim(key))
	}
}
