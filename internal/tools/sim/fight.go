package sim

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"cragwood/combat"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/npc"
	"cragwood/internal/game/plugin"
	"cragwood/internal/model/def"
	"cragwood/internal/model/link"
)

// Fighter is a character and how it fights. It uses its class's own ability
// whenever it can, raises its shield against an announced attack, and uses no consumables.
type Fighter struct {
	Character
	// Arrow makes it an archer. It shoots normal arrows once these are gone.
	Arrow def.ArrowID
	// Plain keeps it from spending any sap.
	Plain bool
}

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
}

// Run fights f many times. The sides take turns to strike first, except that NPCs always wait to be attacked.
func (f Fight) Run(defs *def.Content, runs int, seed uint64) (Report, error) {
	if err := f.check(defs); err != nil {
		return Report{}, err
	}
	arena := arenaWorld(defs, f.Distance)
	return runAll(runs, seed, func(runs int, seed uint64, t *tally) error {
		b, err := newBout(f, arena, seed)
		for i := 0; i < runs && err == nil; i++ {
			t.record(b.play(i%2 == 1))
		}
		return err
	})
}

func (f Fight) check(defs *def.Content) error {
	const most = 20
	if f.Heroes < 1 || f.Foes < 1 || f.Heroes > most || f.Foes > most {
		return fmt.Errorf("each side must have from 1 to %d fighters", most)
	}
	if reach := defs.Rules.Archery.Range; f.Distance < 0 || f.Distance > reach {
		return fmt.Errorf("the distance must be from 0 to a bow's range, %d", reach)
	}
	if f.NPC == "" {
		return cmp.Or(f.Hero.check(defs), f.Rival.check(defs))
	}
	if d := defs.NPCs[f.NPC]; d != nil && (d.Behaviour == def.Peaceful || d.Shop != nil) {
		return errors.New(string(f.NPC) + " is peaceful, and cannot be fought")
	}
	return cmp.Or(f.Hero.check(defs), known("NPC", f.NPC, defs.NPCs))
}

func (f Fighter) check(defs *def.Content) error {
	return cmp.Or(f.Character.check(defs), known("arrow", cmp.Or(f.Arrow, def.NormalArrow), defs.Rules.Arrows))
}

func arenaRoom(i int) def.RoomID { return def.RoomID(fmt.Sprint("sim:", i)) }

