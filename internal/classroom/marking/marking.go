// Package marking is the work of "gamebook mark".
//
// [Mark] turns a handout and the bytes of a class's table into files of marks, and
// touches no disk. [Command.Run] reads both, and saves the files.
//
// Nothing is guessed. What could be read in two ways, or in none, is a doubt: it
// is named, the marks that depend on it are left open, and all others are given.
package marking

import (
	"context"
	"io/fs"

	"github.com/gamebook/gamebook/internal/classroom"
	"github.com/gamebook/gamebook/internal/classroom/usertable"
	"github.com/gamebook/gamebook/internal/document"
	"github.com/gamebook/gamebook/internal/files/outdir"
	"github.com/gamebook/gamebook/internal/text/locale"
	"github.com/gamebook/gamebook/internal/text/message"
)

// Options say how to mark.
type Options struct {
	Lang   locale.Lang // of the files; "" for that of the handout
	Search int         // values of an open-ended range to try; 0 for the default
}

// A Result is a marked class.
type Result struct {
	Files    []outdir.File
	Summary  []message.Message
	Doubts   []message.Message // each has left some marks open
	Warnings []message.Message
}

// Mark marks a table of answers by the handout in a folder. Messages call the
// folder dir, and the table name. It fails if it can give no mark at all.
//
// Doubts and warnings come with an error too, since they may explain it. Once ctx has
// ended, Mark soon fails with its error alone.
func Mark(ctx context.Context, dir string, folder fs.FS, name string, table []byte, opt Options) (Result, error) {
	c := &class{lang: opt.Lang}
	if c.lang == "" {
		c.lang = classroom.DealtLang(folder)
	}
	var err error
	if c.key, err = readKey(dir, folder, opt.Search); err != nil {
		return Result{}, err
	}
	err = c.mark(ctx, table)
	if ctx.Err() != nil {
		return Result{}, ctx.Err()
	}
	if err != nil {
		err = message.Errorf("%s: %w", name, err)
	}
	result := Result{Doubts: c.allDoubts(), Warnings: c.warnings}
	if err != nil {
		return result, err
	}
	result.Summary = c.summary()
	result.Files, err = c.files()
	return result, err
}

// A class is the pupils of one table, in its order.
type class struct {
	*key
	lang   locale.Lang
	pupils []*pupil

	doubts   []message.Message // of whole columns
	warnings []message.Message
}

// A pupil is a row of the table.
type pupil struct {
	name         string
	place        message.Message // the row, for messages
	typedVariant string
	variant      int      // 0 unless the handout has it
	answers      []answer // as the tasks

	unsure bool // no mark can be given in this row
	doubts []message.Message
}

// An answer is a cell of a pupil's row.
type answer struct {
	usertable.Cell
	place  message.Message  // zero if the task has no one column
	after  []usertable.Cell // the rest of the row
	values []int            // nil unless it has been read, and has numbers
	mark   mark
	why    document.Doc // it is wrong
}

// A mark is what an answer gets.
type mark int

const (
	open mark = iota
	wrong
	right
)

func (c *class) mark(ctx context.Context, table []byte) error {
	if err := c.readPupils(table); err != nil {
		return err
	}
	c.doubtRepeats()
	if err := c.judge(ctx); err != nil {
		return err
	}
	var all tally
	for _, p := range c.pupils {
		all.add(p.answers...)
	}
	switch marked := all.right + all.wrong; {
	case marked == 0:
		return message.Errorf("no answer could be marked, so nothing is written")
	case (len(c.pupils) >= 5 || len(c.pupils) > 1 && marked >= 12) && all.right*20 < marked:
		c.warn("warning: hardly any answer is right; see that %s is the handout that this class had", c.dir)
	}
	return nil
}

func (c *class) warn(format message.Format, args ...any) {
	c.warnings = append(c.warnings, message.New(format, args...))
}

// doubt names a doubt about a place in the pupil's row.
func (p *pupil) doubt(place, what message.Message) {
	if p.name != "" {
		place = message.New("%v, %.60s", place, p.name)
	}
	p.doubts = append(p.doubts, message.New("%v: %v", place, what))
}

// doubtRow names a doubt that leaves all the pupil's marks open.
func (p *pupil) doubtRow(format message.Format, args ...any) {
	p.unsure = true
	p.doubt(p.place, message.New(format, args...))
}

func (c *class) allDoubts() (all []message.Message) {
	all = append(all, c.doubts...)
	for _, p := range c.pupils {
		all = append(all, p.doubts...)
	}
	return all
}

// A tally counts answers by their marks. The blank ones are among the wrong.
type tally struct{ right, wrong, blank, open int }

func (t *tally) add(answers ...answer) {
	for _, a := range answers {
		switch a.mark {
		case right:
			t.right++
		case wrong:
			t.wrong++
			if a.Text == "" {
				t.blank++
			}
		case open:
			t.open++
		}
	}
}

func (p *pupil) tally() (t tally) {
	t.add(p.answers...)
	return t
}

func (c *class) tallyOfTask(i int) (t tally) {
	for _, p := range c.pupils {
		t.add(p.answers[i])
	}
	return t
}

func (c *class) summary() []message.Message {
	whole := 0
	for _, p := range c.pupils {
		if p.tally().open == 0 {
			whole++
		}
	}
	lines := []message.Message{message.New("Pupils marked in full: %d of %d.", whole, len(c.pupils))}
	for i, task := range c.tasks {
		t := c.tallyOfTask(i)
		line := message.New("%s: %d right, %d wrong", task.name(), t.right, t.wrong)
		if t.open > 0 {
			line = message.New("%v, %d not marked", line, t.open)
		}
		lines = append(lines, line)
	}
	return lines
}
