//go:build unix

package kernel

import (
	"context"
	"errors"
	"os"
	"strconv"
	"syscall"
	"time"
)

// untilJupyterIsGone returns a context that ends when the Jupyter that started
// this process does. A Jupyter that is killed tells its kernels nothing. Call it
// before any slow work, since an orphan cannot learn whose child it was.
func untilJupyterIsGone(ctx context.Context) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithCancel(ctx)
	jupyter, err := strconv.Atoi(os.Getenv("JPY_PARENT_PID"))
	if err != nil || jupyter <= 1 {
		return ctx, cancel
	}
	wasParent := os.Getppid() == jupyter
	isGone := func() bool {
		if wasParent {
			return os.Getppid() != jupyter
		}
		// Either it ended before we began, or it started us through another program.
		return os.Getppid() == 1 && errors.Is(syscall.Kill(jupyter, 0), syscall.ESRCH)
	}
	go func() {
		defer cancel()
		for ctx.Err() == nil && !isGone() {
			time.Sleep(200 * time.Millisecond)
		}
	}()
	return ctx, cancel
}
