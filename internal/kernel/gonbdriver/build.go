//go:build unix

package gonbdriver

import (
	"bytes"
	"context"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/gamebook/gamebook/internal/kernel/gonbdriver/shim/call"
	"github.com/gamebook/gamebook/internal/kernel/workspace"
)

//go:embed hook/hook.go
var hookSource []byte

// A cell cannot import an internal package, so an overlay shows the hook to the
// go command as a public package of the library.
const (
	hookSourceFile = "hook.go"
	hookPackage    = "cellhook"
	hookImportFile = "gamebook_hook.go"
	hookImport     = "package main\n\nimport _ \"" + workspace.Module + "/" + hookPackage + "\"\n"
)

// A builder makes the programs of cells.
type builder struct {
	k *Kernel

	mu       sync.Mutex // held for the whole of each call from gonb
	seeded   []string   // the settings that the module began with
	tooLarge bool       // finding the module's state costs more than it saves
	mayGet   bool       // gonb asked for "go get" in this cell
	current  *job       // the last build that gonb asked for
	ahead    lookahead

	index index
}

// A job is one build.
type job struct {
	module module
	env    []string
	verb   []string // "build", or "test -c"
	flags  []string // from %goflags
	source []byte
	plan   plan
	state  string // of the module; "" if unknown, or unless this is a plain "go build"
	dir    string // its own folder, which holds the program
}

func (j *job) program() string { return filepath.Join(j.dir, "cell") }

func (j *job) sourceFile() string {
	if j.verb[0] == "test" {
		return filepath.Join(j.module.dir, "main_test.go")
	}
	return filepath.Join(j.module.dir, "main.go")
}

func (j *job) remove() {
	if j != nil && j.dir != "" {
		_ = os.RemoveAll(j.dir) // or else when the kernel closes
	}
}

// allowGet answers "go get", which gonb runs before every build at the cost of
// a second and of the network. It is put off until a build asks for it.
func (b *builder) allowGet() call.Answer {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.mayGet = true
	return call.Answer{}
}

// build answers "go build" and "go test -c". What gonb finds at link is the
// shim, which will [builder.take] the real program.
func (b *builder) build(req call.Request, link string, verb, flags []string) call.Answer {
	b.mu.Lock()
	defer b.mu.Unlock()
	mayGet := b.mayGet
	b.mayGet = false
	b.current.remove()
	b.current = nil
	b.k.ws.MarkUsed()

	j := &job{module: readModule(req.Dir), verb: verb, flags: flags}
	j.env = j.module.env(req.Env)
	if getenv(j.env, "GOGC") == "" {
		j.env = setenv(j.env, "GOGC", "400") // the go command spends a fifth of its short life collecting
	}
	var err error
	if j.source, err = os.ReadFile(j.sourceFile()); err != nil {
		return refusal(err)
	}
	j.plan = planBuild(j.source, j.module)
	if verb[0] == "build" && len(flags) == 0 {
		j.state = b.state(j.module, j.env)
	} else {
		j.plan.inert = false
	}

	if b.ahead.rehearsing {
		b.foresee(j)
	} else if b.current = b.builtAhead(j); b.current == nil {
		b.current = j
		if answer := b.buildNow(j, mayGet); answer.Status != 0 {
			return answer
		}
	}
	_ = os.Remove(link) // usually gone already
	if err := os.Symlink(b.k.tool(workspace.Shim), link); err != nil {
		return refusal(err)
	}
	return call.Answer{}
}

// take returns the program that the shim at link stands for, or "" if there is
// nothing to run. It removes the link, lest a cell's own "go build" write
// through it.
func (b *builder) take(link string) string {
	b.mu.Lock()
	defer b.mu.Unlock()
	if strings.HasPrefix(link, b.k.dir) {
		_ = os.Remove(link)
	}
	if b.current == nil || b.current.plan.inert {
		return ""
	}
	return b.current.program()
}

var wantsGet = regexp.MustCompile(`no required module provides package|missing go\.sum entry|updates to go\.mod needed|cannot find module providing|replaced but not required`)

// buildNow builds the cell that is in the module's folder, and fetches the
// modules that it lacks if mayGet.
func (b *builder) buildNow(j *job, mayGet bool) call.Answer {
	if j.plan.hook { // a real file, since -cover does not see through overlays
		name := filepath.Join(j.module.dir, hookImportFile)
		if answer := writeAnswer(name, []byte(hookImport)); answer.Status != 0 {
			return answer
		}
		defer os.Remove(name)
	}
	answer := b.compileInPlace(j)
	if answer.Status == 0 || !mayGet || !wantsGet.MatchString(answer.Output) {
		return answer
	}
	if answer := b.get(j); answer.Status != 0 {
		return answer
	}
	j.state = ""
	return b.compileInPlace(j)
}

