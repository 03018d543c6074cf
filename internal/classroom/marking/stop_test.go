package marking

import (
	"context"
	"testing"

	"github.com/gamebook/gamebook/internal/files/outdir"
	"github.com/gamebook/gamebook/internal/testenv"
)

func TestAStopLeavesNoMarkOpen(t *testing.T) {
	const table = "name;variant;19;20;21\nAnna;1;38;19 35;34\nBoris;2;15;12 15;11\n"
	testenv.Stops(t, 20, func(ctx context.Context) ([]outdir.File, error) {
		result, err := Mark(ctx, "dir", released, "table", []byte(table), Options{})
		if err == nil && len(result.Doubts) > 0 || err != nil && ctx.Err() == nil {
			t.Errorf("the doubts are %v, and the error is %v", result.Doubts, err)
		}
		return result.Files, err
	})
}
