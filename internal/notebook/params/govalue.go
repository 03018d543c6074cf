package params

import (
	"fmt"
	"go/types"
	"reflect"
	"strconv"
	"time"

	"github.com/gamebook/gamebook/internal/text/message"
)

// asArg returns what one would type after -p to give a parameter of type t one of
// [Values], other than a list. A Go value must be of the same kind as t, so that a
// string is never read as a number, a name or a literal.
func (c *cell) asArg(t types.Type, value any) (string, error) {
	text, kind := spell(value)
	_, isArg := value.(Arg)
	_, givesDuration := value.(time.Duration)
	if shape := reflect.ValueOf(value).Kind(); shape == reflect.Map || shape == reflect.Struct {
		return "", message.Errorf("a Go value of type %T cannot be given as it is; write it as a report.Arg", value)
	}
	if !isArg && (basicInfo(t)&kind == 0 || givesDuration != isDuration(t)) {
		return "", message.Errorf("a Go value of type %T does not fit the type %s", value, c.typeName(types.Default(t)))
	}
	return text, nil
}

// spell returns a string, a bool, a number or a duration as it is typed after -p,
// and which kind of type it fits. Any other value fits none.
func spell(value any) (string, types.BasicInfo) {
	if d, ok := value.(time.Duration); ok {
		return d.String(), types.IsNumeric
	}
	switch v := reflect.ValueOf(value); {
	case v.Kind() == reflect.String:
		return v.String(), types.IsString
	case v.Kind() == reflect.Bool:
		return strconv.FormatBool(v.Bool()), types.IsBoolean
	case v.CanInt() || v.CanUint():
		// The sign keeps 5 a number. A rune parameter would take "5" for the character '5'.
		return fmt.Sprintf("%+d", value), types.IsNumeric
	case v.CanFloat():
		return strconv.FormatFloat(v.Float(), 'e', -1, v.Type().Bits()), types.IsNumeric
	}
	return "", 0
}
