package browser

import (
	"context"
	"errors"
)

// PDF prints a page that loads nothing, and returns the PDF.
func PDF(ctx context.Context, html []byte) ([]byte, error) { return nil, errors.ErrUnsupported }
