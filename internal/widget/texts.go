package widget

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gamebook/gamebook/internal/text/lazy"
)

// maxTextBytes bounds what [Texts] may unfold to.
const maxTextBytes = 16 << 20

// Texts is a list of strings, stored so that it stays small when they differ only in
// numbers that grow evenly, as the positions along a row of a map do.
//
// A string is cut into its numbers and its shape, which is what lies around them. Each
// number is stored as a step from that in the last string of the same shape, or from 0.
// So "(7, 1)", "(7, 2)", "(7, 3)" have one shape, the rows [0 7 1] and [0 0 1], and the
// order 0, 1, 1.
type Texts struct {
	Shapes [][]string `json:"shapes"`
	Rows   [][]int32  `json:"rows"`  // the index of a shape, and then the steps
	Order  []int      `json:"order"` // the index of each string's row
}

// number cuts any run of digits into numbers that fit an int32 and print as they were written.
var number = lazy.Regexp(`0|[1-9]\d{0,8}`)

// NewTexts stores a list of strings.
func NewTexts(list []string) Texts {
	var t Texts
	shapes, rows := map[string]int{}, map[string]int{}
	last := map[int][]int32{} // by shape
	for _, text := range list {
		parts, numbers := cutNumbers(text)
		shape := intern(&t.Shapes, shapes, strings.Join(parts, "0"), parts)
		row := append([]int32{int32(shape)}, numbers...)
		for i, n := range last[shape] {
			row[i+1] -= n
		}
		last[shape] = numbers
		t.Order = append(t.Order, intern(&t.Rows, rows, fmt.Sprint(row), row))
	}
	return t
}

func cutNumbers(text string) (parts []string, numbers []int32) {
	from := 0
	for _, at := range number().FindAllStringIndex(text, -1) {
		n, _ := strconv.ParseInt(text[at[0]:at[1]], 10, 32) // it has nine digits at most
		parts, numbers, from = append(parts, text[from:at[0]]), append(numbers, int32(n)), at[1]
	}
	return append(parts, text[from:]), numbers
}

// intern returns the place in list of the value with this key, which it adds if need be.
func intern[T any](list *[]T, places map[string]int, key string, value T) int {
	if _, ok := places[key]; !ok {
		places[key], *list = len(*list), append(*list, value)
	}
	return places[key]
}

// List returns the strings.
func (t Texts) List() []string {
	list := make([]string, len(t.Order))
	last := make([][]int32, len(t.Shapes))
	for i, r := range t.Order {
		shape, numbers := t.Rows[r][0], slices.Clone(t.Rows[r][1:])
		for k, n := range last[shape] {
			numbers[k] += n
		}
		last[shape] = numbers
		text := []byte(t.Shapes[shape][0])
		for k, n := range numbers {
			text = append(strconv.AppendInt(text, int64(n), 10), t.Shapes[shape][k+1]...)
		}
		list[i] = string(text)
	}
	return list
}

// holds reports whether t is a list of so many strings, of a bearable length in all.
func (t Texts) holds(count int) bool {
	sizes := make([]int, len(t.Shapes))
	for i, parts := range t.Shapes {
		sizes[i] = len(strings.Join(parts, "0"))
	}
	for _, row := range t.Rows {
		if len(row) == 0 || !within(int(row[0]), len(t.Shapes)) || len(row) != len(t.Shapes[row[0]]) {
			return false
		}
	}
	size := 0
	for _, r := range t.Order {
		if !within(r, len(t.Rows)) || size > maxTextBytes {
			return false
		}
		size += sizes[t.Rows[r][0]]
	}
	return len(t.Order) == count && size <= maxTextBytes
}

func within(index, count int) bool { return 0 <= index && index < count }
