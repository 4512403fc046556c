package oak

import (
	"fmt"
	"math"
	"slices"
	"time"

	"cragwood/ext"
)

const beat = time.Second

// battle is a raid that is being fought.
type battle struct {
	// Wave counts those that have come. Next is how long until the next does, or after the last, until the raiders give up.
	Wave int           `json:"wave"`
	Next time.Duration `json:"next"`
	// Players is how many the latest wave was made for. The defence is that many times as strong as one player's.
	Players int `json:"players"`
	// Defence is the percentage that is left.
	Defence float64  `json:"defence"`
	Raiders []raider `json:"raiders"`
}

// raider has a copy of its orders, so that a reload cannot change a wave that has come.
type raider struct {
	Handle ext.NPCHandle `json:"handle"`
	To     ext.RoomID    `json:"to"`
	Harm   float64       `json:"harm"`
	Level  int           `json:"level"`
	Coin   int           `json:"coin"`
}

// levels has a skill for each player whom a wave is made for. Short of a quorum, one who is in the game but has not
// come counts too, as the weakest who has. So a raid wants company, and those who stay away cannot make it hopeless.
func (c cause) levels() []int {
	var present, absent []int
	for _, p := range c.ready() {
		if c.onWalls(p) {
			present = append(present, p.Prowess())
		} else {
			absent = append(absent, p.Prowess())
		}
	}
	switch {
	case len(present)+len(absent) == 0:
		return []int{c.rules.LeastSkill}
	case len(present) == 0:
		return []int{slices.Min(absent)}
	case len(absent) > 0 && len(present) < c.rules.Quorum:
		present = append(present, slices.Min(present))
	}
	return present[:min(len(present), c.rules.Most)]
}

// advance brings on the next wave.
func (c cause) advance(b battle) {
	w, levels := c.Raid.Waves[b.Wave], c.levels()
	b.Wave, b.Next, b.Players = b.Wave+1, w.Lasts, len(levels)
	c.game.Announce(ext.Warning.Paint(fmt.Sprintf("Wave %d of %d. %s", b.Wave, len(c.Raid.Waves), prose(w.News))))
	for _, band := range w.Raiders {
		b.Raiders = append(b.Raiders, c.spawn(band, levels)...)
	}
	fighting.Set(c.game, beat, b)
}

func (c cause) spawn(b band, levels []int) (raiders []raider) {
	// They leave by themselves if the feature is turned off in mid-raid.
	var stays time.Duration
	for _, w := range c.Raid.Waves {
		stays += w.Lasts + c.rules.Lull
	}
	coin := b.Coin
	if b.Leader {
		sum := 0
		for _, level := range levels {
			sum += level
		}
		coin, levels = coin*len(levels), []int{sum / len(levels)}
	} else {
		levels = slices.Repeat(levels, b.Each)
	}
	for i, level := range levels {
		room, _ := c.game.Room(b.From[i%len(b.From)]) // the loader has checked both ids
		above := level - c.Raid.Level
		npc, _ := room.SpawnVariant(b.NPC, stays, ext.Variant{Shift: above, Health: above, Stats: ext.Stats{"attack": above}})
		raiders = append(raiders, raider{Handle: npc.Handle(), To: b.To, Harm: b.Harm, Level: level, Coin: coin})
	}
	return raiders
}

// pulse is one beat of a battle.
func pulse(game ext.Game, b battle) {
	c, found := causeOf(game)
	if !found {
		b.disband(game)
		return
	}
	before := len(b.Raiders)
	b.Raiders = slices.DeleteFunc(b.Raiders, func(r raider) bool {
		_, alive := game.NPC(r.Handle)
		return !alive
	})
	c.strike(&b, c.drive(b))
	b.Next -= beat
	last := b.Wave >= len(c.Raid.Waves)
	switch {
	case b.Defence <= 0:
		c.conclude(b, false)
	case last && (b.Next <= 0 || len(b.Raiders) == 0):
		c.conclude(b, true)
	case b.Next <= 0:
		c.advance(b)
	default:
		if before > 0 && len(b.Raiders) == 0 {
			b.Next = c.rules.Lull
			c.tellWalls(ext.Good.Paint("The wave is beaten.") + " " + c.defenceNews(b) + " The next comes in " + roughly(b.Next) + ".")
		}
		fighting.Set(game, beat, b)
	}
}

// drive sends the raiders on, and adds up the harm of those who have arrived and are let alone.
func (c cause) drive(b battle) (harm float64) {
	for _, r := range b.Raiders {
		npc, _ := c.game.NPC(r.Handle)
		to, exists := c.game.Room(r.To)
		if !exists {
			continue
		}
		npc.March(to)
		if room, _ := npc.Room(); room == to && len(to.Players()) == 0 {
			harm += r.Harm
		}
	}
	return harm
}

// strike takes from the defence, and tells the walls of the first harm and of each further tenth.
func (c cause) strike(b *battle, harm float64) {
	const step = 10
	before := b.Defence
	b.Defence -= harm / float64(b.Players)
	if b.Defence > 0 && math.Floor(b.Defence/step) < math.Floor(before/step) {
		c.tellWalls(ext.Warning.Paint(ext.Capitalise(c.Raid.Defence) + " is giving way! It is down to " + b.percent() + "."))
	}
}

// percent is 100 only while the defence is whole, and 0 only once it is down.
func (b battle) percent() string {
	shown := max(0, math.Ceil(b.Defence))
	if b.Defence < 100 {
		shown = min(shown, 99)
	}
	return fmt.Sprintf("%.0f%%", shown)
}

func (c cause) defenceNews(b battle) string {
	return ext.Capitalise(c.Raid.Defence) + " stands at " + b.percent() + "."
}

func (c cause) tellWalls(line string) {
	for _, p := range c.game.Players() {
		if c.onWalls(p) {
			p.Tell("%s", line)
		}
	}
}

// countFall makes a death cost something, or it would be the quickest way to heal.
func countFall(e ext.Died) {
	b, on := fighting.Running(e.Player.Game())
	if !on {
		return
	}
	if c, found := causeOf(e.Player.Game()); found && e.Room.Area() == c.area && c.fit(e.Player) && !e.Player.Idle() {
		c.tellWalls(e.Player.Name() + " has fallen, and the raiders take heart.")
		c.strike(&b, c.Raid.Fall)
		fighting.Set(c.game, beat, b)
	}
}

func (b battle) disband(game ext.Game) {
	fighting.Stop(game)
	for _, r := range b.Raiders {
		if npc, alive := game.NPC(r.Handle); alive {
			npc.Remove()
		}
	}
}

func (c cause) outcome(held bool) outcome {
	if held {
		return c.Raid.Won
	}
	return c.Raid.Lost
}

func (c cause) conclude(b battle, held bool) {
	style := ext.Warning
	if held {
		style = ext.Good
	}
	c.announce(style, c.outcome(held).News)
	if s := c.standing(); s.Given >= c.full() {
		c.newSeason(c.outcome(held).Keeps)
		c.announce(style, fmt.Sprintf("Season %d begins, with %s %s.", s.Season+1, c.Name, c.Stages[c.stageAt(s.Given)].Name))
	}
	c.end(b, held)
}

// end closes a raid, however it went, and pays for it. All of that is one step, so a crash leaves it either over or still to come.
func (c cause) end(b battle, held bool) {
	b.disband(c.game)
	c.record(held)
	for _, p := range c.game.Players() {
		c.settle(p)
	}
	c.standing().NextRaid = c.game.Now().Add(c.rules.Rest)
	c.muster()
}
