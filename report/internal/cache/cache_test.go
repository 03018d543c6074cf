package cache

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"
)

func put(t *testing.T, s Store, name string, data []byte) {
	t.Helper()
	if err := s.Put(NewKey(name), data); err != nil {
		t.Error(err)
	}
}

func TestKeysKeepPartsApart(t *testing.T) {
	if NewKey("ab", "c") == NewKey("a", "bc") || NewKey("a") == NewKey("a", "") {
		t.Error("different lists have one key")
	}
}

func TestDamageIsAMiss(t *testing.T) {
	s := Store{Dir: filepath.Join(t.TempDir(), "new"), Limit: 1 << 20}
	key := NewKey("a")
	put(t, s, "a", []byte("outputs"))
	put(t, s, "b", []byte("others"))
	if got, ok := s.Get(key); !ok || string(got) != "outputs" {
		t.Fatalf("got %q, %v", got, ok)
	}
	sound, _ := os.ReadFile(s.path(key))
	another, _ := os.ReadFile(s.path(NewKey("b")))
	damaged := [][]byte{another, append(bytes.Clone(sound), 0)}
	for i := range sound {
		flipped := bytes.Clone(sound)
		flipped[i] ^= 1
		damaged = append(damaged, sound[:i], flipped)
	}
	for _, file := range damaged {
		if err := os.WriteFile(s.path(key), file, 0o600); err != nil {
			t.Fatal(err)
		}
		if got, ok := s.Get(key); ok {
			t.Fatalf("the file %q gave %q", file, got)
		}
	}
	put(t, s, "a", []byte("again"))
	if got, _ := s.Get(key); string(got) != "again" {
		t.Errorf("after a repair got %q", got)
	}
}

func TestTheLeastRecentlyUsedGo(t *testing.T) {
	s := Store{Dir: t.TempDir(), Limit: 3 * blockSize}
	age := func(path string, hours int) {
		then := time.Now().Add(-time.Duration(hours) * time.Hour)
		if err := os.Chtimes(path, then, then); err != nil {
			t.Fatal(err)
		}
	}
	leftover := filepath.Join(s.Dir, ".gamebook-KILLED.tmp")
	if err := os.WriteFile(leftover, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	age(leftover, 9)
	for i, name := range []string{"a", "b", "c"} {
		put(t, s, name, nil)
		age(s.path(NewKey(name)), 3-i)
	}
	s.Get(NewKey("a"))
	put(t, s, "d", nil)
	if err := s.Put(NewKey("huge"), make([]byte, s.Limit)); err == nil {
		t.Error("an entry past the limit was taken")
	}
	for name, want := range map[string]bool{"a": true, "b": false, "c": true, "d": true, "huge": false} {
		if _, ok := s.Get(NewKey(name)); ok != want {
			t.Errorf("%s is kept: %v, want %v", name, ok, want)
		}
	}
	if _, err := os.Stat(leftover); err == nil {
		t.Error("a killed writer's file stays")
	}
}

func TestWritersAtOnce(t *testing.T) {
	s := Store{Dir: t.TempDir(), Limit: 250_000}
	var writers sync.WaitGroup
	for w := range 4 {
		writers.Go(func() {
			for i := range 30 {
				name := fmt.Sprint((w + i) % 3)
				want := bytes.Repeat([]byte(name), 100_000)
				put(t, s, name, want)
				if got, ok := s.Get(NewKey(name)); ok && !bytes.Equal(got, want) {
					t.Errorf("entry %s is mixed up", name)
				}
			}
		})
	}
	writers.Wait()
}
