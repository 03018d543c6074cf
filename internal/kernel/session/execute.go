//go:build unix

package session

import (
	"errors"
	"strings"
	"time"

	"github.com/gamebook/gamebook/internal/kernel/gonbdriver"
	"github.com/gamebook/gamebook/internal/kernel/gonbdriver/cellsource"
	"github.com/gamebook/gamebook/internal/kernel/jupyter"
	"github.com/gamebook/gamebook/internal/text/message"
)

type executeReply struct {
	Status string `json:"status"`
	Count  *int   `json:"execution_count"` // null for a cell that did not run
	*jupyter.Failure
	UserExpressions struct{} `json:"user_expressions"`
}

// execute runs a cell, unless it was dropped from the queue.
func (s *session) execute(r request) executeReply {
	if r.ctx.Err() != nil {
		return executeReply{Status: "aborted"}
	}
	if r.Content.StoreHistory && !r.Content.Silent {
		s.count++
	}
	out := s.newCellOutput(r)
	if !r.Content.Silent {
		s.server.Publish(r.Message, "execute_input", jupyter.JSON(struct {
			Code  string `json:"code"`
			Count int    `json:"execution_count"`
		}{r.Content.Code, s.count}))
	}
	failure := s.run(r, cellsource.Cell{Number: s.count, Counted: true, Source: r.Content.Code}, out)
	out.finish()
	if failure == nil {
		return executeReply{Status: "ok", Count: &s.count}
	}

	lines := strings.Split(failure.In(s.Lang.Text), "\n")
	lines[0] = "\x1b[1;31m" + lines[0] + "\x1b[0m" // the cause, in red
	shown := &jupyter.Failure{ErrorName: "Error", ErrorValue: s.Lang.Text(failure.Cause), Traceback: lines}
	if !r.Content.Silent {
		s.server.Publish(r.Message, "error", jupyter.JSON(shown))
		if r.Content.StopOnError && r.ctx.Err() == nil {
			s.queue.dropCells()
		}
	}
	return executeReply{Status: "error", Count: &s.count, Failure: shown}
}

// run returns the failure of a cell, or nil.
func (s *session) run(r request, cell cellsource.Cell, out *cellOutput) *cellsource.CellError {
	if strings.TrimSpace(cell.Source) == "" {
		return nil
	}
	announced := make(chan struct{})
	slow := time.AfterFunc(2*time.Second, func() {
		defer close(announced)
		out.progress(message.New("preparing the kernel"))
	})
	k, err := s.gonb.await(r.ctx)
	if !slow.Stop() {
		<-announced
		out.progress(message.Message{})
	}
	if err == nil {
		err = k.Execute(r.ctx, cell, out.frontend())
	}
	failure, isCell := errors.AsType[*cellsource.CellError](err)
	switch {
	case err == nil:
		return nil
	case !isCell && (r.ctx.Err() != nil || s.ctx.Err() != nil):
		return &cellsource.CellError{Cell: cell, Cause: message.New(gonbdriver.Interrupted)}
	case !isCell:
		return &cellsource.CellError{Cell: cell, Cause: message.New("%v\nMend that, and run the cell again.", err)}
	case failure.Kind == cellsource.KernelLost:
		s.gonb.close()
		failure.Cause = message.New("%v\nWhat earlier cells declared is forgotten: run them again.", failure.Cause)
	}
	return failure
}
