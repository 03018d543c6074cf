//go:build unix

package gonbdriver

import (
	"cmp"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/gamebook/gamebook/internal/kernel/gonbdriver/cellsource"
	"github.com/gamebook/gamebook/internal/kernel/gonbdriver/gobuild"
	"github.com/gamebook/gamebook/internal/kernel/gonbdriver/relay"
	"github.com/gamebook/gamebook/internal/kernel/jupyter"
)

// buildLimit is the least time that a cell gets before its program starts. A
// short limit is meant for the cell, and not for a cold build cache.
const buildLimit = 10 * time.Minute

// Execute runs a cell, and calls publish with each of its outputs in order. A
// program of the cell that runs for longer than limit is stopped; 0 means no
// limit. The error is a *[cellsource.CellError], unless the kernel's context ended.
func (k *Kernel) Execute(cell cellsource.Cell, limit time.Duration, publish func(jupyter.Message)) error {
	k.follower.beginCell(cell.Number)
	k.explainer.stdout.Reset()
	k.explainer.stderr.Reset()
	err := k.execute(cell, limit, publish)
	if failure, ok := errors.AsType[*cellsource.CellError](err); ok {
		failure.Printed = printedBefore(k.explainer.stdout.String(), k.explainer.stderr.String())
	}
	return err
}

func (k *Kernel) execute(cell cellsource.Cell, limit time.Duration, publish func(jupyter.Message)) error {
	k.builder.locked(func() { k.builder.cell, k.builder.dryRun = cell.Number, false })
	script := cellsource.Split(cell)
	for _, command := range script.Commands {
		if command.Name == "%wasm" {
			return cell.Fail(cellsource.Failed, command.Line, "%wasm "+relay.NeedsBrowser)
		}
	}
	for _, command := range script.Commands {
		k.follower.beforeCommand(command)
		o, err := k.request(command.Code, false, limit, publish)
		if err != nil {
			return k.lostAt(cell, err)
		}
		if err := k.explainer.commandFailure(cell, command, o); err != nil {
			return err
		}
		k.sharedKeys.Apply(command)
	}
	if script.Body == nil {
		return nil
	}
	keys, err := script.Check(k.sharedKeys)
	if err != nil {
		return err
	}
	k.explainer.history = append(k.explainer.history, script)
	for _, command := range script.Captures {
		k.follower.beforeCommand(command)
	}
	o, err := k.request(strings.Join(script.Body, "\n"), true, limit, publish)
	if err != nil {
		return k.lostAt(cell, err)
	}
	if o.err == nil || o.program != nil { // it compiled
		k.sharedKeys = keys
	}
	var job gobuild.Job
	k.builder.locked(func() { job = k.builder.job })
	if o.program != nil {
		k.follower.afterProgram(k.ctx, k.builder.plain, job)
	}
	return k.explainer.goFailure(o, string(job.Source))
}

// BuildAhead makes a dry run of the cells that are to come, so that package
// fastbuild can build them in the background: gonb gets the Go of each, every
// build is said to succeed, and nothing runs. It leaves no trace in gonb. Call
// it before [Kernel.Execute], or not at all.
func (k *Kernel) BuildAhead(cells []cellsource.Cell) error {
	if len(cells) < 2 || runtime.GOMAXPROCS(0) < 2 {
		return nil
	}
	reset := cellsource.Cell{Number: cells[0].Number, Source: "%reset"}
	for _, cell := range append(slices.Clip(cells), reset) {
		k.builder.locked(func() { k.builder.cell, k.builder.dryRun = cell.Number, true })
		for _, code := range cellsource.Split(cell).DryRun() {
			if _, err := k.request(code, false, 0, func(jupyter.Message) {}); err != nil {
				return k.lostAt(cell, err)
			}
		}
	}
	return nil
}

// lostAt turns the loss of the kernel into a failure of the cell that it had,
// unless the caller has cancelled the run.
func (k *Kernel) lostAt(cell cellsource.Cell, err error) error {
	return cmp.Or(k.callerCtx.Err(), cell.Fail(cellsource.KernelLost, 0, err.Error()))
}

// request sends code to gonb and follows it to its end. If counted, it advances
// gonb's execution count. An error means that the kernel is of no more use.
func (k *Kernel) request(code string, counted bool, limit time.Duration, publish func(jupyter.Message)) (*outcome, error) {
	id, err := k.client.Execute(code, counted)
	if err != nil {
		return nil, k.exitError()
	}
	var timeout <-chan time.Time
	if limit > 0 {
		timeout = time.After(max(limit, buildLimit))
	}
	o := new(outcome)
	for {
		select {
		case e := <-k.events:
			if o.program != nil {
				o.stopReason = o.program.StopReason()
			}
			switch {
			case e.Idle(id):
				return o, nil
			case e.started != nil:
				o.program = e.started
				if limit > 0 {
					timeout = time.After(limit)
				}
			case e.Parent == id && k.explainer.observe(o, &e.Message, e.relayed):
				if !e.relayed {
					e.Content.Text = cellsource.RepairEnvNotice(e.Content.Text)
				}
				publish(e.Message)
			}
		case <-timeout:
			if o.program == nil || o.program.StopReason() != "" {
				return nil, errors.New("timed out, and could not be stopped")
			}
			o.program.Stop(fmt.Sprintf("timed out after %v", limit))
			timeout = time.After(5 * relay.QuitGrace)
		case <-k.ctx.Done():
			return nil, k.exitError()
		}
	}
}
