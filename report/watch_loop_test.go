package report

import (
	"maps"
	"strconv"
	"testing"
)

func TestLoopDetector(t *testing.T) {
	d, files, clock := newLoopDetector(), map[string]string{"log": "0", "data": "0"}, 0
	touch := func(names ...string) (before, after map[string]string) {
		before = maps.Clone(files)
		for _, name := range names {
			clock++
			files[name] = strconv.Itoa(clock)
		}
		return before, files
	}
	expect := func(what string, want int, names func() []string) {
		t.Helper()
		rounds := 1
		for d.afterRound(touch(names()...)) == nil && rounds < 100 {
			rounds++
		}
		if rounds != want {
			t.Errorf("%s: %d rounds, want %d", what, rounds, want)
		}
		d.afterIdle(touch())
	}
	expect("a log", loopLimit, func() []string { return []string{"log"} })
	expect("the log again", 1, func() []string { return []string{"log"} })
	if d.afterRound(touch("log", "data")) != nil {
		t.Error("an edit of data was lost beside the log")
	}
	expect("ever new names", loopLimit, func() []string { return []string{"out" + strconv.Itoa(clock)} })
	if d.afterRound(touch("new data")) != nil {
		t.Error("a new file was lost after a rest")
	}
	d.afterIdle(touch("data"))
	expect("a file that is edited by hand", loopLimitEdited, func() []string { return []string{"data"} })
}
