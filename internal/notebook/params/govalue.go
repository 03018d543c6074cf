package params

import (
	"fmt"
	"go/types"
	"reflect"
	"strconv"
	"strings"
	"time"

	"github.com/gamebook/gamebook/internal/text/message"
)

// asArg returns what one would type after -p to give a parameter of type t one of
// [Values]. A Go value must be of the same kind as t, so that a string is never
// read as a number, a name or a literal.
func (c *cell) asArg(t types.Type, value any) (string, error) {
	if arg, ok := value.(Arg); ok {
		return string(arg), nil
	}
	if !fits(t, value) {
		return "", message.Errorf("a Go value of type %T does not fit the type %s", value, c.typeName(types.Default(t)))
	}
	if v := reflect.ValueOf(value); v.Kind() == reflect.String {
		return v.String(), nil
	}
	return spell(value), nil
}

// fits reports whether a Go value is of the same kind as t.
func fits(t types.Type, value any) bool {
	if _, ok := value.(time.Duration); ok || isDuration(t) {
		return ok && isDuration(t)
	}
	v := reflect.ValueOf(value)
	switch v.Kind() {
	case reflect.String:
		return basicInfo(t)&types.IsString != 0
	case reflect.Bool:
		return basicInfo(t)&types.IsBoolean != 0
	case reflect.Slice, reflect.Array:
		var elem types.Type
		switch list := t.Underlying().(type) {
		case *types.Slice:
			elem = list.Elem()
		case *types.Array:
			elem = list.Elem()
		default:
			return false
		}
		for _, item := range v.Seq2() {
			if !fits(elem, item.Interface()) {
				return false
			}
		}
		return true
	}
	return (v.CanInt() || v.CanUint() || v.CanFloat()) && basicInfo(t)&types.IsNumeric != 0
}

// spell writes one of [Values] as text, with strings in quotes. It returns "" for a
// value of another kind.
func spell(value any) string {
	switch value := value.(type) {
	case Arg:
		return string(value)
	case time.Duration:
		return value.String()
	}
	v := reflect.ValueOf(value)
	switch {
	case v.Kind() == reflect.String:
		return strconv.Quote(v.String())
	case v.Kind() == reflect.Bool:
		return strconv.FormatBool(v.Bool())
	case v.CanInt():
		return fmt.Sprintf("%02d", v.Int()) // for a rune, a single digit would mean that character
	case v.CanUint():
		return fmt.Sprintf("%02d", v.Uint())
	case v.CanFloat():
		return strconv.FormatFloat(v.Float(), 'e', -1, v.Type().Bits())
	case v.Kind() == reflect.Slice || v.Kind() == reflect.Array:
		var items []string
		for _, item := range v.Seq2() {
			items = append(items, spell(item.Interface()))
		}
		return "[" + strings.Join(items, ",") + "]"
	}
	return ""
}
