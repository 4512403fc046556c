package sim

import (
	"cmp"
	"fmt"
	"slices"

	"cragwood/internal/game/entity"
	"cragwood/internal/game/npc"
	"cragwood/internal/model/def"
	"cragwood/internal/tools/tactics"
)

// Siege describes a fight with a monster where it lives, with its triggers, its ground and the weather.
type Siege struct {
	Boss def.NPCID
	// Start is where the party stands at first.
	Start def.RoomID
	Party []Member
}

// Member is one of a party, and what it types.
type Member struct {
	Character
	Plan tactics.Plan
}

// Run plays s many times, each in a new game at another hour. The dead do not come back.
func (s Siege) Run(defs *def.Content, runs int, seed uint64) (Report, error) {
	err := cmp.Or(known("NPC", s.Boss, defs.NPCs), known("room", s.Start, defs.Rooms))
	for _, m := range s.Party {
		err = cmp.Or(err, m.check(defs))
	}
	if err != nil {
		return Report{}, err
	}
	return runAll(runs, seed, func(runs int, seed uint64, t *tally) error {
		for i := range uint64(runs) {
			r, err := s.play(defs, seed<<32+i)
			if err != nil {
				return err
			}
			t.record(r)
		}
		return nil
	})
}

func (s Siege) play(defs *def.Content, seed uint64) (r run, err error) {
	// The weather follows from its seed and the spell, and the first spells are always fair.
	const spellsToSkip = 10
	world, rules := *defs, *defs.Rules
	world.Rules, rules.Weather.Seed = &rules, int(seed%(1<<31-1))
	var boss *entity.Creature
	g := newGame(&world, nil, seed, func(event entity.Event) {
		wounded, ok := event.(entity.Wounded)
		switch {
		case ok && wounded.Victim == boss:
			r.dealt += wounded.Lost
		case ok && wounded.Victim.Player != nil:
			r.taken += wounded.Lost
		}
	})
	g.world.Now += spellsToSkip * rules.Weather.Spell
	for _, c := range g.world.NPCs() {
		if c.NPC.ID == s.Boss {
			boss = c
		}
	}
	if boss == nil {
		return r, fmt.Errorf("no room places %s", s.Boss)
	}
	var party []combatant
	for _, m := range s.Party {
		a, err := g.newActor(m.Character)
		if err != nil {
			return r, err
		}
		a.reset(g.world.Room(s.Start))
		npc.Notice(a.Creature)
		party = append(party, combatant{actor: a, plan: m.Plan})
	}
	start := g.world.Now
	for r.outcome = drawn; r.outcome == drawn && r.time < timeLimit; r.time = g.world.Now - start {
		for _, c := range party {
			if boss.Room != nil && !isDead(c.Creature) {
				g.send(c.Creature, c.plan.Next(c.Creature, boss))
			}
		}
		g.step(g.tick)
		party = slices.DeleteFunc(party, func(c combatant) bool { return isDead(c.Creature) })
		switch {
		case boss.Room == nil:
			r.outcome = won
		case len(party) == 0:
			r.outcome = lost
		}
	}
	r.taken /= len(s.Party)
	return r, nil
}
