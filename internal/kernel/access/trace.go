package access

import (
	"bufio"
	"io"
	"slices"
	"strings"
)

// Socket is the name, in the kernel's folder, of the socket to which package
// tracer connects.
const Socket = "accesses"

// Follow reads what package tracer writes in one program, until that ends. The
// program waits while observe runs, so observe sees each file as it was before.
func Follow(conn io.ReadWriter, onStart func(), observe func(Kind, string)) {
	r := bufio.NewReader(conn)
	for {
		var fields [3]string // the event, the functions that led to it, and a name
		for i := range fields {
			field, err := r.ReadString(0)
			if err != nil {
				return
			}
			fields[i] = strings.TrimSuffix(field, "\x00")
		}
		if fields[0] == "start" {
			onStart()
		} else {
			observe(classify(fields[0], strings.Fields(fields[1]), fields[2]))
		}
		if _, err := conn.Write([]byte{0}); err != nil {
			return
		}
	}
}

// classify tells the kind of an event. Package os gives one event for all the ways
// to open a file, so they are told apart by the functions on the stack.
func classify(event string, callers []string, name string) (Kind, string) {
	calledBy := func(functions ...string) bool {
		return slices.ContainsFunc(callers, func(caller string) bool { return slices.Contains(functions, caller) })
	}
	switch {
	case event == "getenv":
		return Getenv, name
	case event == "chdir": // it names where it arrived, and not the links that led there
		return Unseen, "os.Chdir"
	case calledBy("os.StartProcess"):
		return Shell, ""
	case calledBy("os.Create", "os.CreateTemp", "os.WriteFile", "os.(*Root).Create", "os.(*Root).WriteFile", saveFunction):
		return Create, name
	case calledBy("os.MkdirAll"):
		return MakeDir, name
	case event == "stat", calledBy("os.OpenRoot", "os.(*Root).OpenRoot", "os.RemoveAll"):
		return Stat, name
	case calledBy("os.OpenFile", "os.(*Root).OpenFile") && !calledBy("os.Open", "os.ReadFile", "os.(*Root).Open"):
		return Edit, name
	}
	return Read, name
}

// saveFunction is how the library writes a file.
const saveFunction = "github.com/gamebook/gamebook/internal/files/atomicfile.Write"
