package sim

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"cragwood/internal/game/entity"
	"cragwood/internal/game/npc"
	"cragwood/internal/game/plugin"
	"cragwood/internal/model/def"
	"cragwood/internal/tools/tactics"
)

// highestStart, in metres, bounds a Fight's Above.
const highestStart = 100

// Fight describes a fight to the death on bare stone, from which nobody can run.
type Fight struct {
	// Extensions are the stock features if nil.
	Extensions *plugin.Set

	Hero Fighter
	// The foe is NPC, or else Rival.
	NPC   def.NPCID
	Rival Fighter
	// Heroes and Foes are how many of each there are; Distance is the rooms between them at the start.
	Heroes, Foes, Distance int
	// AtHome puts the fight on the ground where NPC lives, in place of bare stone. There it can run, and is chased.
	AtHome bool
	// Above, in place of Distance, starts the heroes that many metres up an easy climb.
	Above float64
}

// Run fights f many times. The sides take turns to strike first, except that NPCs always wait to be attacked.
func (f Fight) Run(defs *def.Content, runs int, seed uint64) (Report, error) {
	if err := f.check(defs); err != nil {
		return Report{}, err
	}
	if f.Above > 0 {
		f.Distance = 1
	}
	arena, ends := arenaWorld(defs, f.Distance), f.bareEnds()
	if f.Above > 0 {
		tilt(arena, f.Above)
	}
	if home := homeOf(defs, f.NPC); f.AtHome && home != nil {
		ends[1] = home.ID
		arena, ends[0] = groundWorld(defs, home, f.Distance)
	} else if d := defs.NPCs[f.NPC]; d != nil && slices.ContainsFunc(d.Abilities, func(a def.Ability) bool { return a.Aim == def.AtPlace }) {
		widen(arena)
	}
	return runAll(runs, seed, func(runs int, seed uint64, t *tally) error {
		m, err := newMatch(f, arena, ends, seed)
		for i := 0; i < runs && err == nil; i++ {
			t.record(m.play(i%2 == 1))
		}
		return err
	})
}

func (f Fight) check(defs *def.Content) error {
	if f.Heroes < 1 || f.Foes < 1 || f.Heroes > largestSide || f.Foes > largestSide {
		return fmt.Errorf("each side must have from 1 to %d fighters", largestSide)
	}
	if reach := defs.Rules.Archery.Range; f.Distance < 0 || f.Distance > reach {
		return fmt.Errorf("the distance must be from 0 to a bow's range, %d", reach)
	}
	if inRange := f.Above >= 0 && f.Above <= highestStart; !inRange || f.Above > 0 && f.Distance > 0 {
		return fmt.Errorf("the height must be from 0 to %d metres, and goes in place of a distance", highestStart)
	}
	if f.NPC == "" {
		return cmp.Or(f.Hero.check(defs), f.Rival.check(defs))
	}
	if d := defs.NPCs[f.NPC]; d != nil && (d.Behaviour == def.Peaceful || d.Shop != nil) {
		return errors.New(string(f.NPC) + " is peaceful, and cannot be fought")
	}
	return cmp.Or(f.Hero.check(defs), known("NPC", f.NPC, defs.NPCs))
}

func arenaRoom(i int) def.RoomID { return def.RoomID(fmt.Sprint("sim:", i)) }

// bareEnds is where the heroes and their foes start on bare stone.
func (f Fight) bareEnds() [2]def.RoomID { return [2]def.RoomID{arenaRoom(0), arenaRoom(f.Distance)} }

// arenaWorld keeps the rules and the catalogue of defs, and has only a haven and a row of bare rooms.
func arenaWorld(defs *def.Content, distance int) *def.Content {
	arena := *defs
	area := &def.Area{ID: "sim", PvP: true, Weather: defs.Rules.Weather.Held != nil}
	arena.RoomOrder = []*def.Room{{ID: defs.Rules.World.Haven, Area: area, Haven: true}}
	for i := range distance + 1 {
		room := &def.Room{ID: arenaRoom(i), Area: area, Ground: def.Stone, Exits: map[def.Direction]*def.Exit{}}
		if i > 0 {
			room.Exits[def.South] = &def.Exit{To: arenaRoom(i - 1)}
		}
		if i < distance {
			room.Exits[def.North] = &def.Exit{To: arenaRoom(i + 1)}
		}
		arena.RoomOrder = append(arena.RoomOrder, room)
	}
	arena.Rooms = map[def.RoomID]*def.Room{}
	for _, room := range arena.RoomOrder {
		arena.Rooms[room.ID] = room
	}
	return &arena
}

