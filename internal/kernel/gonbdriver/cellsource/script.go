package cellsource

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/gamebook/gamebook/internal/text/lazy"
)

// A Script is a cell taken apart. gonb runs a cell's special commands first and
// then its Go, even if they fail. Sent one by one, each can be seen to fail.
type Script struct {
	Cell
	Commands []Command
	Body     []string  // the Go, with the commands that belong to it
	Lines    []int     // for each line of Body, its number in the cell
	Captures []Command // the %capture lines, which are in Body too
}

// A Command is one "%" or "!" line with its continuations, or a whole cell
// such as %%bash.
type Command struct {
	Line int
	Name string // such as "!", "%env" or "%%bash"
	Args string // the rest of its line, as it was written
	Code string // what gonb gets
}

// IsWholeCell reports whether the command takes the rest of its cell as its input.
func (c Command) IsWholeCell() bool { return strings.HasPrefix(c.Code, "%%") }

// Path returns the command's argument, if that is one path which gonb takes as it
// is written, with no flag, "~", variable or escape.
func (c Command) Path() (path string, ok bool) {
	match := plainPath().FindStringSubmatch(c.Args)
	if match == nil {
		return "", false
	}
	return match[1] + match[2], true
}

var plainPath = lazy.Regexp(`^(?:([^-~\s"$][^\s"$]*)|"([^~"$\\][^"$\\]*)")$`)

// shortVariable begins "%env N=5", which gonb refuses, as the name has one letter.
var shortVariable = lazy.Regexp(`^%\s*env\s+("?)([^\s="])=`)

// Shell commands and scripts are rewritten to start through a launcher, so that
// their output is relayed like that of Go.
const (
	// LauncherEnv is the environment variable that holds the launcher's path.
	LauncherEnv = "GAMEBOOK_LAUNCHER"
	// ScriptFlag tells the launcher that gonb writes a script to standard input.
	ScriptFlag = "-script"
)

const commentPrefix = "//gonb:" // hides a command from Go editors

// bodyCommands shape the cell's Go program, and so stay with it.
var bodyCommands = []string{"%%", "%main", "%args", "%exec", "%test", "%capture"}

// Split takes the source of a cell apart.
func Split(cell Cell) Script {
	lines := strings.Split(strings.ReplaceAll(cell.Source, "\r\n", "\n"), "\n")
	if c, ok := wholeCellCommand(lines); ok {
		return Script{Cell: cell, Commands: []Command{c}}
	}
	s := Script{Cell: cell}
	for i := 0; i < len(lines); i++ {
		line, text := i+1, strings.TrimPrefix(lines[i], commentPrefix)
		if !isCommand(text) {
			s.Body, s.Lines = append(s.Body, lines[i]), append(s.Lines, line)
			continue
		}
		for strings.HasSuffix(text, `\`) {
			text = text[:len(text)-1] + " "
			if i+1 < len(lines) {
				i++
				text += strings.TrimPrefix(lines[i], commentPrefix)
			}
		}
		words := strings.Fields(text[1:])
		if len(words) == 0 {
			continue // it would crash gonb
		}
		_, args, _ := strings.Cut(text[1:], words[0])
		command := Command{Line: line, Name: "%" + words[0], Args: strings.TrimSpace(args)}
		switch {
		case text[0] == '!':
			s.Commands = append(s.Commands, Command{line, "!", strings.TrimSpace(text[1:]), shellCommand(text[1:])})
		case slices.Contains(bodyCommands, command.Name):
			s.Body, s.Lines = append(s.Body, text), append(s.Lines, line)
			if command.Name == "%capture" {
				s.Captures = append(s.Captures, command)
			}
		default: // the newline keeps gonb from obeying a misplaced %%writefile
			command.Code = "\n" + shortVariable().ReplaceAllString(text, `%env $2 ""$1`)
			s.Commands = append(s.Commands, command)
		}
	}
	if strings.TrimSpace(strings.Join(s.Body, "")) == "" {
		s.Body, s.Lines = nil, nil
	}
	s.repeatArgs()
	return s
}

// repeatArgs repeats the arguments of %args on a bare "%%" below it, which
// would otherwise clear them.
func (s Script) repeatArgs() {
	args := ""
	for i, line := range s.Body {
		if rest, ok := strings.CutPrefix(line, "%args "); ok {
			args = " " + rest
		} else if bare := strings.TrimRight(line, " \t"); args != "" && (bare == "%%" || bare == "%main") {
			s.Body[i] = bare + args
		}
	}
}

// shellCommand rewrites the text after "!" to run through the launcher.
func shellCommand(text string) string {
	text, inModule := strings.CutPrefix(strings.TrimLeft(text, " \t"), "*")
	code := `exec "$` + LauncherEnv + `" /bin/bash -c '` + strings.ReplaceAll(text, `'`, `'\''`) + `'`
	if inModule {
		return "!*" + code
	}
	return "!" + code
}

// wholeCellCommand recognises a cell that is not Go. If the cell is the input
// of another program, it is rewritten to start that through the launcher.
func wholeCellCommand(lines []string) (Command, bool) {
	const script = `%%script /bin/sh -c "exec \"$` + LauncherEnv + `\" ` + ScriptFlag + ` \"$@\"" sh `
	first := strings.TrimSpace(strings.TrimPrefix(lines[0], commentPrefix))
	name, args, _ := strings.Cut(strings.ReplaceAll(first, "\t", " "), " ")
	switch {
	case name == "%%bash" || name == "%%sh":
		first = script + strings.TrimPrefix(name, "%%") + " " + args
	case name == "%%script":
		first = script + args
	case name != "%%writefile" && name != "%%gx":
		return Command{}, false
	}
	return Command{1, name, strings.TrimSpace(args), strings.Join(append([]string{first}, lines[1:]...), "\n")}, true
}

// DryRun returns the requests that change gonb's memory of declarations as the
// cell will, and do nothing else.
func (s Script) DryRun() []string {
	var requests []string
	for _, c := range s.Commands {
		if c.Name == "%rm" || c.Name == "%remove" || c.Name == "%reset" {
			requests = append(requests, c.Code)
		}
	}
	s, _, err := s.Prepare(nil)
	body := slices.DeleteFunc(slices.Clone(s.Body), func(line string) bool {
		rest, special := strings.CutPrefix(line, "%")
		words := strings.Fields(rest)
		return special && len(words) > 0 && slices.Contains([]string{"args", "test", "capture"}, words[0])
	})
	if len(body) > 0 && err == nil {
		requests = append(requests, strings.Join(body, "\n"))
	}
	return requests
}

// RepairUTF8 restores a word of a "%" command, each of whose bytes gonb has
// taken for a character. Other text is returned as it is.
func RepairUTF8(word string) string {
	var bytes []byte
	for _, r := range word {
		if r > 0xff {
			return word
		}
		bytes = append(bytes, byte(r))
	}
	if !utf8.Valid(bytes) {
		return word
	}
	return string(bytes)
}

// RepairEnvNotice restores the value in gonb's answer to %env. Other text is
// returned as it is.
func RepairEnvNotice(text string) string {
	name, quoted, _ := strings.Cut(text, "=")
	value, err := strconv.Unquote(strings.TrimSuffix(quoted, "\n"))
	if err != nil || !strings.HasPrefix(name, "Set: ") {
		return text
	}
	return fmt.Sprintf("%s=%q\n", name, RepairUTF8(value))
}
