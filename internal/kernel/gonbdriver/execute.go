//go:build unix

package gonbdriver

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/gamebook/gamebook/internal/kernel/jupyter"
)

// buildLimit is the least time that a cell gets before its program starts. A
// short limit is meant for the cell, and not for a cold build cache.
const buildLimit = 10 * time.Minute

// maxTail is how much of a program's last output is kept to explain a failure.
const maxTail = 1 << 20

// Execute runs a cell, and calls publish with each of its outputs in order. A
// program of the cell that runs for longer than limit is stopped; 0 means no
// limit. The error is a *[Failure], unless ctx ended.
func (k *Kernel) Execute(ctx context.Context, cell Cell, limit time.Duration, publish func(jupyter.Message)) error {
	k.builder.locked(func(a *lookahead) { a.cell = cell.Number })
	s := splitCell(cell.Source)
	if i := slices.IndexFunc(s.commands, func(c command) bool { return c.name == "%wasm" }); i >= 0 {
		return (&Failure{Line: s.commands[i].line, Message: "%wasm " + needsBrowser}).in(cell)
	}
	for _, c := range s.commands {
		result, err := k.request(ctx, c.code, false, limit, publish)
		if err != nil {
			return k.blame(ctx, cell, err)
		}
		if f := k.commandFailure(c, result); f != nil {
			return f.in(cell)
		}
		k.shared.forget(c)
	}
	if s.body == nil {
		return nil
	}
	shared, f := k.shared.after(s)
	if f != nil {
		return f.in(cell)
	}
	k.history = append(k.history, sentCell{cell, s.lines})
	result, err := k.request(ctx, strings.Join(s.body, "\n"), true, limit, publish)
	if err != nil {
		return k.blame(ctx, cell, err)
	}
	if result.err == nil || result.program != nil { // it compiled
		k.shared = shared
	}
	if f := k.goFailure(result); f != nil {
		return f.in(cell)
	}
	return nil
}

// blame turns the loss of the kernel into a failure of the cell that it had.
func (k *Kernel) blame(ctx context.Context, cell Cell, err error) error {
	if err == nil || ctx.Err() != nil {
		return ctx.Err()
	}
	return (&Failure{Message: err.Error(), Kind: KernelLost}).in(cell)
}

// A result is what became of one request.
type result struct {
	err            *jupyter.Content // the error that gonb reported
	complaint      string           // what gonb itself wrote last on stderr
	stdout, stderr tail             // of the program
	program        *relay           // nil if none was started
}

// request sends code to gonb and follows it to its end. An error means that
// the kernel is of no more use.
func (k *Kernel) request(ctx context.Context, code string, counted bool, limit time.Duration, publish func(jupyter.Message)) (*result, error) {
	id, err := k.client.Execute(code, counted)
	if err != nil {
		return nil, k.death()
	}
	timer := time.NewTimer(max(limit, buildLimit))
	defer timer.Stop()
	if limit <= 0 {
		timer.Stop()
	}
	r := new(result)
	for {
		select {
		case e := <-k.events:
			switch {
			case e.Idle(id):
				return r, nil
			case e.started != nil:
				if r.program = e.started; limit > 0 {
					timer.Reset(limit)
				}
			case e.Parent == id && k.digest(r, &e):
				publish(e.Message)
			}
		case <-timer.C:
			if r.program == nil || r.program.stopped() != "" {
				return nil, errors.New("timed out, and could not be stopped")
			}
			r.program.stop(fmt.Sprintf("timed out after %v", limit))
			timer.Reset(5 * quitGrace)
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-k.ctx.Done():
			if ctx.Err() != nil {
				return nil, ctx.Err()
			}
			return nil, k.death()
		}
	}
}

// quitBanner begins the stack dump of a Go program that we stopped.
const quitBanner = "SIGQUIT: quit"

// digest notes what a message says of failure, tidies it, and reports whether
// it is for the reader.
func (k *Kernel) digest(r *result, e *event) bool {
	c := &e.Content
	switch {
	case e.Type == "error":
		r.err = c
		return false
	case e.Type != "stream":
		return e.Type != "status" && e.Type != "execute_input"
	case c.Name == "stdout":
		if !e.relayed {
			c.Text = mendEnvNotice(c.Text)
		}
		r.stdout.add(c.Text)
		return true
	case !e.relayed:
		r.complaint = c.Text
		return !exitNotice.MatchString(c.Text) && !unknownNotice.MatchString(c.Text)
	}
	dumping := r.program != nil && r.program.stopped() != ""
	if dumping && strings.Contains(r.stderr.String(), quitBanner) {
		r.stderr.add(c.Text)
		return false
	}
	r.stderr.add(c.Text)
	if dumping {
		c.Text, _, _ = strings.Cut(c.Text, quitBanner)
	}
	c.Text = k.tidy(c.Text)
	return c.Text != ""
}

// mendEnvNotice mends the value in gonb's answer to %env. Other text is
// returned as it is.
func mendEnvNotice(text string) string {
	name, quoted, _ := strings.Cut(text, "=")
	value, err := strconv.Unquote(strings.TrimSuffix(quoted, "\n"))
	if err != nil || !strings.HasPrefix(name, "Set: ") {
		return text
	}
	return fmt.Sprintf("%s=%q\n", name, ungarble(value))
}

// A tail keeps at least the last maxTail bytes added to it.
type tail []byte

func (t *tail) add(text string) {
	if len(*t) > 2*maxTail {
		*t = append((*t)[:0], (*t)[len(*t)-maxTail:]...)
	}
	*t = append(*t, text...)
}

func (t tail) String() string { return string(t) }
