//go:build unix && !linux

package gonbdriver

// turns would keep the order between writes to standard output and to standard
// error, but only Linux has the pipes for it.
type turns struct{}

func newTurns() *turns           { return nil }
func (*turns) watch(int, []int)  {}
func (*turns) next([2]int) []int { return nil }
func (*turns) close()            {}
