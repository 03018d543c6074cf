// Package studio is the teacher's page in a browser.
package studio

import (
	"net/http"
	"os"

	"github.com/gamebook/gamebook/internal/text/locale"
)

// A Studio serves the pages for one folder of work. It trusts its requests, so
// package loopback must stand before it.
type Studio struct {
	http.Handler
	root *os.Root
}

// New returns the studio for the folder dir, which must exist. lang is the system's language.
func New(dir string, _ locale.Lang) (*Studio, error) {
	root, err := os.OpenRoot(dir)
	return &Studio{http.NewServeMux(), root}, err
}

// Close lets go of the folder.
func (s *Studio) Close() error { return s.root.Close() }
