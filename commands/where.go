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
	"cragwood/internal/game/interp"
	"cragwood/internal/game/view/minimap"
	"cragwood/internal/model/def"
	"cragwood/rooms"
)

func whereVerbs() []interp.Verb {
	return []interp.Verb{{
		Name:   "where",
		Syntax: []string{"where", "where <place>", "where <someone>"},
		Help: "Say where you are, and which players are in the same area; in a pvp area, only those in sight. " +
			"With a name it gives the way to an area, a bank, the board, a room of ${words.haven a}, a trader or a player nearby: where bank.",
		Run: runWhere,
	}, {
		Name:   "areas",
		Syntax: []string{"areas"},
		Help:   "List the areas of the world, and whom each suits. Where <area> gives the way to one.",
		Flags:  interp.IgnoresArgs,
		Run:    runAreas,
	}, {
		Name:     "time",
		Synonyms: []string{"date"},
		Syntax:   []string{"time"},
		Help:     "Show the time and date in the game and outside it, and how long the game has been up.",
		Run:      runTime,
	}}
}

func areaName(area *def.Area) string { return cmp.Or(area.Name, string(area.ID)) }

func runWhere(c *interp.Call) error {
	if c.Me.Has(def.Blind) {
		return entity.Refusal("You are blind, and can't tell.")
	}
	if !c.Me.SeesIn(c.Me.Room) {
		return entity.Refusal("It is too dark to tell.")
	}
	if args := interp.SkipWord(c.Args, "is"); len(args) > 0 {
		return showTheWay(c, c.SelectorKeepingIt(args))
	}
	const maxListed = 30
	here, near := c.Me.Room, playersNearby(c)
	lines := []string{"You are at " + text.Heading.Paint(here.Def.Name) + ", in " + areaName(here.Def.Area) + "."}
	for _, other := range near[:min(len(near), maxListed)] {
		lines = append(lines, "  "+text.Labelled(18, text.Player.Paint(other.Name)+":", other.Room.Def.Name))
	}
	if more := len(near) - maxListed; more > 0 {
		lines = append(lines, "  and "+text.Count(more, "other"))
	}
	c.Me.Page(strings.Join(lines, "\n"))
	return nil
}

// playersNearby lists the other players of me's area whose place is no secret.
func playersNearby(c *interp.Call) (near []*entity.Creature) {
	if c.Me.Room.PvP() {
		return slices.DeleteFunc(c.InSight(), func(other *entity.Creature) bool { return other.Player == nil })
	}
	for _, room := range c.Me.Room.Area.Rooms {
		for _, other := range room.Creatures {
			if other.Player != nil && other != c.Me && rooms.Discerns(c.Me, other) {
				near = append(near, other)
			}
		}
	}
	return near
}

func showTheWay(c *interp.Call, s interp.Selector) error {
	route, err := findTheWay(c, s)
	if err != nil {
		return err
	}
	c.Me.Tell(text.Heading.Paint(text.Capitalise(rooms.Title(c.Me, route[len(route)-1].To))) + ": " + text.Nature.Paint(minimap.Directions(route)) + ".")
	if len(route) > 1 {
		c.Me.Tell(c.Me.WithoutDeadHints("Type " + text.Command.Paint(minimap.Commands(route)) + ". Or " + text.Command.Paint("runto "+strings.Join(s.Words, " ")) + " walks it."))
	}
	return nil
}

// findTheWay is the route to the nearest place or player that s fits best. It has at least one step.
func findTheWay(c *interp.Call, s interp.Selector) ([]*entity.Exit, error) {
	if len(s.Words) == 0 {
		return nil, c.Usage()
	}
	player := s.Creature(playersNearby(c))
	areaFits := map[*def.Area]interp.Fit{}
	for id, area := range c.World.Defs.Areas {
		areaFits[area] = s.Fit(string(id), areaName(area), nil)
	}
	var (
		best     interp.Fit
		bestRoom *entity.Room
	)
	survey := minimap.Survey(c.Me)
	for _, room := range survey.Rooms {
		f := max(areaFits[room.Def.Area], landmark(s, room))
		if player != nil && player.Room == room {
			f = max(f, s.FitCreature(player))
		}
		if f > best {
			best, bestRoom = f, room
		}
	}
	switch bestRoom {
	case nil:
		return nil, entity.Refuse("You know no way from here to %s. Name an area, a bank, the board, a trader, or a player in this area.", s)
	case c.Me.Room:
		return nil, entity.Refusal("You are there.")
	default:
		return survey.Route(bestRoom), nil
	}
}

// landmark is how well s names what is common knowledge about a room. An NPC counts where it lives, not where it is.
func landmark(s interp.Selector, room *entity.Room) (best interp.Fit) {
	d := room.Def
	if d.Haven {
		best = max(best, s.Fit("", d.Name, nil))
	}
	if d.Bank {
		best = max(best, s.Fit("", "bank", []string{"locker"}))
	}
	if d.Board {
		best = max(best, s.Fit("", "board", []string{"notice"}))
	}
	for _, spawn := range d.NPCs {
		switch npc := room.World.Defs.NPCs[spawn.NPC]; {
		case npc.Shop != nil:
			best = max(best, s.Fit("shop", npc.Name, npc.Keywords))
		case npc.Behaviour == def.Peaceful && d.Haven:
			best = max(best, s.Fit("", npc.Name, npc.Keywords))
		}
	}
	return best
}

func runAreas(c *interp.Call) error {
	var safe, pvp []string
	for _, id := range slices.Sorted(maps.Keys(c.World.Defs.Areas)) {
		area := c.World.Defs.Areas[id]
		if len(area.Rooms)+len(area.Grids) == 0 || (area.Charter.Draft() || area.Unlisted && area != c.Me.Room.Def.Area) && !c.Me.Builds(id) {
			continue
		}
		line := text.Heading.Paint(areaName(area))
		if area.PvP {
			line += text.Warning.Paint(" (pvp)")
		}
		if area.Charter.Draft() {
			line += " (draft)"
		}
		if area == c.Me.Room.Def.Area {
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
	c.Me.Page(strings.Join(slices.Concat(safe, pvp, []string{text.Try("where <area>")}), "\n"))
	return nil
}

func runTime(c *interp.Call) error {
	switch calendar := &c.World.Rules.Calendar; {
	case calendar.Text != "":
		c.Me.Tell(c.Me.Prose(calendar.Text, entity.Owner{}))
	case calendar.Day > 0:
		c.Me.Tell("In the game it is " + calendar.At(c.World.Now).String() + ".")
	}
	now := c.World.Wall.UTC()
	c.Me.Tell(fmt.Sprintf("It is %s UTC on %s.\nThe game has been up for %s. You began %s ago.",
		now.Format("15:04"), now.Format("Monday 2 January 2006"),
		roughly(now.Sub(c.World.Started())), roughly(now.Sub(c.Me.Player.Created()))))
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
