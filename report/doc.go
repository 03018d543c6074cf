// Package report turns Jupyter notebooks into HTML pages, without Python. It is
// what the command "gamebook report" calls.
//
// [Render] draws the outputs that are stored in a notebook of any kernel. It
// needs nothing installed, and works on every system:
//
//	page, err := report.Render(notebook, report.RenderOptions{HideCode: true})
//	...
//	err = os.WriteFile("lesson.html", page.HTML, 0o666)
//
// [Run] runs a Go notebook, with other values for its parameters, and returns it
// with fresh outputs, to render or to save:
//
//	result, err := report.Run(ctx, notebook, report.RunOptions{
//		Params: report.Params{"Target": 75, "Title": "Variant 2"},
//	})
//	...
//	page, err := report.Render(result.Notebook, report.RenderOptions{})
//
// [Build] does both for folders of notebooks, runs only those that have changed,
// and writes their pages with a gallery. [Watch] does so again on every save.
//
// The functions may be called at once from several goroutines.
//
// # What running needs
//
// Running a notebook needs the go command, and a system other than Windows. The
// first run downloads and builds the kernel, which takes about a minute. A
// notebook's code can do all that your program can, so run only what you trust.
//
// Running also needs gamebook's source, since cells import its packages. That is
// the source which your program was built with:
//
//   - A version that your go.mod requires is taken from Go's module cache, and
//     is downloaded if it is not there.
//   - A folder that a replace line or a go.work names must still be where it was.
//     If its path is relative and the program is built with -trimpath, the program
//     does not know that place, and finds it only when run inside its own module.
//
// The option Source gives the source in any other case.
package report
