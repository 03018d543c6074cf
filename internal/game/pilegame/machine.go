package pilegame

import (
	"cmp"
	"context"
)

// A register is an index into machine.reg. The position comes first.
type register uint8

const (
	loopRegister register = maxWidth
	firstUnknown          = loopRegister + 1
	registers             = 32 // a power of two, so that a mask can replace a bounds check
)

// A machine holds what compiled expressions read and write.
type machine struct {
	reg   [registers]int
	steps int   // the work still allowed
	fault error // the first failure; values computed after it mean nothing

	divisors []int // being tried, as a stack

	ctx    context.Context // stops the work; may be nil
	lookAt int             // with fewer steps left than this, it is time to look at ctx; not negative
}

// lookEvery is how many steps a machine takes between two looks at its context.
const lookEvery = 1 << 18

// newMachine returns a machine that may take so many steps, and looks at ctx before the first.
func newMachine(ctx context.Context, steps int) machine {
	return machine{steps: steps, ctx: ctx, lookAt: max(steps, 0)}
}

func (m *machine) at(r register) *int { return &m.reg[r%registers] }

// spend counts work, and reports whether it was still allowed.
func (m *machine) spend(steps int) bool {
	m.steps -= steps
	return m.steps >= m.lookAt || m.goesOn()
}

// goesOn is the slow part of spend, which is then small enough to be inlined.
//
//go:noinline
func (m *machine) goesOn() bool { return m.steps >= 0 && !m.stopped() }

// stopped reports whether the context has ended, if it is time to look at it.
func (m *machine) stopped() bool {
	if m.steps >= m.lookAt {
		return false
	}
	if endOf(m.ctx) != nil {
		return true // and it stays time to look
	}
	m.lookAt = max(m.steps-lookEvery, 0)
	return false
}

// refusal returns why work is no longer allowed.
func (m *machine) refusal() error { return cmp.Or(endOf(m.ctx), errTooMuchWork) }

// allow sets the work that is still allowed, and does not put off the next look.
func (m *machine) allow(steps int) {
	m.steps, m.lookAt = steps, max(steps-(m.steps-m.lookAt), 0)
}

// endOf is the error of a context that may be nil.
func endOf(ctx context.Context) error {
	if ctx == nil {
		return nil
	}
	return ctx.Err()
}

// check records a failure and passes the value on.
func (m *machine) check(value int, err error) int {
	if err != nil && m.fault == nil {
		m.fault = err
	}
	return value
}

// takeFault returns the failure and forgets it.
func (m *machine) takeFault() error {
	err := m.fault
	m.fault = nil
	return err
}
