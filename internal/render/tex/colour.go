package tex

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// dvipsColours holds the colours that LaTeX's color package calls dvipsnames. Their case matters.
var dvipsColours = lazyPairs(`Apricot #fbb982 Aquamarine #00b5be Bittersweet #c04f17 Black #221e1f Blue #2d2f92
	BlueGreen #00b3b8 BlueViolet #473992 BrickRed #b6321c Brown #792500 BurntOrange #f7921d CadetBlue #74729a
	CarnationPink #f282b4 Cerulean #00a2e3 CornflowerBlue #41b0e4 Cyan #00aeef Dandelion #fdbc42 DarkOrchid #a4538a
	Emerald #00a99d ForestGreen #009b55 Fuchsia #8c368c Goldenrod #ffdf42 Gray #949698 Green #00a64f
	GreenYellow #dfe674 JungleGreen #00a99a Lavender #f49ec4 LimeGreen #8dc73e Magenta #ec008c Mahogany #a9341f
	Maroon #af3235 Melon #f89e7b MidnightBlue #006795 Mulberry #a93c93 NavyBlue #006eb8 OliveGreen #3c8031
	Orange #f58137 OrangeRed #ed135a Orchid #af72b0 Peach #f7965a Periwinkle #7977b8 PineGreen #008b72 Plum #92268f
	ProcessBlue #00b0f0 Purple #99479b RawSienna #974006 Red #ed1b23 RedOrange #f26035 RedViolet #a1246b
	Rhodamine #ef559f RoyalBlue #0071bc RoyalPurple #613f99 RubineRed #ed017d Salmon #f69289 SeaGreen #3fbc9d
	Sepia #671800 SkyBlue #46c5dd SpringGreen #c6dc67 Tan #da9d76 TealBlue #00aeb3 Thistle #d883b7 Turquoise #00b4ce
	Violet #58429b VioletRed #ef58a0 White #ffffff WildStrawberry #ee2967 Yellow #fff200 YellowGreen #98cc70
	YellowOrange #faa21a`)

// cssColours holds the names that a browser knows, in any case.
const cssColours = `aliceblue antiquewhite aqua aquamarine azure beige bisque black blanchedalmond blue
	blueviolet brown burlywood cadetblue chartreuse chocolate coral cornflowerblue cornsilk crimson cyan darkblue
	darkcyan darkgoldenrod darkgray darkgreen darkgrey darkkhaki darkmagenta darkolivegreen darkorange darkorchid
	darkred darksalmon darkseagreen darkslateblue darkslategray darkslategrey darkturquoise darkviolet deeppink
	deepskyblue dimgray dimgrey dodgerblue firebrick floralwhite forestgreen fuchsia gainsboro ghostwhite gold
	goldenrod gray green greenyellow grey honeydew hotpink indianred indigo ivory khaki lavender lavenderblush
	lawngreen lemonchiffon lightblue lightcoral lightcyan lightgoldenrodyellow lightgray lightgreen lightgrey
	lightpink lightsalmon lightseagreen lightskyblue lightslategray lightslategrey lightsteelblue lightyellow lime
	limegreen linen magenta maroon mediumaquamarine mediumblue mediumorchid mediumpurple mediumseagreen
	mediumslateblue mediumspringgreen mediumturquoise mediumvioletred midnightblue mintcream mistyrose moccasin
	navajowhite navy oldlace olive olivedrab orange orangered orchid palegoldenrod palegreen paleturquoise
	palevioletred papayawhip peachpuff peru pink plum powderblue purple red rosybrown royalblue saddlebrown salmon
	sandybrown seagreen seashell sienna silver skyblue slateblue slategray slategrey snow springgreen steelblue tan
	teal thistle tomato turquoise violet wheat white whitesmoke yellow yellowgreen rebeccapurple transparent`

// colour = [ "[" model "]" ] argument
//
// It returns the colour as CSS writes it.
func (p *parser) colour() string {
	model, _ := p.rawOption()
	return p.colourOf(spelling(model), p.word())
}

func (p *parser) colourOf(model, value string) string {
	switch model {
	case "", "named":
		return p.namedColour(value)
	case "HTML":
		return p.namedColour("#" + value)
	case "RGB":
		return hexColour(components(value, 3, 255)...)
	case "rgb":
		return hexColour(components(value, 3, 1)...)
	case "gray":
		return hexColour(slices.Repeat(components(value, 1, 1), 3)...)
	case "cmyk":
		c := components(value, 4, 1)
		return hexColour(1-min(1, c[0]+c[3]), 1-min(1, c[1]+c[3]), 1-min(1, c[2]+c[3]))
	}
	fail("unknown colour model %.60q", model)
	return ""
}

func (p *parser) namedColour(name string) string {
	if colour, ok := p.defs.colours[name]; ok {
		return colour
	}
	if colour, ok := dvipsColours()[`\`+name]; ok {
		return colour
	}
	digits, isHex := strings.CutPrefix(name, "#")
	isHex = isHex && slices.Contains([]int{3, 4, 6, 8}, len(digits)) && strings.Trim(digits, "0123456789abcdefABCDEF") == ""
	for known := range strings.FieldsSeq(cssColours) {
		if known == strings.ToLower(name) {
			return known
		}
	}
	if !isHex {
		fail("unknown colour %.60q", name)
	}
	return name
}

// components reads count numbers from 0 to top, between commas, and returns them as parts of top.
func components(text string, count int, top float64) []float64 {
	var parts []float64
	for field := range strings.SplitSeq(text, ",") {
		n, err := strconv.ParseFloat(strings.TrimSpace(field), 64)
		inRange := 0 <= n && n <= top // NaN is not
		if err != nil || !inRange || strings.Count(text, ",") != count-1 {
			fail("unknown colour %.60q", text)
		}
		parts = append(parts, n/top)
	}
	return parts
}

func hexColour(rgb ...float64) string {
	hex := "#"
	for _, part := range rgb {
		hex += fmt.Sprintf("%02x", int(math.Round(part*255)))
	}
	return hex
}

func colourAttribute(colour string) string { return ` mathcolor="` + colour + `"` }

// colourBox reads a colour and the text that stands on it. The style adds to that of the box.
func (p *parser) colourBox(style string) atom {
	return node("mrow", ` mathbackground="`+p.colour()+`" style="padding:.3em`+style+`"`, p.text(""))
}

// bbox = [ "[" setting ( "," setting )* "]" ] argument
// setting = colour | length | "border:" length line [ colour ]
func (p *parser) bbox() atom {
	settings, _ := p.rawOption()
	var background, padding, border string
	for setting := range strings.SplitSeq(spelling(settings), ",") {
		setting = strings.TrimSpace(setting)
		rest, isBorder := strings.CutPrefix(setting, "border:")
		words := strings.Fields(strings.TrimSuffix(rest, ";"))
		switch {
		case setting == "":
			continue
		case isBorder && (len(words) == 2 || len(words) == 3) && slices.Contains([]string{"solid", "dashed", "dotted", "double"}, words[1]):
			border = "border:" + ems(parseLength(words[0])) + " " + words[1]
			if len(words) == 3 {
				border += " " + p.namedColour(words[2])
			}
		case strings.Contains(setting, ":"):
			fail("unknown option %.60q", setting)
		case isDigit(setting[:1]) || setting[0] == '.':
			padding = "padding:" + ems(parseLength(setting)) + ";"
		default:
			background = ` mathbackground="` + p.namedColour(setting) + `"`
		}
	}
	return node("mrow", background+` style="`+padding+border+`"`, p.argument())
}
