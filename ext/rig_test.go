package ext_test

import (
	"fmt"
	"strings"
	"testing"

	"cragwood/ext"
	"cragwood/internal/feature"
	"cragwood/internal/game/plugin"
	"cragwood/internal/tools/walkthrough"
	"cragwood/internal/tools/walkthrough/walktest"
)

func compiled(t *testing.T, extensions ...ext.Extension) *plugin.Set {
	t.Helper()
	set, err := feature.With(extensions...)
	if err != nil {
		t.Fatal(err)
	}
	return set
}

// playWith plays a walk-through in a world of one room, and checks that all was saved.
func playWith(t *testing.T, script string, extensions ...ext.Extension) *walkthrough.Game {
	t.Helper()
	g := walkthrough.NewGameWith(walktest.Load(t, nil), compiled(t, extensions...), 1)
	if err := carryOn(g, script); err != nil {
		t.Fatal(err)
	}
	walktest.CheckSaved(t, g)
	return g
}

func carryOn(g *walkthrough.Game, script string) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v", cause)
		}
	}()
	parsed, err := walkthrough.Parse("script", script)
	if err != nil {
		return err
	}
	return parsed.Play(g, &strings.Builder{})
}

func oneVerb(name string, run func(*ext.Call) error) ext.Extension {
	return ext.Extension{Name: name, Verbs: []ext.Verb{{Name: name, Help: "For a test.", Run: run}}}
}

// failsWith checks that a verb's one use fails a walk-through, and names the cause.
func failsWith(t *testing.T, cause string, run func(*ext.Call) error) {
	t.Helper()
	g := walkthrough.NewGameWith(walktest.Load(t, nil), compiled(t, oneVerb("slip", run)), 1)
	if err := carryOn(g, "player ann ranger\nann> slip\nwait 1s"); err == nil || !strings.Contains(err.Error(), cause) {
		t.Errorf("got %v, want an error that says %q", err, cause)
	}
}

// says is what a character reads on typing a line.
func says(g *walkthrough.Game, who, line string) string {
	g.Read(who)
	g.Type(who, line)
	return strings.Join(g.Read(who), "\n")
}
