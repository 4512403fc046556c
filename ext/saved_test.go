package ext_test

import (
	"math"
	"strings"
	"testing"

	"cragwood/ext"
	"cragwood/internal/model/record"
	"cragwood/internal/tools/walkthrough"
	"cragwood/internal/tools/walkthrough/walktest"
)

func tally() ext.Extension {
	const words = ext.Saved[map[string]int]("tally.words")
	const total = ext.Saved[int]("tally.total")
	return oneVerb("tally", func(c *ext.Call) error {
		mine, all := words.Of(c.Player), total.Of(c.Player.Game())
		if c.Text != "" {
			if *mine == nil {
				*mine = map[string]int{}
			}
			(*mine)[c.Text]++
			*all++
		}
		// Get must see what this step has changed.
		c.Player.Tell("Yours: %v. All: %d.", *mine, total.Get(c.Player.Game()))
		return nil
	})
}

func TestSavedStateSurvivesACrashAndACopyover(t *testing.T) {
	t.Parallel()
	playWith(t, `
		player ann ranger
		player bob ranger
		ann> tally oak
		bob> tally ash
		crash
		ann> tally oak
		ann: Yours: map[oak:2]. All: 3.
		copyover
		bob> tally
		bob: Yours: map[ash:1]. All: 3.`, tally())
}

func TestReadingSavesNothing(t *testing.T) {
	t.Parallel()
	g := playWith(t, "player ann ranger\nann> tally", tally())
	if rows := g.Store.Saved().Tables; len(rows) > 0 {
		t.Errorf("saved %v", rows)
	}
}

func TestSavedStateIsKeptWhileItsExtensionIsAway(t *testing.T) {
	t.Parallel()
	g := playWith(t, "player ann ranger\nann> tally oak", tally())
	restart := func(extensions ...ext.Extension) {
		store := g.Store
		g = walkthrough.NewGameWith(walktest.Load(t, nil), compiled(t, extensions...), 1)
		g.Store = store
		g.Crash()
		g.Connect("ann")
	}
	restart()
	if got := says(g, "ann", "tally;brief on;quit"); !strings.Contains(got, "no command") {
		t.Errorf("without the extension: %s", got)
	}
	restart(tally())
	if got := says(g, "ann", "tally"); got != "Yours: map[oak:1]. All: 1." {
		t.Errorf("with it back: %s", got)
	}
}

func TestARowFollowsItsAuthorAndGoesWithItsOwner(t *testing.T) {
	t.Parallel()
	g := playWith(t, `
		admin ann ranger
		player bob ranger
		bob> mail ann First.
		ann> mail bob Second.
		ann> rename bob Rob
		crash
		ann> mail reply 1 Third.
		ann: Your letter to Rob is sent.
		ann> delete rob confirm
		crash
		ann> mail reply 1 Fourth.
		ann: That is from Rob, who can't be written to.`)
	if rows := g.Store.Saved().Tables; len(rows) != 1 || rows[0].RowKey != (record.RowKey{Owner: 1, Name: "mail.letters", ID: 1}) {
		t.Errorf("the rows are %v, want only Ann's letter", rows)
	}
}

func TestStateThatWouldBeLostIsLoud(t *testing.T) {
	t.Parallel()
	type catch struct {
		Best struct{ kilos int } //nolint:unused // it is the mistake
	}
	failsWith(t, "catch.Best.kilos is unexported", func(c *ext.Call) error {
		ext.Saved[catch]("slip.catch").Of(c.Player)
		return nil
	})
	failsWith(t, "is used both as *int and as *string", func(c *ext.Call) error {
		ext.Saved[int]("slip.twice").Of(c.Player)
		ext.Saved[string]("slip.twice").Of(c.Player)
		return nil
	})
	failsWith(t, `"slip.ratio" cannot be saved`, func(c *ext.Call) error {
		*ext.Saved[float64]("slip.ratio").Of(c.Player) = math.NaN()
		return nil
	})
}
