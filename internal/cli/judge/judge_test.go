package judge

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
	"unicode"

	xunicode "golang.org/x/text/encoding/unicode"
)

func judgeStrange(input string) string { return answerOrError(Strange("in", strings.NewReader(input))) }

func judgeDivisors(input string) string {
	return answerOrError(Divisors("in", strings.NewReader(input), "Alice", "Bob"))
}

func answerOrError(answer string, err error) string {
	if err != nil {
		return answer + err.Error()
	}
	return answer
}

var strangeCases = map[string]string{
	"3 1 1":                      "SASHA\n2\n",
	"13 2 3\n":                   "SASHA\n4\n",
	"177 2 -5\n":                 "DRAW\n",
	"1000000000000000000 1 -1\n": "VOVA\n1999999999999999999\n",
	"72 -15 14":                  "SASHA\n16\n",
	"73 -15 14":                  "DRAW\n",

	"\n 013\t+2\n\n3 \n\n":        "SASHA\n4\n",
	"\ufeff177\u00a02 −5\r\n\x1a": "DRAW\n",
	"177\r2\r–5\u200b\r":          "DRAW\n",
	"177 2 \x965":                 "DRAW\n", // a dash in Windows-1251

	"":                         "in:1:1: X is missing; the input is three numbers: X A B",
	"13 2\n\n":                 "in:1:5: B is missing; the input is three numbers: X A B",
	"13 −2 3 4":                `in:1:9: "4" is one token too many; the input is three numbers: X A B`,
	"1 2 3":                    `in:1:1: X is "1", but must be from 2 to 1000000000000000000`,
	"1000000000000000001 2 3":  `in:1:1: X is "1000000000000000001", but must be from 2 to 1000000000000000000`,
	"18446744073709551629 2 3": `in:1:1: X is "18446744073709551629", but must be from 2 to 1000000000000000000`,
	"13\r\n 16 3":              `in:2:2: A is "16", but must be from -15 to 15`,
	"13 2 −16":                 `in:1:6: B is "−16", but must be from -15 to 15`,
	"1e18 2 3":                 `in:1:1: X is "1e18", but must be a whole number in plain digits`,
	"1_000 2 3":                `in:1:1: X is "1_000", but must be a whole number in plain digits`,
	"13 2 З":                   `in:1:6: B is "З", but must be a whole number in plain digits`,
	"13 2 - 3":                 `in:1:6: B is "-", but must be a whole number in plain digits`,
	"13, 2, 3":                 `in:1:1: X is "13,", but must be a whole number in plain digits, with only spaces or line breaks between numbers`,

	strings.Repeat("9", 50):         `in:1:1: X is "` + strings.Repeat("9", 40) + `"…, but must be from 2 to 1000000000000000000`,
	strings.Repeat(" ", maxInput+1): "in: larger than 4 MB, the limit on input",
}

func TestStrange(t *testing.T) {
	for input, want := range strangeCases {
		if got := judgeStrange(input); got != want {
			t.Errorf("%.60q gives %q, want %q", input, got, want)
		}
	}
}

func TestDivisors(t *testing.T) {
	const format = "; the input is t, the number of cases, and then t values of n"
	for input, want := range map[string]string{
		"4\n1\n4\n12\n69\n":                    "Bob\nAlice\nAlice\nBob\n",
		"3 536870912 268435456 1000000000":     "Bob\nAlice\nAlice\n",
		"10000" + strings.Repeat("\n8", 10000): strings.Repeat("Bob\n", 10000),

		"3\n1\n4\n":      "in:3:2: n (case 3 of 3) is missing" + format,
		"1\n4\n12\n69\n": `in:3:1: "12" is one token too many` + format,
		"0":              `in:1:1: t is "0", but must be from 1 to 10000`,
		"10001":          `in:1:1: t is "10001", but must be from 1 to 10000`,
		"3\n4\n0\nx":     `in:3:1: n (case 2 of 3) is "0", but must be from 1 to 1000000000`,
		"1\n1000000001":  `in:2:1: n (case 1 of 1) is "1000000001", but must be from 1 to 1000000000`,
		"2\n4\n12.0\n":   `in:3:1: n (case 2 of 2) is "12.0", but must be a whole number in plain digits`,
	} {
		if got := judgeDivisors(input); got != want {
			t.Errorf("%.60q gives %.200q, want %.200q", input, got, want)
		}
	}
}

func TestUTF16(t *testing.T) {
	for _, order := range []xunicode.Endianness{xunicode.LittleEndian, xunicode.BigEndian} {
		for _, bom := range []xunicode.BOMPolicy{xunicode.UseBOM, xunicode.IgnoreBOM} {
			input, err := xunicode.UTF16(order, bom).NewEncoder().String("72 −15 14\r\n")
			if got := judgeStrange(input); got != "SASHA\n16\n" || err != nil {
				t.Errorf("%q gives %q, %v", input, got, err)
			}
		}
	}
}

// Any input gives an answer or a one-line error, and an answer to plain text is
// the answer to the numbers that fmt reads from it.
func FuzzReader(f *testing.F) {
	for input := range strangeCases {
		f.Add(input[:min(len(input), 100)])
	}
	f.Add("4\n1\n4\n12\n69\n")
	valid := regexp.MustCompile(`^(DRAW\n|(VOVA|SASHA)\n[1-9]\d*\n|((Alice|Bob)\n)+|in:[^\x00-\x1f]+)$`)
	f.Fuzz(func(t *testing.T, input string) {
		got := judgeStrange(input)
		if other := judgeDivisors(input); !valid.MatchString(got) || !valid.MatchString(other) {
			t.Fatalf("%q gives %q and %q", input, got, other)
		}
		if strings.HasPrefix(got, "in:") || strings.ContainsFunc(input, func(c rune) bool { return c > unicode.MaxASCII || c == 0 || c == 0x1A }) {
			return
		}
		var x, a, b int64
		fields := strings.Fields(input)
		_, err := fmt.Sscanf(strings.Join(fields, " "), "%d %d %d", &x, &a, &b)
		if want := judgeStrange(fmt.Sprint(x, a, b)); err != nil || len(fields) != 3 || got != want {
			t.Fatalf("%q gives %q, want %q (%v)", input, got, want, err)
		}
	})
}
