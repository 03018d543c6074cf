//go:build unix

package gonbdriver

import (
	"cmp"
	"context"
	"errors"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/gamebook/gamebook/internal/kernel/assist"
	"github.com/gamebook/gamebook/internal/kernel/gonbdriver/cellsource"
	"github.com/gamebook/gamebook/internal/kernel/gonbdriver/gobuild"
	"github.com/gamebook/gamebook/internal/kernel/gonbdriver/relay"
	"github.com/gamebook/gamebook/internal/kernel/jupyter"
	"github.com/gamebook/gamebook/internal/text/lazy"
	"github.com/gamebook/gamebook/internal/text/message"
)

// A Frontend is whoever has a cell run: report, or a client of Jupyter. Its functions
// are called one at a time, by [Kernel.Execute].
type Frontend struct {
	// Publish gets each of the cell's outputs, in order.
	Publish func(jupyter.Message)
	// Progress, if set, is told how far a long search has come.
	Progress func(message.Message)
	// Ask shows an input box. If it is nil no one is there, and a program that waits
	// for input or for a widget is stopped.
	Ask func(relay.Prompt)
	// Limit is how long each of the cell's programs may run; 0 means for ever.
	Limit time.Duration
}

// Execute runs a cell, which is interrupted if ctx ends. The error is a
// *[cellsource.CellError], unless the kernel's context ended.
func (k *Kernel) Execute(ctx context.Context, cell cellsource.Cell, front Frontend) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer context.AfterFunc(k.ctx, cancel)()
	k.follower.beginCell(cell.Number)
	k.builder.beginCell(ctx, cell.Number, realRun)
	k.explainer.stdout.Reset()
	k.explainer.stderr.Reset()

	script := cellsource.Split(cell)
	err := k.runCommands(ctx, script, front)
	if err == nil && script.Body != nil {
		err = k.runGo(ctx, script, front)
	}
	if failure, ok := errors.AsType[*cellsource.CellError](err); ok {
		failure.Printed = printedBefore(k.explainer.stdout.String(), k.explainer.stderr.String())
		return cmp.Or(k.callerCtx.Err(), err)
	}
	return err
}

func (k *Kernel) runCommands(ctx context.Context, script cellsource.Script, front Frontend) error {
	for _, command := range script.Commands {
		if command.Name == "%wasm" {
			return script.Fail(cellsource.Failed, command.Line,
				message.New("%%wasm does not work here: gonb needs a file that Go has not had since 1.24. Remove the line, and the cell runs as usual"))
		}
		if advice := cellsource.CodeAfterMain(script.Line(command.Line)); !advice.IsZero() && !command.IsWholeCell() {
			return script.Fail(cellsource.Failed, command.Line, advice)
		}
	}
	var keyboard relay.Keyboard // for the next "!" line
	for _, command := range script.Commands {
		if command.Name == "%with_inputs" || command.Name == "%with_password" {
			keyboard = relay.Keyboard{AskWhenSilent: true, Password: command.Name == "%with_password"}
			continue
		}
		k.follower.beforeCommand(command)
		o, err := k.send(ctx, request{Frontend: front, code: command.Code, keyboard: keyboard})
		if err != nil {
			return lost(script.Cell, err)
		}
		if err := k.builder.moduleError(); err != nil { // %reset has left gonb without a go.mod
			return lost(script.Cell, err)
		}
		k.sharedKeys.Apply(command)
		if err := k.explainer.commandFailure(script.Cell, command, o); err != nil {
			return err
		}
		if command.Name == "!" {
			keyboard = relay.Keyboard{}
		}
	}
	return nil
}

// mayRead matches Go that may read standard input.
var mayRead = lazy.Regexp(`\bfmt\.Scan|\bos\.Stdin\b`)

func (k *Kernel) runGo(ctx context.Context, script cellsource.Script, front Frontend) error {
	script, keys, err := script.Prepare(k.sharedKeys)
	if err != nil {
		return err
	}
	k.explainer.history = append(k.explainer.history, script)
	for _, command := range script.Captures {
		k.follower.beforeCommand(command)
	}
	code := strings.Join(script.Body, "\n")
	guess := front.Ask != nil && !relay.SeesReading() && mayRead().MatchString(code)
	o, err := k.send(ctx, request{Frontend: front, code: code, counted: true, keyboard: relay.Keyboard{AskWhenSilent: guess}})
	if err != nil {
		return lost(script.Cell, err)
	}
	if o.program != nil || o.err == nil && o.stopReason.IsZero() { // it compiled
		k.sharedKeys = keys
	}
	var job gobuild.Job
	k.builder.locked(func() { job = k.builder.job })
	if o.program != nil {
		k.follower.afterProgram(k.ctx, k.builder.plain, job)
	}
	return k.explainer.goFailure(o, string(job.Source), func(offset int) []assist.Match {
		matches, _ := k.Complete(ctx, script.Cell, offset)
		return matches
	})
}

// BuildAhead makes a dry run of the cells that are to come, so that package
// fastbuild can build them in the background: gonb gets the Go of each, every
// build is said to succeed, and nothing runs. It leaves no trace in gonb. Call
// it before [Kernel.Execute], or not at all.
func (k *Kernel) BuildAhead(cells []cellsource.Cell) error {
	if len(cells) < 2 || runtime.GOMAXPROCS(0) < 2 || k.builder.fast == nil {
		return nil
	}
	reset := cellsource.Cell{Number: cells[0].Number, Source: "%reset"}
	for _, cell := range append(slices.Clip(cells), reset) {
		k.builder.beginCell(k.ctx, cell.Number, dryRun)
		for _, code := range cellsource.Split(cell).DryRun() {
			if _, err := k.send(k.ctx, request{code: code}); err != nil {
				return cmp.Or(k.callerCtx.Err(), lost(cell, err))
			}
		}
	}
	return nil
}

// lost turns the loss of the kernel into a failure of the cell that it had.
func lost(cell cellsource.Cell, err error) error {
	return cell.Fail(cellsource.KernelLost, 0, message.Of(err))
}
