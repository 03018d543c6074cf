// Package display shows rich output from the program of a notebook cell.
// Every cell that draws links it, so it stays light.
//
// Outside a notebook its functions do nothing. Inside one they return when the
// output has been published, so none is lost even on a kernel that is not ours.
package display

import (
	"github.com/janpfeifer/gonb/gonbui"
	"github.com/janpfeifer/gonb/gonbui/protocol"

	"github.com/gamebook/gamebook/internal/widget"
)

// InNotebook reports whether this program is a notebook cell.
func InNotebook() bool { return gonbui.IsNotebook }

const plainPicture = "<SVG picture>"

// SVG shows a picture. Jupyter shows no SVG in a notebook that it does not trust, so
// on the way there the kernel adds a copy that it does show.
func SVG(svg string) {
	show(map[protocol.MIMEType]any{protocol.MIMEImageSVG: svg, protocol.MIMETextPlain: plainPicture})
}

// Widget shows a picture that answers its reader. Whoever does not know the type of
// the widget's data shows the picture alone.
func Widget(svg string, w *widget.Widget) {
	show(map[protocol.MIMEType]any{protocol.MIMEImageSVG: svg, protocol.MIMETextPlain: plainPicture, widget.MIME: w.Data()})
}

// Markdown shows Markdown, which may hold TeX between dollars.
func Markdown(text string) {
	show(map[protocol.MIMEType]any{protocol.MIMETextMarkdown: text})
}

func show(data map[protocol.MIMEType]any) {
	if InNotebook() {
		gonbui.SendData(&protocol.DisplayData{Data: data})
		gonbui.Sync()
	}
}
