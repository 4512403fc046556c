package oak

import (
	"fmt"
	"math"
	"slices"

	"cragwood/ext"
)

// part is what a character has done in a raid and not yet been paid for.
type part struct {
	// Raid is how many had ended when they did it.
	Raid  int     `json:"raid"`
	Kills int     `json:"kills"`
	Coin  float64 `json:"coin"`
}

const (
	parts = ext.Saved[part]("oak.part")
	// victories has the numbers of the latest raids that were won, for those who left before the end.
	victories     = ext.Saved[[]int]("oak.victories")
	mostVictories = 500
)

// creditKill counts a raider at the lower of its level and the player's, so a veteran's raid does not enrich a novice.
func creditKill(e ext.Killed) {
	me := e.Player
	b, on := fighting.Running(me.Game())
	i := slices.IndexFunc(b.Raiders, func(r raider) bool { return r.Handle == e.NPC.Handle() })
	if !on || i < 0 || !e.Earned || me.Idle() {
		return
	}
	c, found := causeOf(me.Game())
	if !found || !c.fit(me) {
		return
	}
	c.settle(me)
	r, own := b.Raiders[i], parts.Of(me)
	level := min(r.Level, me.Prowess())
	coin := float64(r.Coin) * e.Share * math.Pow(float64(level)/float64(c.Raid.Level), c.rules.Growth)
	*own = part{Raid: c.standing().Raids, Kills: own.Kills + 1, Coin: own.Coin + coin}
	me.Explain("raid", fmt.Sprintf("%.1f toward your pay (%d x share %.2f x (skill %d / %d) ^ %g)", coin, r.Coin, e.Share, level, c.Raid.Level, c.rules.Growth))
}

func (c cause) record(held bool) {
	s, won := c.standing(), victories.Of(c.game)
	if held {
		*won = append((*won)[max(0, len(*won)+1-mostVictories):], s.Raids)
	}
	s.Raids++
}

// settle pays a player for their part in a raid that is over. One who is not connected is paid on coming back.
func (c cause) settle(me ext.Player) {
	own := *parts.Of(me)
	if own.Kills == 0 || own.Raid == c.standing().Raids || !me.Connected() {
		return
	}
	*parts.Of(me) = part{}
	held := slices.Contains(*victories.Of(c.game), own.Raid)
	result := c.outcome(held)
	coin := int(math.Round(own.Coin * result.Pays / 100))
	_ = me.Pay(coin, "a part in a raid") // only a charge can be refused
	me.Tell("For your part in %s in the raid, you are paid %s.", ext.Count(own.Kills, "kill"), c.game.Money(coin))
	me.Explain("raid", fmt.Sprintf("%d paid (%.1f x %g%%)", coin, own.Coin, result.Pays))
	me.Do(c.area, result.Do)
	me.Did("raid")
	if held {
		me.Did("raid-won")
	}
}
