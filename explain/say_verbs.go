package explain

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
)

// formatFits reports whether each verb of a format has an argument that suits
// it, and no argument is left over.
//
// Package fmt marks every such mistake with "%!". So that nothing else can
// print that mark, the format is tried without its percent signs, and with
// stand-ins that have none of the arguments' text.
func formatFits(format string, args []any) bool {
	standIns := make([]any, len(args))
	for i, arg := range args {
		if _, isInt := arg.(int); isInt {
			standIns[i] = 0 // an int may be the width in "%*d"
		} else {
			standIns[i] = verbCheck{arg}
		}
	}
	trial := fmt.Sprintf(strings.ReplaceAll(format, "%%", ""), standIns...)
	// The verb %T is refused too: it would name the wrapper, not the argument.
	return !strings.Contains(trial, "%!") && !strings.Contains(trial, "explain.verbCheck")
}

// A verbCheck prints "%!" under a verb that does not suit its value, and
// otherwise nothing.
type verbCheck struct{ value any }

// Format implements [fmt.Formatter].
func (c verbCheck) Format(w fmt.State, verb rune) {
	if !suits(verb, c.value) {
		fmt.Fprint(w, "%!")
	}
}

// suits reports whether a verb can print a value. A struct, a map or a pointer
// takes only %v, unless it has a method that prints it.
func suits(verb rune, value any) bool {
	if elements, ok := elementsOf(value); ok {
		return !slices.ContainsFunc(elements, func(element any) bool { return !suits(verb, element) })
	}
	if _, ok := value.(fmt.Formatter); ok {
		return true
	}
	verbs := "v"
	v := reflect.ValueOf(value)
	if hasOwnText(value) || v.Kind() == reflect.String {
		verbs += "sqxX"
	}
	switch {
	case v.Kind() == reflect.Bool:
		verbs += "t"
	case v.CanInt(), v.CanUint():
		verbs += "bcdoOqxXU"
	case v.CanFloat(), v.CanComplex():
		verbs += "beEfFgGxX"
	}
	return strings.ContainsRune(verbs, verb)
}
