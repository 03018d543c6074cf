package testenv

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"reflect"
	"sync/atomic"
	"testing"
)

// A Countdown is a context that ends after so many looks at its error, and so needs no clock.
type Countdown struct {
	context.Context
	cancel context.CancelFunc
	left   atomic.Int64
}

// EndAfter returns a context whose error is nil for so many looks.
func EndAfter(tb testing.TB, looks int) *Countdown {
	c := new(Countdown)
	c.Context, c.cancel = context.WithCancel(tb.Context())
	c.left.Store(int64(looks))
	return c
}

// Err counts a look.
func (c *Countdown) Err() error {
	if c.left.Add(-1) < 0 {
		c.cancel()
	}
	return c.Context.Err()
}

// Stops does some work whole, and then ends its context at the first look and at so many
// seeded ones. Each time it must fail with the context's error, or give just what it gave whole.
func Stops[T any](tb testing.TB, points int, work func(context.Context) (T, error)) {
	tb.Helper()
	endless := EndAfter(tb, math.MaxInt)
	whole, wholeErr := work(endless)
	looks := int(math.MaxInt - endless.left.Load())
	if _, err := work(EndAfter(tb, 0)); !errors.Is(err, context.Canceled) {
		tb.Fatalf("with a context that has ended, the error is %v", err)
	}
	r := rand.New(rand.NewPCG(uint64(looks), 1))
	for range points {
		n := r.IntN(looks)
		got, err := work(EndAfter(tb, n))
		sameErr := err == nil && wholeErr == nil || err != nil && wholeErr != nil && err.Error() == wholeErr.Error()
		if !errors.Is(err, context.Canceled) && (!sameErr || !reflect.DeepEqual(got, whole)) {
			tb.Fatalf("stopped after %d of %d looks, the work gives something else, with the error %v", n, looks, err)
		}
	}
}
