package lab

import (
	"os"
	"os/exec"
	"path/filepath"

	"github.com/gamebook/gamebook/internal/text/message"
)

const (
	jupyterLab = "jupyter-lab"
	// condaHome, under the home folder, is where the command that we suggest
	// has conda put JupyterLab. It is found there without being activated.
	condaHome = ".local/share/gamebook/jupyter"
)

// A machine is what finding JupyterLab needs to know of this one.
type machine struct {
	getenv   func(name string) string
	lookPath func(program string) (string, error)
}

func thisMachine() machine { return machine{os.Getenv, exec.LookPath} }

// findJupyter returns the path of JupyterLab. Without it, the last line of the
// error is a command after which it will be found.
func (m machine) findJupyter() (string, error) {
	for _, name := range m.places() {
		if path, err := m.lookPath(name); err == nil {
			return path, nil
		}
	}
	return "", message.Errorf("JupyterLab is not installed. Install it with this command, and run \"gamebook lab\" again:\n\n    %s", m.installCommand())
}

// places lists PATH, and then the folders that installers use but often do
// not put on it.
func (m machine) places() []string {
	places := []string{jupyterLab}
	if link, err := m.lookPath("jupyter"); err == nil {
		if target, err := filepath.EvalSymlinks(link); err == nil {
			places = append(places, filepath.Join(filepath.Dir(target), jupyterLab))
		}
	}
	if home := m.getenv("HOME"); filepath.IsAbs(home) {
		places = append(places, filepath.Join(home, ".local", "bin", jupyterLab), filepath.Join(home, condaHome, "bin", jupyterLab))
		pythons := filepath.Join(home, "Library", "Python") // pip's --user on macOS
		versions, _ := os.ReadDir(pythons)
		for _, version := range versions {
			places = append(places, filepath.Join(pythons, version.Name(), "bin", jupyterLab))
		}
	}
	return places
}

// installCommand picks among the installers that are at hand. Bare pip comes
// last, because the Python of most systems now refuses it.
func (m machine) installCommand() string {
	const conda = " create -y -p ~/" + condaHome + " -c conda-forge jupyterlab"
	if m.getenv("VIRTUAL_ENV") != "" {
		if _, err := m.lookPath(filepath.Join(m.getenv("VIRTUAL_ENV"), "bin", "pip")); err == nil {
			return "pip install jupyterlab"
		}
	}
	for _, way := range []struct{ program, command string }{
		{"micromamba", "micromamba" + conda},
		{"mamba", "mamba" + conda},
		{"conda", "conda" + conda},
		{"uv", "uv tool install jupyterlab"},
		{"pipx", "pipx install jupyterlab"},
		{"brew", "brew install jupyterlab"},
		{"apt-get", "sudo apt-get update && sudo apt-get install -y pipx && pipx install jupyterlab"},
		{"dnf", "sudo dnf install -y pipx && pipx install jupyterlab"},
		{"pacman", "sudo pacman -S jupyterlab"},
	} {
		if _, err := m.lookPath(way.program); err == nil {
			return way.command
		}
	}
	return "python3 -m pip install --user jupyterlab"
}
