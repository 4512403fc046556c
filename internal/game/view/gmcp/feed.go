package gmcp

import (
	"slices"

	"cragwood/internal/game/entity"
	"cragwood/rooms"
)

// Feed remembers what one link was last sent, so that it is sent only what
// changes. The zero value has sent nothing.
type Feed struct {
	vitals     latest[vitals]
	status     latest[status]
	foe        latest[foe]
	room       latest[roomInfo]
	ascent     latest[ascent]
	weather    latest[weather]
	effects    latestList[effect]
	threats    latestList[threat]
	quickslots latestList[quickslot]
	quivers    latestList[quiver]
	abilities  latestList[ability]
	group      latestList[member]
	carried    latestItems
	lying      latestItems
	skills     latestSkills
	techniques latestList[technique]

	nearby *nearby
	// mappedFrom is the vantage of the last look at the map.
	mappedFrom viewpoint
}

// viewpoint is what a whole map depends on.
type viewpoint struct {
	room         *entity.Room
	blind, smoky bool
}

// Update puts in c's outbox a packet for each thing that has changed. The map
// is costly, so it is looked at only in a fight or from a new vantage, unless thorough is set.
func (f *Feed) Update(c *entity.Creature, thorough bool) {
	if c.Room == nil {
		return
	}
	against := foeOf(c)
	f.vitals.offer(c, "Char.Vitals", vitalsOf(c, against))
	f.status.offer(c, "Char.Status", statusOf(c))
	f.foe.offer(c, "Char.Foe", against)
	f.effects.offer(c, "Char.Effects", effectsOf(c))
	f.offerThreats(c)
	f.quickslots.offerUnlessOff(c, "Char.Quickslots", "use", quickslotsOf)
	f.quivers.offerUnlessOff(c, "Char.Quivers", "quiver", quiversOf)
	f.abilities.offer(c, "Char.Abilities", abilitiesOf(c))
	f.carried.offer(c, "inv", c.Worn, c.Pack)
	f.lying.offer(c, "room", rooms.VisibleItems(c))
	f.skills.offer(c)
	f.group.offer(c, "Char.Group", groupOf(c))
	if learnt := techniquesOf(c); len(learnt) > 0 || len(f.techniques.body) > 0 {
		f.techniques.offer(c, "Char.Techniques", learnt)
	}

	from := viewpoint{c.Room, rooms.Groping(c), c.Room.Smoky()}
	f.UpdateRoom(c)
	f.offerWeather(c)
	f.offerAscent(c)
	if c.Player.Client.Maps && (thorough || c.InCombat() || from != f.mappedFrom) {
		f.mappedFrom = from
		if now := nearbyOf(c); f.nearby == nil || !f.nearby.equal(now) {
			f.nearby = now
			post(c, "Map.Nearby", encode(now))
		}
	}
}

// UpdateRoom is the part of Update that cannot wait for the end of a line, or a speedwalk would leave holes in a client's map.
func (f *Feed) UpdateRoom(c *entity.Creature) {
	if c.Room == nil || rooms.Groping(c) {
		f.room.sent = false // mappers are told afresh where sight returns
	} else {
		f.room.offer(c, "Room.Info", roomInfoOf(c.Room))
	}
}

// latest is the body that a package was last sent with.
type latest[Body comparable] struct {
	body Body
	sent bool
}

func (l *latest[Body]) offer(c *entity.Creature, name string, body Body) {
	if !l.sent || body != l.body {
		l.body, l.sent = body, true
		post(c, name, encode(body))
	}
}

// latestList is latest for a body that is a list.
type latestList[Entry comparable] struct{ body []Entry }

func (l *latestList[Entry]) offer(c *entity.Creature, name string, body []Entry) {
	if l.body == nil || !slices.Equal(body, l.body) {
		l.body = append([]Entry{}, body...) // never nil, which would be sent as null
		post(c, name, encode(l.body))
	}
}

// offerUnlessOff is offer for a list of things to use with a verb. If that is turned off, the list is sent only to empty it.
func (l *latestList[Entry]) offerUnlessOff(c *entity.Creature, name, verb string, bodyOf func(*entity.Creature) []Entry) {
	if !c.World.Rules.Off(verb) {
		l.offer(c, name, bodyOf(c))
	} else if len(l.body) > 0 {
		l.offer(c, name, nil)
	}
}
