// Package solver solves two-player games.
package solver
