// Package handout draws the variants of a problem and works out their keys.
package handout
