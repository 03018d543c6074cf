// Package plots draws games.
package plots
