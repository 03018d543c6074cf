package plots

import "github.com/gamebook/gamebook/internal/widget"

// Shown returns the picture and the widget that Show would give a notebook. The widget may be nil.
func Shown(f *Figure) (svg string, w *widget.Widget, err error) {
	s, image, err := f.draw()
	if err != nil || s.widget == nil {
		return string(image.SVG), nil, err
	}
	w, err = widget.Parse(s.widget().Data())
	return string(image.SVG), w, err
}
