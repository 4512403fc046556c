package climbing_test

import (
	"regexp"
	"strconv"
	"strings"
	"testing"

	"cragwood/climbing"
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/internal/tools/walkthrough"
	"cragwood/internal/tools/walkthrough/walktest"
)

func torGame(t *testing.T) (*walkthrough.Game, *entity.Creature) {
	t.Helper()
	game := walkthrough.NewGame(walktest.Load(t, walktest.SharedFiles(t, "testdata")), 1)
	return game, game.Create("ann", "tester")
}

func TestTheOddsOfARouteAreWhatHappens(t *testing.T) {
	t.Parallel()
	game, ann := torGame(t)
	w := game.World()
	foot, top := w.Room("tor:foot"), w.Room("tor:top")
	reset := func() {
		ann.Place(foot)
		ann.SetSkill(def.RockClimbing, 24)
		ann.SetSkill(def.Points, 20)
		ann.Restore()
	}
	reset()
	survey, _ := climbing.Survey(ann, false)
	told := regexp.MustCompile(`up, up, up.*\n.*through (\d+)%, falls (\d+)%`).FindStringSubmatch(text.Plain(survey))
	if told == nil {
		t.Fatalf("no odds in %s", survey)
	}
	var through, fell walktest.Frequency
	for range 3000 {
		for reset(); ann.Room == foot; _ = climbing.Climb(ann, def.Up) {
			reset()
		}
		for ann.Room.Def.Cling {
			if _, cost := climbing.Odds(ann, ann.Room.Exits[def.Up]); ann.GP() < cost {
				break
			}
			_ = climbing.Climb(ann, def.Up)
		}
		through.Note(ann.Room == top)
		fell.Note(ann.Room == foot)
		game.Wait(def.Tick)
	}
	for i, happened := range []*walktest.Frequency{&through, &fell} {
		percent, _ := strconv.ParseFloat(told[i+1], 64)
		happened.Expect(t, []string{"through", "fell"}[i], percent+0.5) // what is told is rounded down
	}
}

func TestABookStaysShort(t *testing.T) {
	t.Parallel()
	game, _ := torGame(t)
	for i := range 26 {
		name := "Climber" + string(rune('a'+i))
		game.Create(name, "tester")
		for _, line := range []string{"setstat me rock 100", "goto tor:foot", "climb northeast"} {
			game.TypeAsAdmin(name, line)
		}
		game.Wait(def.Ticks(20+(i+20)%26) * def.Tick)
		game.TypeAsAdmin(name, "climb northwest")
	}
	w := game.World()
	if got, want := len(w.Tables().Rows("climbing.books")), 1+2*w.Rules.Climbing.Book; got != want {
		t.Errorf("the book has %d rows, want %d", got, want)
	}
	book := text.Plain(climbing.Book(w.Online[0], w.Room("tor:foot")))
	for _, want := range []string{"First ascent:\n  Climbera,", "Fastest:\n  Climberg,", "Latest:\n  Climberz,"} {
		if !strings.Contains(book, want) {
			t.Errorf("no %q in:\n%s", want, book)
		}
	}
}
