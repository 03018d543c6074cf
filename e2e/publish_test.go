//go:build unix

package e2e

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gamebook/gamebook/internal/testenv"
)

// TestPublishScript runs scripts/publish.sh with a gh that only notes what it is told to change.
func TestPublishScript(t *testing.T) {
	bash := testenv.Program(t, "bash")
	testenv.Program(t, "sha256sum")
	const (
		create  = "create TAG --verify-tag --draft --title TAG --generate-notes\n"
		upload  = "upload TAG --clobber dist/gamebook_TAG_linux_amd64.tar.gz\nupload TAG --clobber dist/SHA256SUMS\n"
		publish = "edit TAG --draft=false --prerelease="
		missing = "echo release not found >&2; exit 1"
	)
	tests := []struct {
		name, tag, archive, view string
		status                   int
		want                     string
	}{
		{"new", "v1.0.0", "whole", missing, 0, create + upload + publish + "false\n"},
		{"pre-release", "v1.0.0-rc.1", "whole", missing, 0, create + upload + publish + "true\n"},
		{"cut short", "v1.0.0", "whole", "echo gamebook_v1.0.0_linux_amd64.tar.gz", 0, upload + publish + "false\n"},
		{"finished", "v1.0.0", "whole", "echo a.zip; echo SHA256SUMS", 0, publish + "false\n"},
		{"GitHub fails", "v1.0.0", "whole", "echo HTTP 502 >&2; exit 1", 1, ""},
		{"damaged archive", "v1.0.0", "who", missing, 1, ""},
	}
	for _, tt := range tests {
		d := &testDir{TB: t, dir: t.TempDir()}
		archive := "gamebook_" + tt.tag + "_linux_amd64.tar.gz"
		d.write("dist/"+archive, tt.archive)
		d.write("dist/SHA256SUMS", fmt.Sprintf("%x  %s\n", sha256.Sum256([]byte("whole")), archive))
		d.writeScript("bin/gh", `shift; if [ "$1" = view ]; then `+tt.view+`; else echo "$@" >>told; fi`)
		d.env = []string{"PATH=" + d.path("bin") + ":" + os.Getenv("PATH")}
		d.run(tt.status, ".", bash, filepath.Join(repo, "scripts/publish.sh"), tt.tag, "dist")
		if got := strings.ReplaceAll(d.read("told"), tt.tag, "TAG"); got != tt.want {
			t.Errorf("%s: gh was told\n%s\nwant\n%s", tt.name, got, tt.want)
		}
	}
}
