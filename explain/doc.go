// Package explain puts pile games into words, in Russian and English: the
// statement of a problem, and the reasoning behind its answers.
package explain