// compileInPlace compiles the cell that is in the module's folder, and does so
// again without the dot imports that it turns out not to use.
func (b *builder) compileInPlace(j *job) call.Answer {
	answer := b.compile(b.k.ctx, j, nil)
	source := blankDotImports(j.source, answer.Output)
	if bytes.Equal(source, j.source) {
		return answer
	}
	j.source = source
	if answer := writeAnswer(j.sourceFile(), source); answer.Status != 0 {
		return answer
	}
	return b.compile(b.k.ctx, j, nil)
}

var chatter = regexp.MustCompile(`(?m)^go: (downloading|finding|found) .*\n`)

// get adds the modules that a cell lacks to go.mod. If that fails, it tries
// the module cache alone, so that a notebook that has run once runs offline.
func (b *builder) get(j *job) call.Answer {
	args := []string{"list", "-mod=mod", "-deps", "-test"} // unlike go get, it looks for no upgrades
	if j.module.hasWork {
		args = []string{"get", "-t"}
	}
	answer := b.goTool(b.k.ctx, j, j.env, nil, args)
	if answer.Status == 0 {
		return answer
	}
	if cache, err := b.goOutput(b.k.ctx, j, j.env, nil, []string{"env", "GOMODCACHE"}); err == nil {
		proxy := url.URL{Scheme: "file", Path: strings.TrimSpace(cache) + "/cache/download"}
		env := append(slices.Clone(j.env), "GOSUMDB=off", "GOPROXY="+proxy.String())
		if b.goTool(b.k.ctx, j, env, nil, args).Status == 0 {
			return call.Answer{}
		}
	}
	answer.Output = chatter.ReplaceAllString(answer.Output, "")
	return answer
}

// compile builds the job's program. In overlay, a file of the module's folder
// maps to the content to build instead, or to nil to leave it out.
func (b *builder) compile(ctx context.Context, j *job, overlay map[string][]byte) call.Answer {
	if j.dir == "" {
		var err error
		if j.dir, err = os.MkdirTemp(b.k.dir, "build"); err != nil {
			return refusal(err)
		}
	}
	if j.ordinary() && b.compileDirectly(ctx, j, overlay) {
		return call.Answer{}
	}
	if j.plan.inert {
		if b.goTool(ctx, j, j.env, overlay, []string{"list", "-export"}).Status == 0 {
			return call.Answer{}
		}
		j.plan.inert = false // let go build say what is wrong
	}
	// Without symbols and DWARF, linking takes half the time. Traces need neither.
	args := slices.Concat(j.verb, []string{"-o", j.program(), "-ldflags=-s -w"})
	if j.verb[0] == "test" {
		args = append(args, "-vet=off") // vet cannot enter the hook's folder
	}
	return b.goTool(ctx, j, j.env, overlay, append(args, j.flags...))
}

// goTool runs the go command on the cell's package.
func (b *builder) goTool(ctx context.Context, j *job, env []string, overlay map[string][]byte, args []string) call.Answer {
	return verdict(b.goOutput(ctx, j, env, overlay, args))
}

func (b *builder) goOutput(ctx context.Context, j *job, env []string, overlay map[string][]byte, args []string) (string, error) {
	path, err := b.k.ws.Go()
	if err != nil {
		return "", err
	}
	if args[0] != "env" {
		overlayFile, err := b.writeOverlay(j, overlay)
		if err != nil {
			return "", err
		}
		args = slices.Insert(slices.Clone(args), 1, "-overlay", overlayFile)
	}
	return b.k.output(ctx, j.module.dir, env, path, args...)
}

func (b *builder) writeOverlay(j *job, files map[string][]byte) (string, error) {
	replace := map[string]string{filepath.Join(b.k.ws.Library(), hookPackage, hookSourceFile): b.k.file(hookSourceFile)}
	for name, content := range files {
		stand := ""
		if content != nil {
			stand = filepath.Join(j.dir, name)
			if err := os.WriteFile(stand, content, 0o600); err != nil {
				return "", err
			}
		}
		replace[filepath.Join(j.module.dir, name)] = stand
	}
	data, err := json.Marshal(struct{ Replace map[string]string }{replace})
	name := filepath.Join(j.dir, "overlay.json")
	if err = errors.Join(err, os.WriteFile(name, data, 0o600)); err != nil {
		return "", fmt.Errorf("preparing the build: %w", err)
	}
	return name, nil
}
