//go:build !linux

package outdir

import "github.com/gamebook/gamebook/internal/text/message"

// behindStandIn changes the folder in place: only on Linux is there a stand-in.
func behindStandIn(dir string, change func(hidden string) error) error { return change(dir) }

func discardStandIn(string) []message.Message { return nil }
