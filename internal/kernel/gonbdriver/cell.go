//go:build unix

package gonbdriver

import (
	"slices"
	"strings"

	"github.com/gamebook/gamebook/internal/kernel/gonbdriver/shim/call"
)

// A Cell is the code of one cell of a notebook.
type Cell struct {
	Number int // what failures call it; it grows from cell to cell
	Source string
}

// A script is a cell taken apart. gonb runs a cell's special commands first
// and then its Go, and goes on whatever becomes of them. Sent one by one, each
// can be seen to fail.
type script struct {
	commands []command
	body     []string // the Go, with the commands that belong to it
	lines    []int    // the line in the cell of each line of body, from 1
}

// A command is one "%" or "!" line with its continuations, or a whole cell
// such as %%bash.
type command struct {
	line int
	name string // such as "!", "%env" or "%%bash"
	code string // what gonb gets
}

const (
	commentPrefix = "//gonb:" // hides a command from Go editors
	runPath       = "$" + call.DirEnv + "/" + runShim
)

// bodyCommands shape the cell's Go program, and so stay with it.
var bodyCommands = []string{"%%", "%main", "%args", "%exec", "%test", "%capture"}

func splitCell(source string) script {
	lines := strings.Split(strings.ReplaceAll(source, "\r\n", "\n"), "\n")
	if c, ok := wholeCell(lines); ok {
		return script{commands: []command{c}}
	}
	var s script
	for i := 0; i < len(lines); i++ {
		line, text := i+1, strings.TrimPrefix(lines[i], commentPrefix)
		if len(text) < 2 || text[0] != '%' && text[0] != '!' {
			s.body, s.lines = append(s.body, lines[i]), append(s.lines, line)
			continue
		}
		for strings.HasSuffix(text, `\`) {
			if text = text[:len(text)-1] + " "; i+1 < len(lines) {
				i++
				text += strings.TrimPrefix(lines[i], commentPrefix)
			}
		}
		switch words := strings.Fields(text[1:]); {
		case len(words) == 0: // it would crash gonb
		case text[0] == '!':
			s.commands = append(s.commands, command{line, "!", shellCommand(text[1:])})
		case slices.Contains(bodyCommands, "%"+words[0]):
			s.body, s.lines = append(s.body, text), append(s.lines, line)
		default: // on a first line, a misplaced %%writefile would be obeyed
			s.commands = append(s.commands, command{line, "%" + words[0], "\n" + text})
		}
	}
	if strings.TrimSpace(strings.Join(s.body, "")) == "" {
		s.body, s.lines = nil, nil
	}
	s.keepArgs()
	return s
}

// keepArgs repeats the arguments of %args on a bare "%%" below it, which would
// otherwise clear them.
func (s script) keepArgs() {
	args := ""
	for i, line := range s.body {
		if rest, ok := strings.CutPrefix(line, "%args "); ok {
			args = " " + rest
		} else if bare := strings.TrimRight(line, " \t"); args != "" && (bare == "%%" || bare == "%main") {
			s.body[i] = bare + args
		}
	}
}

// shellCommand rewrites the text after "!" to run through the shim.
func shellCommand(text string) string {
	text, inModule := strings.CutPrefix(strings.TrimLeft(text, " \t"), "*")
	code := `exec "` + runPath + `" /bin/bash -c '` + strings.ReplaceAll(text, `'`, `'\''`) + `'`
	if inModule {
		return "!*" + code
	}
	return "!" + code
}

// scriptFlag tells the driver that a program's input is its script.
const scriptFlag = "-script"

// wholeCell recognises a cell that is not Go. One that is the input of another
// program is rewritten to run it through the shim.
func wholeCell(lines []string) (command, bool) {
	first := strings.TrimSpace(strings.TrimPrefix(lines[0], commentPrefix))
	name, args, _ := strings.Cut(strings.ReplaceAll(first, "\t", " "), " ")
	switch name {
	case "%%bash", "%%sh":
		args = name[2:] + " " + args
		fallthrough
	case "%%script":
		first = `%%script /bin/sh -c "exec \"` + runPath + `\" ` + scriptFlag + ` \"$@\"" sh ` + args
	case "%%writefile", "%%gx":
	default:
		return command{}, false
	}
	return command{1, name, strings.Join(append([]string{first}, lines[1:]...), "\n")}, true
}

// rehearsal returns the requests that change gonb's memory of declarations as
// the cell will, and do nothing else.
func (s script) rehearsal() []string {
	var requests []string
	for _, c := range s.commands {
		if c.name == "%rm" || c.name == "%remove" || c.name == "%reset" {
			requests = append(requests, c.code)
		}
	}
	body := slices.DeleteFunc(slices.Clone(s.body), func(line string) bool {
		rest, special := strings.CutPrefix(line, "%")
		words := strings.Fields(rest)
		return special && len(words) > 0 && slices.Contains([]string{"args", "test", "capture"}, words[0])
	})
	if len(body) > 0 && s.secondMain() == nil {
		requests = append(requests, strings.Join(body, "\n"))
	}
	return requests
}