// arenaWorld keeps the rules and the catalogue of defs, and has only a haven and a row of bare rooms.
func arenaWorld(defs *def.Content, distance int) *def.Content {
	arena := *defs
	area := &def.Area{ID: "sim", PvP: true}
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

// bout is a stage with its two sides.
type bout struct {
	stage
	fight      Fight
	sides      [2][]brawler
	ends       [2]*entity.Room
	monster    *def.NPC
	dealt, hit int
}

// brawler is one creature in a bout. An NPC has no way, and minds itself.
type brawler struct {
	actor
	way     *Fighter
	ability def.AbilityID
}

func newBout(f Fight, arena *def.Content, seed uint64) (*bout, error) {
	b := &bout{fight: f}
	b.stage = newStage(arena, f.Extensions, seed, b.watch)
	b.ends = [2]*entity.Room{b.world.Room(arenaRoom(0)), b.world.Room(arenaRoom(f.Distance))}
	if f.NPC != "" {
		// Loot would only slow the runs down, and running away would end none of them.
		monster := *arena.NPCs[f.NPC]
		monster.Loot, monster.Triggers, monster.FleeAt = nil, nil, 0
		b.monster = &monster
		return b, b.enlist(0, &b.fight.Hero, f.Heroes)
	}
	return b, cmp.Or(b.enlist(0, &b.fight.Hero, f.Heroes), b.enlist(1, &b.fight.Rival, f.Foes))
}

func (b *bout) enlist(side int, way *Fighter, count int) error {
	for range count {
		a, err := b.cast(way.Character)
		if err != nil {
			return err
		}
		if way.Arrow != "" && way.Arrow != def.NormalArrow && a.Quiver(way.Arrow) == nil {
			return fmt.Errorf("the %s has no quiver of %s arrows: add one to the kit", way.Class, way.Arrow)
		}
		fighter := brawler{actor: a, way: way}
		if abilities := a.Class().Abilities; len(abilities) > 0 && !way.Plain {
			fighter.ability = abilities[0]
		}
		b.sides[side] = append(b.sides[side], fighter)
	}
	return nil
}

func (b *bout) watch(event entity.Event) {
	if wounded, ok := event.(entity.Wounded); ok {
		if slices.ContainsFunc(b.sides[0], func(hero brawler) bool { return hero.Creature == wounded.Victim }) {
			b.hit += wounded.Lost
		} else {
			b.dealt += wounded.Lost
		}
	}
}

func (b *bout) play(foesFirst bool) run {
	b.setUp()
	first, second := 0, 1
	if foesFirst && b.monster == nil {
		first, second = 1, 0
	}
	for _, slow := range b.sides[second] {
		slow.Recover(b.world.Rules.Monsters.Reaction)
	}
	start, result := b.world.Now, drawn
	for b.world.Now-start < timeLimit {
		b.urge(first)
		b.urge(second)
		if standing(b.sides[1]) == nil {
			result = won
		}
		if standing(b.sides[0]) == nil {
			result = lost
		}
		if result != drawn {
			break
		}
		b.engine.Step(b.tick)
	}
	return run{outcome: result, time: b.world.Now - start, dealt: b.dealt, taken: b.hit / len(b.sides[0])}
}

func (b *bout) setUp() {
	b.dealt, b.hit = 0, 0
	for side, brawlers := range b.sides {
		for _, c := range brawlers {
			if c.way != nil {
				c.reset(b.ends[side])
			} else if c.Room != nil {
				c.Remove()
			}
		}
	}
	if b.monster != nil {
		b.sides[1] = b.sides[1][:0]
		for range b.fight.Foes {
			b.sides[1] = append(b.sides[1], brawler{actor: actor{Creature: b.world.NewNPC(b.monster, b.ends[1])}})
		}
		npc.Notice(b.sides[0][0].Creature)
	}
}

// standing is the first of a side who has not died.
func standing(side []brawler) *entity.Creature {
	for _, c := range side {
		if !fallen(c.Creature) {
			return c.Creature
		}
	}
	return nil
}

func fallen(c *entity.Creature) bool { return c.Room == nil || c.Room.Def.Haven }

// urge does for one side's characters what their players would.
func (b *bout) urge(side int) {
	for _, c := range b.sides[side] {
		foe := standing(b.sides[1-side])
		if c.way == nil || foe == nil || fallen(c.Creature) {
			continue
		}
		if foe.Windup.At == b.world.Now+def.Second && !c.way.Plain {
			_ = combat.Shield(c.Creature) // with too little sap, it takes the blow
		}
		switch stance := c.Fight.Stance; {
		case c.Ready() && (c.Foe() != foe || stance != c.stanceFor(foe)):
			c.engage(foe)
			b.world.RunEvents()
		case c.ReadyAt == b.world.Now+1 && c.wantsAbility(foe):
			c.Player.Queue = append(c.Player.Queue, link.Command{Verb: string(c.ability)})
		}
	}
}

func (c brawler) stanceFor(foe *entity.Creature) entity.Stance {
	if c.way.Arrow != "" || foe.Room != c.Room {
		return entity.Shooting
	}
	return entity.Swinging
}

// engage starts the repeated attack. One that is refused, as for blindness, is tried again next tick.
func (c brawler) engage(foe *entity.Creature) {
	if c.stanceFor(foe) == entity.Swinging {
		_ = combat.Attack(c.Creature, foe)
	} else if combat.Shoot(c.Creature, cmp.Or(c.way.Arrow, def.NormalArrow), foe) != nil {
		_ = combat.Shoot(c.Creature, def.NormalArrow, foe)
	}
}

func (c brawler) wantsAbility(foe *entity.Creature) bool {
	if c.ability == "" {
		return false
	}
	w := c.World
	ability, keep := w.Rules.Abilities[c.ability], 0
	if foe.NPC != nil && len(foe.NPC.Abilities) > 0 {
		keep = w.Rules.Shield.Sap
	}
	return c.Sap() >= ability.Sap+keep && c.Cooldowns[ability.Name] <= w.Now+1 &&
		c.Stat(def.Health)-c.Health() >= ability.Heal.Min()
}
