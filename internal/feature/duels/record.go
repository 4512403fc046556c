package duels

import (
	"fmt"
	"slices"
	"time"

	"cragwood/ext"
)

const records = ext.Saved[record]("duels.record")

// mostLately is how many wins can count within one span of the rule "rematch".
const mostLately = 50

type record struct {
	Wins   int       `json:"wins"`
	Lately []victory `json:"lately,omitempty"`
}

type victory struct {
	Over ext.PlayerID `json:"over"`
	At   time.Time    `json:"at"`
}

// win counts a win, unless it is one that a second character could hand over at will.
func win(winner, loser ext.Player) {
	r, now, own := rules.Of(winner.Game()), winner.Game().Now(), records.Of(winner)
	own.Lately = slices.DeleteFunc(own.Lately, func(v victory) bool { return now.Sub(v.At) >= r.Rematch })
	needed := max(r.Seasoned, winner.Prowess()-r.Gap)
	winner.Explain("duel", fmt.Sprintf("the loser's skill is %d, and needs %d (the greater of %d and your %d - %d)", loser.Prowess(), needed, r.Seasoned, winner.Prowess(), r.Gap))
	switch {
	case loser.Prowess() < needed:
		winner.Tell("That one is for practice. A win counts over someone with a weapon skill of %d.", needed)
	case slices.ContainsFunc(own.Lately, func(v victory) bool { return v.Over == loser.ID() }):
		winner.Tell("That one is for practice, since you have beaten %s lately.", loser.Name())
	case len(own.Lately) >= mostLately:
		winner.Tell("That one is for practice, since you have won so many lately.")
	default:
		own.Wins++
		own.Lately = append(own.Lately, victory{Over: loser.ID(), At: now})
		winner.Tell("%s", ext.Good.Paint("You have now won "+ext.Count(own.Wins, "duel")+"."))
		winner.Did("duel-win")
	}
}

func showWins(e ext.Shown) {
	if wins := records.Get(e.Player).Wins; wins > 0 {
		e.Line("Winner of " + ext.Count(wins, "duel") + ".")
	}
}
