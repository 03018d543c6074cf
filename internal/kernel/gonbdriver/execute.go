//go:build unix

package gonbdriver

import (
	"cmp"
	"errors"
	"fmt"
	"runtime"
	"strings"
	"time"

	"github.com/gamebook/gamebook/internal/kernel/gonbdriver/cellsource"
	"github.com/gamebook/gamebook/internal/kernel/gonbdriver/failure"
	"github.com/gamebook/gamebook/internal/kernel/gonbdriver/relay"
	"github.com/gamebook/gamebook/internal/kernel/jupyter"
)

// buildLimit is the least time that a cell gets before its program starts. A
// short limit is meant for the cell, and not for a cold build cache.
const buildLimit = 10 * time.Minute

// Execute runs a cell, and calls publish with each of its outputs in order. A
// program of the cell that runs for longer than limit is stopped; 0 means no
// limit. The error is a *[failure.Failure], unless the kernel's context ended.
func (k *Kernel) Execute(cell cellsource.Cell, limit time.Duration, publish func(jupyter.Message)) error {
	k.builder.locked(func() { k.builder.cell = cell.Number })
	script := cellsource.Split(cell.Source)
	for _, command := range script.Commands {
		if command.Name == "%wasm" {
			return failure.New(failure.Failed, cell, command.Line, "%wasm "+relay.NeedsBrowser)
		}
	}
	for _, command := range script.Commands {
		outcome, err := k.request(command.Code, false, limit, publish)
		if err != nil {
			return k.lostAt(cell, err)
		}
		if err := k.explainer.Command(cell, command, outcome); err != nil {
			return err
		}
		k.sharedKeys.Apply(command)
	}
	if script.Body == nil {
		return nil
	}
	keys, refusal := script.Check(k.sharedKeys)
	if refusal != nil {
		return failure.New(failure.Failed, cell, refusal.Line, refusal.Message)
	}
	k.explainer.Sending(cell, script)
	outcome, err := k.request(strings.Join(script.Body, "\n"), true, limit, publish)
	if err != nil {
		return k.lostAt(cell, err)
	}
	if outcome.Error == nil || outcome.Started { // it compiled
		k.sharedKeys = keys
	}
	var program string
	k.builder.locked(func() { program = string(k.builder.source) })
	return k.explainer.Go(outcome, program)
}

// BuildAhead makes a dry run of the cells that are to come, so that package
// fastbuild can build them in the background: gonb gets the Go of each, every
// build is said to succeed, and nothing runs. It leaves no trace in gonb. Call
// it before [Kernel.Execute], or not at all.
func (k *Kernel) BuildAhead(cells []cellsource.Cell) error {
	if len(cells) < 2 || runtime.GOMAXPROCS(0) < 2 {
		return nil
	}
	ignore := func(jupyter.Message) {}
	defer k.builder.locked(func() { k.builder.dryRun = false })
	for _, cell := range cells {
		k.builder.locked(func() { k.builder.cell, k.builder.dryRun = cell.Number, true })
		for _, code := range cellsource.Split(cell.Source).DryRun() {
			if _, err := k.request(code, false, 0, ignore); err != nil {
				return k.lostAt(cell, err)
			}
		}
	}
	if _, err := k.request("%reset", false, 0, ignore); err != nil {
		return k.lostAt(cells[0], err)
	}
	return nil
}

// lostAt turns the loss of the kernel into a failure of the cell that it had,
// unless the caller has cancelled the run.
func (k *Kernel) lostAt(cell cellsource.Cell, err error) error {
	return cmp.Or(k.callerCtx.Err(), failure.New(failure.KernelLost, cell, 0, err.Error()))
}

// request sends code to gonb and follows it to its end. If counted, it advances
// gonb's execution count. An error means that the kernel is of no more use.
func (k *Kernel) request(code string, counted bool, limit time.Duration, publish func(jupyter.Message)) (*failure.Outcome, error) {
	id, err := k.client.Execute(code, counted)
	if err != nil {
		return nil, k.exitError()
	}
	var timeout <-chan time.Time
	if limit > 0 {
		timeout = time.After(max(limit, buildLimit))
	}
	outcome := new(failure.Outcome)
	var program *relay.Relay
	for {
		select {
		case e := <-k.events:
			if program != nil {
				outcome.StopReason = program.StopReason()
			}
			switch {
			case e.Idle(id):
				return outcome, nil
			case e.started != nil:
				program, outcome.Started = e.started, true
				if limit > 0 {
					timeout = time.After(limit)
				}
			case e.Parent == id && k.explainer.Observe(outcome, &e.Message, e.relayed):
				if !e.relayed {
					e.Content.Text = cellsource.RepairEnvNotice(e.Content.Text)
				}
				publish(e.Message)
			}
		case <-timeout:
			if program == nil || program.StopReason() != "" {
				return nil, errors.New("timed out, and could not be stopped")
			}
			program.Stop(fmt.Sprintf("timed out after %v", limit))
			timeout = time.After(5 * relay.QuitGrace)
		case <-k.ctx.Done():
			return nil, k.exitError()
		}
	}
}
