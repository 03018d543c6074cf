package cli

import (
	"errors"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/text/message"
	"github.com/gamebook/gamebook/internal/text/spelling"
)

// ourWording returns cobra's complaint about a command line as a message that
// can be translated. Other errors stay as they are.
func ourWording(cmd *cobra.Command, err error) error {
	//nolint:errorlint // an error that wraps one of these has its wording already
	switch err := err.(type) {
	case message.Error, usageError:
		return err
	case *pflag.NotExistError:
		return unknownFlag(cmd, typedFlag(err.GetSpecifiedName(), err.GetSpecifiedShortnames()))
	case *pflag.ValueRequiredError:
		return message.Errorf("the flag %s needs a value", typedFlag(err.GetSpecifiedName(), err.GetSpecifiedShortnames()))
	case *pflag.InvalidSyntaxError:
		return unknownFlag(cmd, err.GetSpecifiedFlag())
	case *pflag.InvalidValueError:
		return message.Errorf("--%s cannot be %q: %v", err.GetFlag().Name, err.GetValue(), wantedValue(err))
	}
	isWord := func(arg string) bool { return !strings.HasPrefix(arg, "-") }
	if i := slices.IndexFunc(os.Args[1:], isWord); i >= 0 && !cmd.HasParent() {
		return unknownCommand(cmd, os.Args[1+i])
	}
	return err
}

// typedFlag returns a flag as it was typed: by its name, or among shorthands.
func typedFlag(name, shorthands string) string {
	if shorthands != "" {
		return "-" + shorthands
	}
	return "--" + name
}

func wantedValue(err *pflag.InvalidValueError) error {
	switch err.GetFlag().Value.Type() {
	case "int", "int64":
		return message.Errorf("it must be a whole number in plain digits, 18 at most")
	case "bool":
		return message.Errorf("it takes no value")
	case "duration":
		return message.Errorf("it must be a time, such as 30s or 5m")
	}
	return errors.Unwrap(err)
}

func unknownFlag(cmd *cobra.Command, typed string) error {
	var known []string
	cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		known = append(known, "--"+flag.Name)
		// Every letter is one slip away from a shorthand, so only a look-alike counts.
		if short := "-" + flag.Shorthand; spelling.Alike(short, typed) {
			known = append(known, short)
		}
	})
	return message.Errorf("unknown flag: %s%v", typed, problemfile.Suggest(typed, known))
}

func unknownCommand(parent *cobra.Command, name string) error {
	parent.SuggestionsMinimumDistance = 2
	if similar := parent.SuggestionsFor(name); len(similar) > 0 {
		return message.Errorf("unknown command %q; did you mean %q?", name, similar[0])
	}
	return message.Errorf("unknown command %q", name)
}
