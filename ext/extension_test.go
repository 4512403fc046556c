package ext_test

import (
	"errors"
	"strings"
	"testing"

	"cragwood/ext"
)

func echoes(line string) func(*ext.Call) error {
	return func(c *ext.Call) error {
		c.Player.Tell("%s", line)
		return nil
	}
}

func TestABadExtensionIsNamed(t *testing.T) {
	t.Parallel()
	fish := oneVerb("fish", echoes("Splash."))
	with := func(v ext.Verb) []ext.Extension { return []ext.Extension{fish, {Name: "nets", Verbs: []ext.Verb{v}}} }
	for want, extensions := range map[string][]ext.Extension{
		"its Name must be":            {{Name: "Fly fishing"}},
		"another has the same name":   {fish, {Name: "fish"}},
		"it has no Help":              with(ext.Verb{Name: "net", Run: echoes("")}),
		"it has no Run":               with(ext.Verb{Name: "net", Help: "Cast it."}),
		`"cast net" is not one word`:  with(ext.Verb{Name: "cast net"}),
		`net cannot answer to "fish"`: with(ext.Verb{Name: "net", Synonyms: []string{"fish"}, Help: "Cast it.", Run: echoes("")}),
	} {
		if _, err := ext.Compile(extensions...); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error that says %s", err, want)
		}
	}
}

func TestAVerbRanksLastAndHasHelp(t *testing.T) {
	t.Parallel()
	playWith(t, `
		player ann ranger
		ann> ba
		ann! Wrapped.
		ann> band
		ann: Wrapped.
		ann> help bandage
		ann: For a test.
		ann> commands
		ann: Bandage: bandage`, oneVerb("bandage", echoes("Wrapped.")))
}

func TestAStaffVerbIsHiddenAndAudited(t *testing.T) {
	t.Parallel()
	e := oneVerb("restock", echoes("Restocked."))
	e.Verbs[0].Role = ext.Moderator
	g := playWith(t, `
		player bob ranger
		admin ann ranger
		bob> restock
		bob: There is no command
		ann> restock pond
		ann: Restocked.
		ann> wizhelp
		ann: restock`, e)
	if first := g.Store.Audit[0]; first.By != "Ann" || first.Command != "restock pond" {
		t.Errorf("the audit log has %v", g.Store.Audit)
	}
}

func TestAnExtensionReplacesAVerbOrAStockFeature(t *testing.T) {
	t.Parallel()
	playWith(t, `
		player ann ranger
		ann> sc
		ann: No figures here.
		ann> read 1
		ann: There is no command "board"
		ann> mail
		ann: There is no command "mail"`, oneVerb("score", echoes("No figures here.")), ext.Extension{Name: "mail"})
}

func TestAnErrorThatIsNoRefusalIsLogged(t *testing.T) {
	t.Parallel()
	failsWith(t, "the verb slip failed: out of bait", func(*ext.Call) error { return errors.New("out of bait") })
}
