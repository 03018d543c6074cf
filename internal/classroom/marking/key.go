package marking

import (
	"context"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"

	"github.com/gamebook/gamebook/internal/classroom"
	"github.com/gamebook/gamebook/internal/game/pilegame"
	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/text/message"
	"github.com/gamebook/gamebook/internal/text/statement"
)

// A key is a handout's variants, which are solved only when they are needed.
type key struct {
	dir    string // for messages
	folder fs.FS
	search int

	tasks    []task
	titles   *titleReader
	variants map[int]map[string]classroom.Dealt // by number and letter
}

// A task is a question of one problem of the test.
type task struct{ letter, question string }

func (t task) name() string { return t.letter + t.question }

// readKey takes the tasks from the first variant of each problem that can be read.
func readKey(dir string, folder fs.FS, search int) (*key, error) {
	dealt, err := classroom.ReadDealt(folder)
	if err != nil {
		return nil, message.Errorf("%s: %w", dir, err)
	}
	if len(dealt) == 0 {
		return nil, message.Errorf("%s is not a handout: it has no files such as variants/01.yaml; name the folder that gamebook handout wrote", dir)
	}
	k := &key{dir: dir, folder: folder, search: search, variants: map[int]map[string]classroom.Dealt{}}
	problems := map[string][]classroom.Dealt{}
	for _, d := range dealt {
		if k.variants[d.Number] == nil {
			k.variants[d.Number] = map[string]classroom.Dealt{}
		}
		k.variants[d.Number][d.Letter] = d
		problems[d.Letter] = append(problems[d.Letter], d)
	}
	letters := slices.Sorted(maps.Keys(problems))
	if len(letters) > 1 && letters[0] == "" {
		return nil, message.Errorf("%s and %s are not of one handout; move the stray one away", k.path(problems[""][0].Name), k.path(problems[letters[1]][0].Name))
	}
	for _, letter := range letters {
		f, err := k.parseAny(problems[letter])
		if err != nil {
			return nil, err
		}
		for _, q := range f.Questions {
			k.tasks = append(k.tasks, task{letter, q.Name})
		}
	}
	k.titles = newTitleReader(k.tasks)
	return k, nil
}

func (k *key) path(name string) string { return filepath.Join(k.dir, filepath.FromSlash(name)) }

func (k *key) parseAny(variants []classroom.Dealt) (f *pf.File, err error) {
	for _, d := range variants {
		if f, err = statement.Parse(k.path(d.Name), d.Data); err == nil {
			break
		}
	}
	return f, err
}

// problem returns one problem of a variant, compiled anew.
func (k *key) problem(ctx context.Context, number int, letter string) (*pilegame.Problem, error) {
	d, ok := k.variants[number][letter]
	if !ok {
		return nil, message.Errorf("%s has no file for problem %s of this variant", k.path("variants"), letter)
	}
	f, err := statement.Parse(k.path(d.Name), d.Data)
	if err != nil {
		return nil, err
	}
	p, err := pilegame.New(f, k.search)
	if err != nil {
		return nil, err
	}
	return p.WithContext(ctx), nil
}

// numbers returns those of the variants, as "7" or "1–30".
func (k *key) numbers() message.Message {
	var stretches []message.Message
	for all := slices.Sorted(maps.Keys(k.variants)); len(all) > 0; {
		last := 0
		for last+1 < len(all) && all[last+1] == all[last]+1 {
			last++
		}
		if last == 0 {
			stretches = append(stretches, message.New("%d", all[0]))
		} else {
			stretches = append(stretches, message.New("%d–%d", all[0], all[last]))
		}
		all = all[last+1:]
	}
	return message.Join(stretches, ", ")
}
