// Package display shows rich output from the program of a notebook cell.
// Every cell that draws links it, so it stays light.
package display

import "github.com/janpfeifer/gonb/gonbui"

// InNotebook reports whether this program is a notebook cell.
func InNotebook() bool { return gonbui.IsNotebook }

// SVG shows a picture.
func SVG(svg string) {
	gonbui.DisplaySVG(svg)
	gonbui.Sync()
}

// Markdown shows Markdown, which may hold TeX between dollars.
func Markdown(text string) {
	gonbui.DisplayMarkdown(text)
	gonbui.Sync()
}
