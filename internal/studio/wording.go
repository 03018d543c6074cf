package studio

import "github.com/gamebook/gamebook/internal/text/message"

// wording has the studio's words for what the commands say of flags, and of a file's lines.
// A teacher here has the form and its labels instead.
var wording = map[message.Format]message.Format{
	"%s:%d:%d: %v":        "%s: %[4]v",
	"%v\n    %s\n    %s^": "%v",

	"%w\nthe count includes the %d {#2 variant|variants} before --from": "%w\nthe count includes the %d {#2 variant|variants} before the first one",
	"change params, or let --variants draw others":                      "change the numbers, or order different variants",

	`the file has no "variants", so it gives one sheet, not %d`: `none of its numbers varies, so it gives one sheet, not %d. Edit it, and choose a number under "Variants"`,

	"%v. Add the ranges to draw its params from, such as:\n    variants: %s": "%v",

	"%v. Name a number, and give the range to draw it from, such as:\n    params: {%s: %d}\n    variants: %[2]s in %[4]s\n" +
		"Then write %[2]s for that number in the rules, and let the range in \"vary\" follow it, as in \"S in 1..%[2]s - 1\"": "%v",

	"vary stays fixed while variants draws %s, which bounds the game, so the range of %s may cut answers off; " +
		"write its bounds with %s": "%s differs among the variants, and the range of %s does not, so it may not suit them; write its bounds with the letter %s",

	"the search went up to %s = %d and still found a match at %[1]s = %[3]d, in its upper half, so there may be more beyond it; " +
		"give %[1]s an upper bound, or search further with --limit": "the search went up to %s = %d, and found a match as late as %[3]d, so there may be more; give %[1]s an upper bound",
}

// text returns a message in the studio's words.
func (v *visit) text(m message.Message) string { return v.lang.Reworded(m, wording) }

func (v *visit) errorText(err error) string { return v.text(message.Of(err)) }
