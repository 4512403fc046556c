package commands

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/view/minimap"
	"cragwood/internal/model/def"
	"cragwood/rooms"
)

func whereVerbs() []verb {
	return []verb{{
		name:   "where",
		syntax: []string{"where", "where <place>", "where <someone>"},
		help: "Say where you are, and which players are in the same area; in a pvp area, only those in sight. " +
			"With a name it gives the way to an area, a bank, the board, a room of a haven, a trader or a player nearby: where bank.",
		run: runWhere,
	}, {
		name:   "areas",
		syntax: []string{"areas"},
		help:   "List the areas of the world, and whom each suits. Where <area> gives the way to one.",
		flags:  anyWords,
		run:    runAreas,
	}, {
		name:     "time",
		synonyms: []string{"date"},
		syntax:   []string{"time"},
		help:     "Show the date and time, and how long the game has been up.",
		run:      runTime,
	}}
}

func areaName(area *def.Area) string { return cmp.Or(area.Name, string(area.ID)) }

func runWhere(c *call) error {
	if c.me.Has(def.Blind) {
		return entity.Refusal("You are blind, and can't tell.")
	}
	if args := skip(c.args, "is"); len(args) > 0 {
		return c.showTheWay(c.selectorKeepingIt(args))
	}
	const mostListed = 30
	here, near := c.me.Room, c.playersNearby()
	lines := []string{"You are at " + text.Heading.Paint(here.Def.Name) + ", in " + areaName(here.Def.Area) + "."}
	for _, other := range near[:min(len(near), mostListed)] {
		lines = append(lines, "  "+row(18, text.Player.Paint(other.Name)+":", other.Room.Def.Name))
	}
	if more := len(near) - mostListed; more > 0 {
		lines = append(lines, "  and "+text.Count(more, "other"))
	}
	c.me.Page(strings.Join(lines, "\n"))
	return nil
}

// playersNearby lists the other players of me's area whose place is no secret.
func (c *call) playersNearby() (near []*entity.Creature) {
	if c.me.Room.PvP() {
		return slices.DeleteFunc(c.inSight(), func(other *entity.Creature) bool { return other.Player == nil })
	}
	for _, room := range c.me.Room.Area.Rooms {
		for _, other := range room.Creatures {
			if other.Player != nil && other != c.me && rooms.Discerns(c.me, other) {
				near = append(near, other)
			}
		}
	}
	return near
}

func (c *call) showTheWay(s selector) error {
	if len(s.words) == 0 {
		return c.usage()
	}
	player := s.creature(c.playersNearby())
	areaFits := map[*def.Area]fit{}
	for id, area := range c.world.Defs.Areas {
		areaFits[area] = s.fit(string(id), areaName(area), nil)
	}
	var (
		best     fit
		bestRoom *entity.Room
	)
	survey := minimap.Survey(c.me.Room)
	for _, room := range survey.Rooms {
		f := max(areaFits[room.Def.Area], landmark(s, room))
		if player != nil && player.Room == room {
			f = max(f, s.fitCreature(player))
		}
		if f > best {
			best, bestRoom = f, room
		}
	}
	switch bestRoom {
	case nil:
		return entity.Refuse("You know no way from here to %s. Name an area, a bank, the board, a trader, or a player in this area.", s)
	case c.me.Room:
		c.me.Tell("You are there.")
	default:
		c.me.Tell(text.Heading.Paint(bestRoom.Def.Name) + ": " + text.Exit.Paint(minimap.Directions(survey.Route(bestRoom))) + ".")
	}
	return nil
}

// landmark is how well s names what is common knowledge about a room. An NPC counts where it lives, not where it is.
func landmark(s selector, room *entity.Room) (best fit) {
	d := room.Def
	if d.Haven {
		best = max(best, s.fit("", d.Name, nil))
	}
	if d.Bank {
		best = max(best, s.fit("", "bank", []string{"locker"}))
	}
	if d.Board {
		best = max(best, s.fit("", "board", []string{"notice"}))
	}
	for _, spawn := range d.NPCs {
		switch npc := room.World.Defs.NPCs[spawn.NPC]; {
		case npc.Shop != nil:
			best = max(best, s.fit("shop", npc.Name, npc.Keywords))
		case npc.Behaviour == def.Peaceful && d.Haven:
			best = max(best, s.fit("", npc.Name, npc.Keywords))
		}
	}
	return best
}

func runAreas(c *call) error {
	var safe, pvp []string
	for _, id := range slices.Sorted(maps.Keys(c.world.Defs.Areas)) {
		area := c.world.Defs.Areas[id]
		if len(area.Rooms)+len(area.Grids) == 0 {
			continue
		}
		line := text.Heading.Paint(areaName(area))
		if area.PvP {
			line += text.Warning.Paint(" (pvp)")
		}
		if area == c.me.Room.Def.Area {
			line += " (you are here)"
		}
		if area.About != "" {
			line += "\n  " + area.About
		}
		// A newcomer goes to what they read first.
		if area.PvP {
			pvp = append(pvp, line)
		} else {
			safe = append(safe, line)
		}
	}
	c.me.Page(strings.Join(slices.Concat(safe, pvp, []string{text.Try("where <area>")}), "\n"))
	return nil
}

func runTime(c *call) error {
	now := c.world.Wall.UTC()
	c.me.Tell(fmt.Sprintf("It is %s UTC on %s.\nThe game has been up for %s. You began %s ago.",
		now.Format("15:04"), now.Format("Monday 2 January 2006"),
		roughly(now.Sub(c.world.Started)), roughly(now.Sub(c.me.Player.Created))))
	return nil
}

// roughly is a span in its largest whole unit: "3 days".
func roughly(span time.Duration) string {
	const day = 24 * time.Hour
	switch {
	case span >= 2*day:
		return text.Count(int(span/day), "day")
	case span >= 2*time.Hour:
		return text.Count(int(span/time.Hour), "hour")
	case span >= time.Minute:
		return text.Count(int(span/time.Minute), "minute")
	default:
		return text.Count(max(0, int(span/time.Second)), "second")
	}
}
