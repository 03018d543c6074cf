package kernel

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gamebook/gamebook/internal/text/lazy"
)

// specDir returns the folder in which Jupyter, on the system goos, looks for our kernel.
func specDir(goos, prefix string) (string, error) {
	data, err := filepath.Join(prefix, "share", "jupyter"), error(nil)
	if prefix == "" {
		if data, err = jupyterDataDir(goos); err != nil {
			return "", fmt.Errorf("%w; name a folder with --prefix", err)
		}
	}
	return filepath.Abs(filepath.Join(data, "kernels", Name))
}

// jupyterDataDir returns what "jupyter --data-dir" prints. Jupyter may not be installed yet.
func jupyterDataDir(goos string) (string, error) {
	if dir := os.Getenv("JUPYTER_DATA_DIR"); dir != "" {
		return dir, nil
	}
	setting, isSet := os.LookupEnv("JUPYTER_PLATFORM_DIRS")
	platformDirs := isSet && !slices.Contains([]string{"no", "n", "false", "off", "0", "0.0"}, strings.ToLower(setting))

	name, inHome, xdg := "jupyter", ".local/share", os.Getenv("XDG_DATA_HOME")
	switch {
	case goos == "darwin" && platformDirs:
		name, inHome = "Jupyter", "Library/Application Support"
	case goos == "darwin":
		name, inHome, xdg = "Jupyter", "Library", ""
	}
	if platformDirs && filepath.IsAbs(xdg) || !platformDirs && xdg != "" {
		return filepath.Join(xdg, name), nil
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, inHome, name), err
}

// A kernelSpec is the content of kernel.json. Users add keys of their own, such as "env".
type kernelSpec map[string]json.RawMessage

// ourArgv matches the command lines that gamebook writes, with a line for each argument.
var ourArgv = lazy.Regexp(`^.*/gamebook\nkernel\nrun\n--go\n.*\n(--origin\n.*\n)?\{connection_file\}$`)

// updatedSpec returns a kernel.json that starts argv. It has all else that old has, unless
// old is not ours, or its command line was changed; then keepsOld is false.
func updatedSpec(old []byte, argv []string) (data []byte, keepsOld bool, err error) {
	var spec kernelSpec
	var oldArgv []string
	keepsOld = json.Unmarshal(old, &spec) == nil && json.Unmarshal(spec["argv"], &oldArgv) == nil &&
		ourArgv().MatchString(strings.Join(oldArgv, "\n"))
	if !keepsOld {
		spec = kernelSpec{"display_name": []byte(`"Go (gamebook)"`), "language": []byte(`"go"`), "interrupt_mode": []byte(`"signal"`)}
	}
	if spec["argv"], err = json.Marshal(argv); err != nil {
		return nil, false, err
	}
	data, err = json.MarshalIndent(spec, "", "  ")
	return append(data, '\n'), keepsOld, err
}
