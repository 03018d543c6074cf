package tex

import (
	"cmp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

// A font is an alphabet of mathematics. MathML Core has no attribute for most
// of them: each has its own Unicode characters.
type font int

const (
	defaultFont font = iota
	upright
	italic
	bold
	boldItalic
	calligraphic
	fraktur
	doubleStruck
	sans
	monospace
	sansItalic
	boldDefault // the bold of defaultFont: slanted, except for Greek capitals
	boldCalligraphic
	boldFraktur
	boldSans
	boldSansItalic
)

// fonts holds the fonts by what follows \math or \sym in their commands.
var fonts = sync.OnceValue(func() map[string]font {
	return map[string]font{
		"normal": defaultFont, "rm": upright, "up": upright, "it": italic, "bf": bold, "bfup": bold, "bfit": boldItalic,
		"cal": calligraphic, "scr": calligraphic, "bfcal": boldCalligraphic, "bfscr": boldCalligraphic,
		"frak": fraktur, "bffrak": boldFraktur, "bb": doubleStruck, "tt": monospace,
		"sf": sans, "sfup": sans, "sfit": sansItalic, "bfsf": boldSans, "bfsfup": boldSans, "bfsfit": boldSansItalic,
	}
})

// fontSwitches holds the commands that set the font of the rest of their group, with its name in [fonts].
var fontSwitches = lazyPairs(`rm rm it it mit it bf bf cal cal scr scr frak frak bbFont bb sf sf tt tt oldstyle rm`)

// fontCommand returns the font that a command such as \mathbf gives to its argument.
func fontCommand(name string) (f font, ok bool) {
	for _, prefix := range []string{`\math`, `\sym`} {
		if rest, found := strings.CutPrefix(name, prefix); found {
			f, ok = fonts()[rest]
		}
	}
	return f, ok
}

// setFont changes the font, to its bold kind inside \boldsymbol.
func (p *parser) setFont(f font) {
	p.font = f
	if p.heavy {
		p.font = cmp.Or(alphabets[f].bolder, f)
	}
}

func (f font) isBold() bool { return f == bold || f == boldItalic || f >= boldDefault }

// alphabets holds where each font's letters begin in Unicode. A few letters lie
// outside their block: exceptions lists each of those after its plain form.
var alphabets = [...]struct {
	latin, digits, greek rune
	exceptions           string
	bolder               font
}{
	defaultFont:      {bolder: boldDefault},
	upright:          {bolder: bold},
	italic:           {latin: 0x1d434, greek: 0x1d6e2, exceptions: "hℎ", bolder: boldItalic},
	bold:             {latin: 0x1d400, digits: 0x1d7ce, greek: 0x1d6a8},
	boldItalic:       {latin: 0x1d468, digits: 0x1d7ce, greek: 0x1d71c},
	calligraphic:     {latin: 0x1d49c, exceptions: "BℬEℰFℱHℋIℐLℒMℳRℛeℯgℊoℴ", bolder: boldCalligraphic},
	fraktur:          {latin: 0x1d504, exceptions: "CℭHℌIℑRℜZℨ", bolder: boldFraktur},
	doubleStruck:     {latin: 0x1d538, digits: 0x1d7d8, exceptions: "CℂHℍNℕPℙQℚRℝZℤ"},
	sans:             {latin: 0x1d5a0, digits: 0x1d7e2, bolder: boldSans},
	monospace:        {latin: 0x1d670, digits: 0x1d7f6},
	sansItalic:       {latin: 0x1d608, digits: 0x1d7e2, bolder: boldSansItalic},
	boldDefault:      {latin: 0x1d468, digits: 0x1d7ce, greek: 0x1d71c},
	boldCalligraphic: {latin: 0x1d4d0, digits: 0x1d7ce},
	boldFraktur:      {latin: 0x1d56c, digits: 0x1d7ce},
	boldSans:         {latin: 0x1d5d4, digits: 0x1d7ec, greek: 0x1d756},
	boldSansItalic:   {latin: 0x1d63c, digits: 0x1d7ec, greek: 0x1d790},
}

// greek holds the letters of each Greek alphabet in Unicode's order.
const greek = "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡϴΣΤΥΦΧΨΩ∇αβγδεζηθικλμνξοπρςστυφχψω∂ϵϑϰϕϱϖ"

func isUprightByDefault(r rune) bool { return 'Α' <= r && r <= 'Ω' || r == '∇' }

// apply returns s in the font, as far as the font has its characters.
func (f font) apply(s string) string {
	a := alphabets[f]
	return strings.Map(func(r rune) rune {
		if i := strings.IndexRune(a.exceptions, r); i >= 0 && isLatin(r) {
			r, _ = utf8.DecodeRuneInString(a.exceptions[i+1:])
			return r
		}
		switch {
		case a.latin != 0 && 'A' <= r && r <= 'Z':
			return a.latin + r - 'A'
		case a.latin != 0 && 'a' <= r && r <= 'z':
			return a.latin + 26 + r - 'a'
		case a.digits != 0 && '0' <= r && r <= '9':
			return a.digits + r - '0'
		case a.greek != 0 && strings.ContainsRune(greek, r):
			place := rune(slices.Index([]rune(greek), r))
			if f == boldDefault && isUprightByDefault(r) {
				return alphabets[bold].greek + place
			}
			return a.greek + place
		}
		return r
	}, s)
}

// identifier returns an mi element. A browser slants one of a single letter,
// unless told not to by the one value of mathvariant that it knows.
func (f font) identifier(plain string) string {
	s := f.apply(plain)
	r, size := utf8.DecodeRuneInString(s)
	slanted := size == len(s) && (isLatin(r) || unicode.Is(unicode.Greek, r) || r == '∇')
	attrs := when(slanted && (f == upright || isUprightByDefault(r)), ` mathvariant="normal"`)
	return element("mi", attrs+classAttribute(when(f.isBold() && s == plain, "tex-bold")), escape(s))
}
