package workspace

import (
	"bytes"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"path/filepath"
)

// The programs in [Workspace.Tools].
const (
	Gonb      = "gonb"
	Goimports = "goimports"
	Shim      = "shim" // stands in for the programs that gonb calls
)

// checksumFile lies beside the programs, and tells whether they are as they were built.
const checksumFile = "checksums"

// ToolFiles are all the files in [Workspace.Tools].
var ToolFiles = []string{Gonb, Goimports, Shim, checksumFile}

// checksums describes the programs in dir. A CRC is enough to notice damage, and
// takes milliseconds.
func checksums(dir string) ([]byte, error) {
	var text []byte
	for _, name := range []string{Gonb, Goimports, Shim} {
		file, err := os.Open(filepath.Join(dir, name))
		if err != nil {
			return nil, err
		}
		sum := crc32.NewIEEE()
		size, err := io.Copy(sum, file)
		info, statErr := file.Stat()
		if err := errors.Join(err, statErr, file.Close()); err != nil {
			return nil, err
		}
		text = fmt.Appendf(text, "%s size=%d crc=%08x executable=%t\n", name, size, sum.Sum32(), info.Mode()&0o100 != 0)
	}
	return text, nil
}

// sealTools records the programs that have just been built in dir.
func sealTools(dir string) error {
	sums, err := checksums(dir)
	if err == nil {
		err = os.WriteFile(filepath.Join(dir, checksumFile), sums, 0o644)
	}
	if err != nil {
		return unwritable(err)
	}
	return nil
}

// hasTools reports whether dir holds the programs, as they were built.
func hasTools(dir string) bool {
	recorded, _ := os.ReadFile(filepath.Join(dir, checksumFile))
	sums, err := checksums(dir)
	return err == nil && bytes.Equal(sums, recorded)
}
