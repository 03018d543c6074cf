package pilegame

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
}

func (m *machine) at(r register) *int { return &m.reg[r%registers] }

// spend counts work, and reports whether it was still allowed.
func (m *machine) spend(steps int) bool {
	m.steps -= steps
	return m.steps >= 0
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
