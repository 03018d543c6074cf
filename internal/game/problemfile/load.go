package problemfile

import (
	"errors"
	"io"
	"io/fs"
	"os"

	"github.com/gamebook/gamebook/internal/text/message"
)

// Load reads the problem file at path.
func Load(path string) (*File, error) {
	data, err := ReadFile(path)
	if err != nil {
		return nil, err
	}
	return Parse(path, data)
}

// ReadFile returns the bytes for [Parse]. Of a file that is too large, it reads
// only enough to show that. The error is of type [Errors].
func ReadFile(path string) ([]byte, error) {
	data, err := readAtMost(path, MaxFileSize+1)
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	if errors.Is(err, fs.ErrNotExist) {
		err = message.Errorf("%w%v", err, hiddenExtension(path))
	}
	if err != nil {
		return nil, Errors{{File: path, Err: err}}
	}
	return data, nil
}

// hiddenExtension returns a hint if there is a file whose name is path and an
// extension. Notepad adds .txt to a name, and Explorer hides it.
func hiddenExtension(path string) message.Message {
	for _, extension := range []string{".txt", ".yaml", ".yml", ".yaml.txt"} {
		if _, err := os.Stat(path + extension); err == nil {
			return hint("did you mean %s?", path+extension)
		}
	}
	return message.Message{}
}

func readAtMost(path string, size int64) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return io.ReadAll(io.LimitReader(f, size))
}
