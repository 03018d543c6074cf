package plots

import (
	"cmp"
	"math"
	"strconv"
	"strings"
)

// A Number is a value that can be drawn on a scale.
type Number interface {
	~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64 | ~float32 | ~float64
}

func isWhole[V Number]() bool { return V(1)/2 == 0 }

func isFinite(v float64) bool { return !math.IsNaN(v) && !math.IsInf(v, 0) }

// baseOf returns what to subtract from the values low..high before they are
// drawn. That is usually 0. It is first if the values are huge integers close
// together, since 10¹⁸ − 3 and 10¹⁸ are the same float64.
func baseOf[V Number](first, low, high V) V {
	if size := math.Abs(float64(high)); isWhole[V]() && size >= 1e6 && float64(high)-float64(low) < size/1e5 {
		return first
	}
	return 0
}

// above returns v − base, for unsigned types too.
func above[V Number](v, base V) float64 {
	if base != 0 && v < base {
		return -float64(base - v)
	}
	return float64(v - base)
}

// quantityAbove names the values that are drawn from a base.
func quantityAbove[V Number](o *options, base V) string {
	if base == 0 {
		return o.quantity
	}
	return strings.Replace(cmp.Or(o.quantity, o.lang.Sprintf("{@on a plot}value"))+" − "+exact(base), "− −", "+ ", 1)
}

func minus(s string) string { return strings.ReplaceAll(s, "-", "−") }

func integer(n int) string { return minus(strconv.Itoa(n)) }

// exact prints a whole value in full, and another to four digits.
func exact[V Number](v V) string {
	switch {
	case !isWhole[V]():
		return number(float64(v), 4)
	case v < 0:
		return minus(strconv.FormatInt(int64(v), 10))
	}
	return strconv.FormatUint(uint64(v), 10)
}

// powerOfTen prints 10ⁿ, for n ≥ 0.
func powerOfTen(n int) string {
	raise := func(digit rune) rune { return []rune("⁰¹²³⁴⁵⁶⁷⁸⁹")[digit-'0'] }
	return "10" + strings.Map(raise, strconv.Itoa(n))
}

// number prints v to so many digits, from a million on as 2·10¹⁸.
func number(v float64, digits int) string {
	if v == 0 {
		return "0"
	}
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(v, 'e', digits-1, 64), 64)
	mantissa, power, _ := strings.Cut(strconv.FormatFloat(rounded, 'e', -1, 64), "e")
	exponent, _ := strconv.Atoi(power)
	if exponent < 6 {
		return minus(strconv.FormatFloat(rounded, 'g', -1, 64))
	}
	if mantissa == "1" || mantissa == "-1" {
		return minus(strings.TrimSuffix(mantissa, "1")) + powerOfTen(exponent)
	}
	return minus(mantissa) + "·" + powerOfTen(exponent)
}
