package outdir

import (
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// TestMain serves as the process that dies: it exits at a rename, with no clean-up.
func TestMain(m *testing.M) {
	step, err := strconv.Atoi(os.Getenv("DIE_AT_RENAME"))
	if err != nil {
		m.Run()
		return
	}
	atRename(step, func(string, string) error {
		os.Exit(9)
		return nil
	})
	bigChange.InUse = os.Getenv("IN_USE") == "true"
	if _, err := update(os.Getenv("FOLDER"), bigChange); err != nil {
		fmt.Println(err)
	}
}

// dieAtEachStep calls check with what a process leaves that dies at each rename.
func dieAtEachStep(t *testing.T, inUse bool, check func(dir string)) {
	for step := 0; ; step++ {
		dir := folderBefore(t)
		cmd := exec.Command(os.Args[0])
		cmd.Env = append(os.Environ(), fmt.Sprint("DIE_AT_RENAME=", step), fmt.Sprint("IN_USE=", inUse), "FOLDER="+dir)
		if cmd.Run() == nil {
			expect(t, dir, after)
			return
		}
		check(dir)
	}
}

func TestAKillLeavesTheOldSet(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only Linux has a stand-in")
	}
	dieAtEachStep(t, false, func(dir string) {
		expect(t, dir, before)
		result, err := update(dir, bigChange)
		must(t, err)
		expect(t, dir, after)
		if beside, _ := os.ReadDir(filepath.Dir(dir)); len(beside) != 1 || len(result.Notes) != 1 {
			t.Errorf("the next run says %v, and leaves %v", result.Notes, beside)
		}
	})
}

func TestAKillWithoutAStandInMixesNothing(t *testing.T) {
	dieAtEachStep(t, true, func(dir string) {
		now := visible(t, dir)
		current := []string{now["page"], now["sub/1"], now["sub/2"], now["extra"]}
		if slices.Contains(current, "old") && slices.Contains(current, "new") {
			t.Errorf("old and new are mixed: %v", now)
		}
		if !maps.Equal(now, before) {
			expect(t, filepath.Join(dir, "earlier-1"), oldSet)
		}
		if notes := write(t, dir, newSet); strings.Count(notes, "is now") > 1 {
			t.Errorf("the next run takes our files for the user's: %s", notes)
		}
	})
}

func TestAFileSavedDuringAChangeIsKept(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only Linux has a stand-in")
	}
	defer func() { rename = os.Rename }()
	dir := folderBefore(t)
	original, err := os.Stat(dir)
	must(t, err)
	atRename(0, func(from, to string) error {
		put(t, dir, files{"late": "mine"})
		return os.Rename(from, to)
	})
	result, err := update(dir, bigChange)
	must(t, err)
	if visible(t, dir)["recovered-1/late"] != "mine" || !strings.Contains(fmt.Sprint(result.Notes), "recovered-1") {
		t.Errorf("it says %v, and holds %v", result.Notes, visible(t, dir))
	}
	if now, err := os.Stat(dir); err != nil || !os.SameFile(original, now) {
		t.Error("the folder is not the one that a shell may have open")
	}
}
