package plots

import "image/color"

// The colours of text, lines and the background.
var (
	nearBlack = rgb(0x1a1a1a)
	grey      = rgb(0x777777)
	paleGrey  = rgb(0xdddddd)
	white     = rgb(0xffffff)
)

func rgb(hex uint32) color.RGBA {
	return color.RGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 255}
}

// A look shows a category in two ways: by its colour, and by a hatching for
// cells that have no room for text.
type look struct {
	fill  color.RGBA
	hatch hatch
}

// The looks of labels, by depth. In grey, every win still to be played is
// lighter than every loss. The depths that exams ask about are the most vivid.
var (
	winLooks = [...]look{
		{rgb(0xfbf7ee), upright},
		{rgb(0xfeebc8), 0},
		{rgb(0xf9a02e), rising},
		{rgb(0xecc794), dotted}, // and deeper
	}
	lossLooks = [...]look{
		{rgb(0xe4e2ec), falling},
		{rgb(0x26104d), 0},
		{rgb(0x6236b0), falling},
		{rgb(0x7f73a8), dotted}, // and deeper
	}
	winLook     = look{rgb(0xfdc980), 0}
	lossLook    = look{rgb(0x542f8f), 0}
	drawLook    = look{rgb(0xa9d8d0), rising | falling}
	unknownLook = look{white, 0}
	missingLook = look{white, rising | falling}
)

// categoryLooks are given to named categories in order. The first are the
// furthest apart in grey; the hues are mostly Okabe and Ito's.
var categoryLooks = [...]look{
	{rgb(0xfdc980), 0},
	{rgb(0x542f8f), 0},
	{rgb(0xa9d8d0), rising | falling},
	{rgb(0xd55e00), rising},
	{rgb(0x0072b2), level},
	{rgb(0xf7f0a0), upright},
	{rgb(0xcc79a7), falling},
	{rgb(0x00664b), level | upright},
	{rgb(0x56b4e9), upright},
	{rgb(0x222222), rising},
	{rgb(0xeeeeee), level},
	{rgb(0x8c6d31), rising | falling},
}

// text returns the colour that reads best on the look.
func (l look) text() color.RGBA {
	if color.GrayModel.Convert(l.fill).(color.Gray).Y < 135 {
		return white
	}
	return nearBlack
}

// blend returns the colour the fraction t of the way from a to b.
func blend(a, b color.RGBA, t float64) color.RGBA {
	mix := func(x, y uint8) uint8 { return uint8(float64(x)*(1-t) + float64(y)*t + 0.5) }
	return color.RGBA{R: mix(a.R, b.R), G: mix(a.G, b.G), B: mix(a.B, b.B), A: 255}
}

// heatStops run from light to dark, so that lightness carries the order.
var heatStops = [...]color.RGBA{rgb(0xfff6c9), rgb(0xbfe3a8), rgb(0x5dbfb0), rgb(0x2a8bb5), rgb(0x27509b), rgb(0x141a4d)}

// heatLook returns the look at t, from 0 to 1, on the scale.
func heatLook(t float64) look {
	t *= float64(len(heatStops) - 1)
	i := min(int(t), len(heatStops)-2)
	return look{fill: blend(heatStops[i], heatStops[i+1], t-float64(i))}
}
