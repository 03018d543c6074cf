package site

import (
	"maps"
	"strconv"
	"testing"
)

func TestEchoes(t *testing.T) {
	e, files, clock := newEchoes(), map[string]string{"log": "0", "data": "0"}, 0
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
		for e.built(touch(names()...)) == nil && rounds < 100 {
			rounds++
		}
		if rounds != want {
			t.Errorf("%s: %d rounds, want %d", what, rounds, want)
		}
		e.rested(touch())
	}
	expect("a log", echoLimit, func() []string { return []string{"log"} })
	expect("the log again", 1, func() []string { return []string{"log"} })
	if e.built(touch("log", "data")) != nil {
		t.Error("an edit of data was lost beside the log")
	}
	expect("ever new names", echoLimit, func() []string { return []string{"out" + strconv.Itoa(clock)} })
	if e.built(touch("new data")) != nil {
		t.Error("a new file was lost after a rest")
	}
	e.rested(touch("data"))
	expect("a file that is edited by hand", echoLimitByHand, func() []string { return []string{"data"} })
}
