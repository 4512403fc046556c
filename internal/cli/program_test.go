package cli

import (
	"errors"
	"fmt"
	"strings"
	"sync/atomic"
	"testing"
	"testing/fstest"

	"cragwood/ext"
	"cragwood/internal/content/contenttest"
)

func verb(name string, run func(*ext.Call) error) ext.Extension {
	return ext.Extension{Name: name, Verbs: []ext.Verb{{Name: name, Help: "A test.", Run: run}}}
}

func shipping(name string, files map[string]string) ext.Extension {
	fsys := fstest.MapFS{}
	for path, data := range files {
		fsys[path] = &fstest.MapFile{Data: []byte(data)}
	}
	return ext.Extension{Name: name, Files: fsys}
}

func TestFaultyExtensionsAreRefused(t *testing.T) {
	t.Parallel()
	pond := map[string]string{"areas/pond.yaml": ""}
	for want, extensions := range map[string][]ext.Extension{
		`the extension "fish": the verb "fish": it has no Run`:     {verb("fish", nil)},
		`the extension "a": one of its Hooks or Keys is nil`:       {{Name: "a", Hooks: []ext.Hook{ext.On(func(ext.Started) {}), nil}}},
		`the extension "a": its Files have nothing in areas/`:      {shipping("a", map[string]string{"files/areas/pond.yaml": ""})},
		`the extensions "a" and "b" both have the file areas/pond`: {shipping("a", pond), shipping("b", pond)},
	} {
		if _, err := NewProgram(contenttest.Stock(), extensions...); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestEveryToolHasTheExtensions(t *testing.T) {
	t.Parallel()
	pond := shipping("pond", map[string]string{
		"areas/pond.yaml":        "area: pond\nrooms: {bank: {name: The bank, npcs: [goose], exits: {up: {to: 'haven:square', one_way: true}}}}\nnpcs: {goose: {name: a goose}}\n",
		"areas/pond-paddle.walk": "player ann ranger\nann> paddle\nann: Splash.\n",
	})
	paddle := verb("paddle", func(c *ext.Call) error { c.Player.Tell("Splash."); return nil })
	var kills atomic.Int32
	pond.Hooks = []ext.Hook{ext.On(func(ext.Killed) { kills.Add(1) })}
	b := newBuilder(t, t.TempDir(), pond, paddle)
	b.expect("version", 0, "extensions: pond, paddle")
	b.expect("check DIR", 0, "nothing leads to the area pond")
	b.expect("map pond --dir DIR", 0, "The bank")
	b.expect("test DIR --only pond", 0, "ok    built-in/areas/pond-paddle.walk")
	b.expect("init DIR", 0)
	b.expect("test DIR --only pond", 0, "ok    DIR/areas/pond-paddle.walk")

	b.expect("sim fighter pond:goose -n 3 --dir DIR", 0, "won 100.0%")
	if kills.Load() != 3 {
		t.Errorf("the hook saw %d of the simulation's 3 kills", kills.Load())
	}
}

func TestAPanicFailsItsWalkThroughAlone(t *testing.T) {
	t.Parallel()
	b := newBuilder(t, t.TempDir(), verb("conjure", func(*ext.Call) error { panic("a rabbit") }))
	b.write("areas/a.walk", "player ann ranger\nann> conjure\n")
	b.write("areas/b.walk", "player ann ranger\n")
	b.expect("test DIR", 1, "FAIL  DIR/areas/a.walk\nDIR/areas/a.walk:2: the game panicked: a rabbit\n", "program_test.go", "1 passed, 1 failed")
}

func TestRandomPlayFindsAnExtensionsFaults(t *testing.T) {
	t.Parallel()
	uses := 0
	for want, run := range map[string]func(*ext.Call) error{
		"the game panicked: a rabbit": func(*ext.Call) error { panic("a rabbit") },
		"no hat":                      func(*ext.Call) error { return errors.New("no hat") },
		"is state kept in a variable": func(c *ext.Call) error { uses++; c.Player.Tell("%d", uses); return nil },
	} {
		b := newBuilder(t, t.TempDir(), verb("conjure", run))
		b.expect("test DIR --random 1 --seed 7", 1, "FAIL  seed 7", "> conjure", want, `To repeat it: mud test "DIR" --random 1 --seed 7`)
	}
}

func TestRandomPlayLetsAnExtensionMakeCoinAndItems(t *testing.T) {
	t.Parallel()
	const conjured = ext.Saved[int]("conjure.times")
	b := newBuilder(t, t.TempDir(), verb("conjure", func(c *ext.Call) error {
		*conjured.Of(c.Player)++
		if rope, err := c.Carried("rope"); err == nil {
			rope.Destroy("vanished")
			return c.Player.Pay(c.Player.Game().Dice().IntN(9000)-1000, "a trick")
		}
		_, err := c.Player.Give("gear:rope", fmt.Sprint("trick number ", *conjured.Of(c.Player)))
		return err
	}))
	b.expect("test DIR --random 1", 0, "ok    seed 1", "Played 1 random game: 1 passed")
	b.expect("test DIR --random 1 -v", 2, "do not go with --random")
}

func TestSimulationsInAGameOfOneClass(t *testing.T) {
	t.Parallel()
	b := newBuilder(t, t.TempDir())
	b.expect("init --bare DIR", 0)
	b.expect("sim -n 3 --dir DIR", 0, "novice against novice")
	b.expect("sim classes --dir DIR", 1, "only one class")
}
