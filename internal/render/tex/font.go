package tex

import (
	"strings"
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
)

var fontCommands = map[string]font{
	`\mathnormal`: defaultFont, `\mathrm`: upright, `\mathup`: upright, `\mathit`: italic, `\mathbf`: bold,
	`\boldsymbol`: boldItalic, `\bm`: boldItalic, `\pmb`: boldItalic, `\mathcal`: calligraphic, `\mathscr`: calligraphic,
	`\mathfrak`: fraktur, `\mathbb`: doubleStruck, `\Bbb`: doubleStruck, `\mathsf`: sans, `\mathtt`: monospace,
}

var fontSwitches = map[string]font{
	`\rm`: upright, `\it`: italic, `\bf`: bold, `\cal`: calligraphic, `\sf`: sans, `\tt`: monospace,
}

// alphabets holds where each font's letters begin in Unicode. A few letters lie
// outside their block: exceptions lists each of those after its plain form.
var alphabets = [...]struct {
	latin, digits, greek rune
	exceptions           string
}{
	italic:       {latin: 0x1d434, greek: 0x1d6e2, exceptions: "hℎ"},
	bold:         {latin: 0x1d400, digits: 0x1d7ce, greek: 0x1d6a8},
	boldItalic:   {latin: 0x1d468, digits: 0x1d7ce, greek: 0x1d71c},
	calligraphic: {latin: 0x1d49c, exceptions: "BℬEℰFℱHℋIℐLℒMℳRℛeℯgℊoℴ"},
	fraktur:      {latin: 0x1d504, exceptions: "CℭHℌIℑRℜZℨ"},
	doubleStruck: {latin: 0x1d538, digits: 0x1d7d8, exceptions: "CℂHℍNℕPℙQℚRℝZℤ"},
	sans:         {latin: 0x1d5a0, digits: 0x1d7e2},
	monospace:    {latin: 0x1d670, digits: 0x1d7f6},
}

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
		case a.greek != 0 && 'Α' <= r && r <= 'Ω':
			return a.greek + r - 'Α'
		case a.greek != 0 && 'α' <= r && r <= 'ω':
			return a.greek + 26 + r - 'α'
		}
		return r
	}, s)
}

// identifier returns an mi element. A browser slants one of a single letter,
// unless told not to by the one value of mathvariant that it knows.
func (f font) identifier(s string) string {
	s = f.apply(s)
	r, size := utf8.DecodeRuneInString(s)
	slanted := size == len(s) && (isLatin(r) || unicode.Is(unicode.Greek, r) || r == '∇')
	if slanted && (f == upright || 'Α' <= r && r <= 'Ω' || r == '∇') {
		return element("mi", ` mathvariant="normal"`, s)
	}
	return element("mi", "", escape(s))
}
