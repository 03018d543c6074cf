package numbering

import (
	"math/bits"
	"reflect"
	"unsafe"
)

// A layout says where the integers of a position lie in its memory. It is empty
// unless the position is made of nothing but integers and bools.
//
// Package reflect could read them too, but this is done for every move, and it
// cannot set a struct's unexported fields.
type layout []field

type field struct{ offset, size uintptr }

// maxFields is the most integers that a code has room for.
const maxFields = 32

func layoutOf(t reflect.Type) layout {
	var l layout
	if !l.add(t, 0) {
		return nil
	}
	return l
}

// add appends the integers of a value that lies at offset, and reports whether
// it holds nothing else.
func (l *layout) add(t reflect.Type, offset uintptr) bool {
	switch kind := t.Kind(); {
	case reflect.Bool <= kind && kind <= reflect.Uintptr:
		*l = append(*l, field{offset, t.Size()})
		return len(*l) <= maxFields
	case kind == reflect.Array:
		for i := range uintptr(t.Len()) {
			if !l.add(t.Elem(), offset+i*t.Elem().Size()) {
				return false
			}
		}
		return true
	case kind == reflect.Struct:
		for f := range t.Fields() {
			if f.Name != "_" && !l.add(f.Type, offset+f.Offset) { // == ignores blank fields
				return false
			}
		}
		return true
	}
	return false
}

// get reads every field as signed, which keeps different values different.
func (f field) get(position unsafe.Pointer) int64 {
	at := unsafe.Add(position, f.offset)
	switch f.size {
	case 8:
		return *(*int64)(at)
	case 4:
		return int64(*(*int32)(at))
	case 2:
		return int64(*(*int16)(at))
	}
	return int64(*(*int8)(at))
}

func (f field) set(position unsafe.Pointer, v int64) {
	at := unsafe.Add(position, f.offset)
	switch f.size {
	case 8:
		*(*int64)(at) = v
	case 4:
		*(*int32)(at) = int32(v)
	case 2:
		*(*int16)(at) = int16(v)
	default:
		*(*int8)(at) = int8(v)
	}
}

// A code is a position as two numbers, such that positions that are near each
// other mostly have one shape and near indexes, with no need to know their bounds.
//
// The shape gives the sign and the length in bits of each field but the first.
// The index is the first field, followed by the bits of the others below their
// leading one. So (5, 9), or (101, 1001) in binary, has the shape "positive, four
// bits" and the index 101 001.
type code struct {
	shape uint64
	index int64
}

// encode returns the code of a position, or false if it has none or that needs
// too many bits.
func (l layout) encode(position unsafe.Pointer) (c code, ok bool) {
	if len(l) == 0 {
		return c, false
	}
	c.index = l[0].get(position)
	used := bits.Len64(uint64(c.index ^ c.index>>63))
	for _, f := range l[1:] {
		v := f.get(position)
		sign := v >> 63
		top := bits.Len64(uint64(v^sign)|1) - 1 // the place of the leading bit
		width := max(top, 1) & 63               // 0 and 1 share a shape
		c.index = c.index<<width | v&(1<<width-1)
		c.shape = (c.shape<<2 | uint64(sign)&2 | 1) << (top & 63)
		used += top + 2
	}
	return c, used < 64
}

// decode is the reverse of encode.
func (l layout) decode(c code, position unsafe.Pointer) {
	for i := len(l) - 1; i > 0; i-- {
		top := bits.TrailingZeros64(c.shape) & 63
		width := max(top, 1) & 63
		sign := -int64(c.shape >> top >> 1 & 1)
		leading := int64(1) << top &^ 1
		l[i].set(position, (leading|(c.index^sign)&(1<<width-1))^sign)
		c.shape, c.index = c.shape>>top>>2, c.index>>width
	}
	l[0].set(position, c.index)
}