// widen gives each room of an arena one on either side, for a monster to take a run from and a hero to step into.
func widen(arena *def.Content) {
	for _, room := range arena.RoomOrder[1:] {
		ring := []*def.Room{room}
		for _, way := range []def.Direction{def.East, def.West} {
			side := &def.Room{ID: room.ID + def.RoomID("-"+way.String()), Area: room.Area, Ground: def.Stone, Exits: map[def.Direction]*def.Exit{}}
			room.Exits[way], side.Exits[way.Opposite()] = &def.Exit{To: side.ID}, &def.Exit{To: room.ID}
			arena.RoomOrder, arena.Rooms[side.ID], ring = append(arena.RoomOrder, side), side, append(ring, side)
		}
		// The three make a ring, so that there is always a second way out.
		ring[1].Exits[def.East], ring[2].Exits[def.West] = &def.Exit{To: ring[2].ID}, &def.Exit{To: ring[1].ID}
	}
}

// match is a game with two sides that fight.
type match struct {
	game
	fight      Fight
	sides      [2][]combatant
	ends       [2]*entity.Room
	monster    *def.NPC
	dealt, hit int
}

// combatant is one creature in a match. An NPC has no plan, since the game plays it.
type combatant struct {
	actor
	plan tactics.Plan
}

func newMatch(f Fight, arena *def.Content, ends [2]def.RoomID, seed uint64) (*match, error) {
	m := &match{fight: f}
	m.game = newGame(arena, f.Extensions, seed, m.watch)
	m.ends = [2]*entity.Room{m.world.Room(ends[0]), m.world.Room(ends[1])}
	if f.NPC != "" {
		// Loot would only slow the runs down, and on bare stone running away would end none of them.
		monster := *arena.NPCs[f.NPC]
		monster.Loot, monster.Triggers, monster.Patrol = nil, nil, nil
		if !f.AtHome {
			monster.FleeAt = 0
		}
		m.monster = &monster
		return m, m.addFighters(0, &m.fight.Hero, f.Heroes)
	}
	return m, cmp.Or(m.addFighters(0, &m.fight.Hero, f.Heroes), m.addFighters(1, &m.fight.Rival, f.Foes))
}

func (m *match) addFighters(side int, style *Fighter, count int) error {
	for range count {
		a, err := m.newActor(style.Character)
		if err != nil {
			return err
		}
		if style.Arrow != "" && style.Arrow != def.NormalArrow && a.Quiver(style.Arrow) == nil {
			return fmt.Errorf("the %s has no quiver of %s arrows: add one to the kit", style.Class, style.Arrow)
		}
		plan := style.plan()
		if m.fight.AtHome || m.fight.Above > 0 {
			plan = append(plan, tactics.Chase)
		}
		m.sides[side] = append(m.sides[side], combatant{actor: a, plan: plan})
	}
	return nil
}

func (m *match) watch(event entity.Event) {
	if wounded, ok := event.(entity.Wounded); ok {
		if slices.ContainsFunc(m.sides[0], func(hero combatant) bool { return hero.Creature == wounded.Victim }) {
			m.hit += wounded.Lost
		} else {
			m.dealt += wounded.Lost
		}
	}
}

func (m *match) play(foesFirst bool) run {
	m.setUp()
	first, second := 0, 1
	if foesFirst && m.monster == nil {
		first, second = 1, 0
	}
	for _, slow := range m.sides[second] {
		slow.Recover(m.world.Rules.Monsters.Reaction)
	}
	start, result := m.world.Now, drawn
	for m.world.Now-start < timeLimit {
		m.act(first)
		m.act(second)
		if firstAlive(m.sides[1]) == nil {
			result = won
		}
		if firstAlive(m.sides[0]) == nil {
			result = lost
		}
		if result != drawn {
			break
		}
		m.step(m.tick)
	}
	r := run{outcome: result, time: m.world.Now - start, dealt: m.dealt, taken: m.hit / len(m.sides[0])}
	for _, hero := range m.sides[0] {
		r.rest += hero.restTime() / float64(len(m.sides[0]))
		r.arrows += hero.arrowsCost()
	}
	return r
}

func (m *match) setUp() {
	m.dealt, m.hit = 0, 0
	for side, combatants := range m.sides {
		for _, c := range combatants {
			if c.plan != nil {
				c.reset(m.ends[side])
			} else if c.Room != nil {
				c.Remove()
			}
		}
	}
	if m.monster != nil {
		m.sides[1] = m.sides[1][:0]
		for range m.fight.Foes {
			m.sides[1] = append(m.sides[1], combatant{actor: actor{Creature: m.world.NewNPC(m.monster, m.ends[1])}})
		}
		npc.Notice(m.sides[0][0].Creature)
	}
}

// firstAlive is the first of a side who has not died.
func firstAlive(side []combatant) *entity.Creature {
	for _, c := range side {
		if !isDead(c.Creature) {
			return c.Creature
		}
	}
	return nil
}

func isDead(c *entity.Creature) bool { return c.Room == nil || c.Room.Def.Haven }

// act types for one side's characters what their players would.
func (m *match) act(side int) {
	for _, c := range m.sides[side] {
		foe := firstAlive(m.sides[1-side])
		if c.plan != nil && foe != nil && !isDead(c.Creature) {
			m.send(c.Creature, c.plan.Next(c.Creature, foe))
		}
	}
}
