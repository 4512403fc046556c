package ext_test

import (
	"strings"
	"testing"

	"cragwood/ext"
	"cragwood/internal/content/contenttest"
	"cragwood/internal/content/lint"
)

func TestCheckSeesTheWholeWorld(t *testing.T) {
	t.Parallel()
	type toll struct {
		Coin int `yaml:"coin" short:"true" required:"true"`
	}
	const (
		tolls   = ext.RoomKey[[]toll]("tolls")
		section = ext.RuleKey[struct{}]("turnpike")
		area    = "area: a\nrooms:\n  r: {name: R, exits: {west: haven:square}, tolls: [1, -2]}\n"
	)
	careful := func(s ext.Survey) {
		for room, list := range tolls.Rooms(s.Game()) {
			s.Warn(&list[0], "%s is cheap", room.Name())
			s.Allow(ext.Exchange{At: &list[1], Name: "the toll", Coin: list[1].Coin})
		}
	}
	for name, c := range map[string]struct {
		check func(ext.Survey)
		rules string
		want  []string
	}{
		"on":     {careful, "turnpike: {}", []string{"a.yaml:3:53: warning: R is cheap", "a.yaml:3:56: warning: players can make coin from nothing: the toll"}},
		"off":    {careful, "turn_off: []", nil},
		"faulty": {func(ext.Survey) { panic("oops") }, "turnpike: {}", []string{"the Check of the extension turnpike failed: oops"}},
	} {
		source := contenttest.Source(t, map[string]string{"areas/a.yaml": area, "rules/a.yaml": c.rules})
		source.Vocabulary = compiled(t, ext.Extension{Name: "turnpike", Keys: []ext.Key{tolls, section}, Needs: section, Check: c.check}).Vocabulary
		_, problems := lint.Load(source)
		if len(problems) != len(c.want) {
			t.Fatalf("%s: got\n%s", name, problems)
		}
		for i, want := range c.want {
			if !strings.Contains(problems[i].String(), want) {
				t.Errorf("%s: got %q, want %q", name, problems[i], want)
			}
		}
	}
}

func TestMakeDoesAllOrNothing(t *testing.T) {
	t.Parallel()
	playWith(t, `player ann ranger
ann>> load gear:chalk
ann> cheat
ann: You must have the lump of chalk in your pack.
ann> glut
ann: no free quickslot
ann> inventory
ann: chalk
ann! acorn
ann> bake
ann> inventory
ann: acorn
ann! chalk`,
		oneVerb("cheat", func(c *ext.Call) error {
			chalk := c.Player.Carried("gear:chalk")
			return c.Player.Make([]ext.ItemID{"gear:acorn"}, append(chalk, chalk...), "baked")
		}),
		oneVerb("glut", func(c *ext.Call) error {
			return c.Player.Make([]ext.ItemID{"gear:acorn", "gear:acorn", "gear:acorn"}, c.Player.Carried("gear:chalk"), "baked")
		}),
		oneVerb("bake", func(c *ext.Call) error {
			return c.Player.Make([]ext.ItemID{"gear:acorn"}, c.Player.Carried("gear:chalk"), "baked")
		}))
}
