// Package weather tells players what the sky is doing and is about to do, and brings in the tide.
// The weather itself follows from the clock, in def.Rules.WeatherAt, and each rule that it touches asks the room for it.
package weather

import (
	"slices"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/rooms"
)

// Beat is run on each heartbeat. It looks at the players only while the tide is in, or when something changes.
func Beat(w *entity.World) {
	if len(w.Online) == 0 {
		return
	}
	now, soon := changeAt(w.Rules, w.Now), changeAt(w.Rules, w.Now+w.Rules.Weather.Warning)
	if now.from == now.to && soon.from == soon.to && !now.to.HighTide {
		return
	}
	for _, c := range slices.Clone(w.Online) {
		if c.Room == nil || !c.Room.Def.Area.Weather {
			continue
		}
		if c.Room.Outdoors() {
			tell(c, text.Nature, now.news())
			tell(c, text.Warning, soon.omens())
		}
		if soon.floods() && nearTide(c.Room) {
			c.Tell(text.Warning.Paint(rooms.TideWarning(c.Room)))
		}
		if now.ebbs() && nearTide(c.Room) {
			c.Tell(text.Nature.Paint("The tide has gone out."))
		}
		if c.Room.Flooded() {
			washAshore(c)
		}
	}
}

func tell(c *entity.Creature, style text.Style, lines []string) {
	for _, line := range lines {
		c.Tell(style.Paint(line))
	}
}

// change is the weather on either side of one heartbeat.
type change struct{ from, to def.Weather }

func changeAt(rules *def.Rules, when def.Ticks) change {
	return change{rules.WeatherAt(max(0, when-def.Heartbeat)), rules.WeatherAt(when)}
}

func (c change) floods() bool { return c.to.HighTide && !c.from.HighTide }
func (c change) ebbs() bool   { return c.from.HighTide && !c.to.HighTide }

// news tells of a change that has come.
func (c change) news() (lines []string) {
	switch {
	case c.to.Force == 0 && c.from.Force > 0:
		lines = append(lines, "The wind dies away.")
	case c.to.Force != c.from.Force || c.to.From != c.from.From:
		lines = append(lines, "The wind changes: it is "+rooms.WindName(c.to)+".")
	}
	switch {
	case c.to.Rain && !c.from.Rain:
		lines = append(lines, "It begins to rain.")
	case c.from.Rain && !c.to.Rain:
		lines = append(lines, "The rain stops.")
	}
	switch {
	case c.to.Night && !c.from.Night:
		lines = append(lines, "Night falls, and the distance is lost.")
	case c.from.Night && !c.to.Night:
		lines = append(lines, "The sky pales, and the distance comes back.")
	}
	return lines
}

// omens warn of a change for the worse that is on its way.
func (c change) omens() (lines []string) {
	if c.to.Force > c.from.Force {
		lines = append(lines, "The wind is getting up in "+c.to.From.Place()+".")
	}
	if c.to.Rain && !c.from.Rain {
		lines = append(lines, "Clouds are closing in. It will rain soon.")
	}
	return lines
}

// nearTide reports whether the tide covers a room, or one beside it.
func nearTide(room *entity.Room) bool {
	for exit := range room.Ways() {
		if exit.To.Def.FloodsTo != "" && !exit.Concealed {
			return true
		}
	}
	return room.Def.FloodsTo != ""
}

func washAshore(c *entity.Creature) {
	shore := c.World.Room(c.Room.Def.FloodsTo)
	if shore == nil || rooms.Barred(c, shore) != nil {
		return
	}
	c.Player.Queue = nil
	rooms.Scene{Actor: c, Text: "The tide takes {actor} off {actor.their} feet.", Style: text.Warning}.Play()
	rooms.Enter(c, shore, "{actor} [wash] up, coughing.")
}
