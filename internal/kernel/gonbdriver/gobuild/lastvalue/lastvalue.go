// Package lastvalue is linked into the program of each cell that ends in a value.
//
// This one file is built as a package of its own, so it imports nothing of ours.
package lastvalue

import (
	"fmt"
	"reflect"
)

// Show shows a value, or all the results of a call. If the last is an error it
// fails the cell, and if it is nil it is left out.
func Show(values ...any) {
	switch last := values[len(values)-1].(type) {
	case error:
		panic(last)
	case nil:
		values = values[:len(values)-1]
	}
	if len(values) == 0 {
		return
	}
	if figure, ok := values[0].(interface{ Show() }); ok && len(values) == 1 {
		figure.Show()
		return
	}
	if reflect.ValueOf(values[0]).Kind() == reflect.Func { // its address would tell nothing
		values[0] = reflect.TypeOf(values[0])
	}
	fmt.Println(values...)
}
