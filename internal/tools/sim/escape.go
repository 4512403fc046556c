package sim

import (
	"cmp"
	"fmt"
	"slices"

	"cragwood/combat"
	"cragwood/internal/base/lists"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/internal/tools/tactics"
	"cragwood/rooms"
)

const (
	// chase is how long a runner must stay alive, and road is more rooms than anyone can cover in that time.
	chase = 20 * def.Second
	road  = 60
)

// Escape describes a lost fight, from which the hero runs along a straight road with no cover.
type Escape struct {
	Fight
	// Health is what the hero has left.
	Health int
}

// Getaway is how one way of leaving a fight fares.
type Getaway struct {
	Way string `json:"way"`
	// Survived is the percentage who live, against each way of pursuing them.
	Survived []Pursuit `json:"survived"`
}

// Pursuit is one way of going after a runner, and the percentage of runners who live.
type Pursuit struct {
	Pursuer string  `json:"pursuer"`
	Percent float64 `json:"percent"`
}

// habit is a named plan, and the potion that it needs, if any.
type habit struct {
	name   string
	plan   tactics.Plan
	potion def.Quality
}

func waysOut(rules *def.Rules) []habit {
	ways := []habit{
		{name: "walk", plan: tactics.Plan{runOn}},
		{name: "flee", plan: tactics.Plan{flee, runOn}},
		{name: "dash", plan: tactics.Plan{dashAway, runOn}},
		{name: "vanish", plan: tactics.Plan{drink(def.Invisible), runOn}, potion: def.Invisible},
	}
	return lists.Filter(ways, func(h habit) bool { return !rules.Off(h.name) })
}

// pursuits are a character's. The first is only persistent, and the others are prepared.
func pursuits() []habit {
	return []habit{
		{name: "follows", plan: tactics.Plan{tactics.Swing, runOn}},
		{name: "shoots", plan: tactics.Plan{drink(def.TrueSight), tactics.Ability, tactics.Shoot(def.NormalArrow), runOn}, potion: def.TrueSight},
		{name: "dashes", plan: tactics.Plan{drink(def.TrueSight), dashAfter, tactics.Ability, tactics.Swing, tactics.ShootFromAfar, runOn}, potion: def.TrueSight},
	}
}

// Run tries each way out against each pursuit.
func (e Escape) Run(defs *def.Content, runs int, seed uint64) ([]Getaway, error) {
	e.Heroes, e.Foes, e.Distance = 1, 1, 0
	if err := e.check(defs); err != nil {
		return nil, err
	}
	if e.Health < 1 {
		return nil, fmt.Errorf("nobody runs with %d health", e.Health)
	}
	arena, pursuers := arenaWorld(defs, road), pursuits()
	if e.NPC != "" {
		pursuers = []habit{{name: "gives chase"}}
	}
	var table []Getaway
	for _, way := range waysOut(defs.Rules) {
		if way.potion != "" && potionOf(defs, way.potion) == nil {
			continue
		}
		row := Getaway{Way: way.name}
		for _, pursuer := range pursuers {
			report, err := runAll(runs, seed, func(runs int, seed uint64, t *tally) error {
				m, err := newMatch(e.Fight, arena, e.bareEnds(), seed)
				for i := 0; i < runs && err == nil; i++ {
					t.record(e.play(m, [2]habit{way, pursuer}))
				}
				return err
			})
			if err != nil {
				return nil, err
			}
			row.Survived = append(row.Survived, Pursuit{pursuer.name, report.Won})
		}
		table = append(table, row)
	}
	return table, nil
}

func (e Escape) play(m *match, habits [2]habit) run {
	m.setUp()
	runner := m.sides[0][0]
	// They trade blows first, so that the run begins at any point of a swing.
	for range 2*def.Second + def.Ticks(m.world.Dice.Int64N(int64(2*def.Second))) {
		m.follow([2]tactics.Plan{{tactics.Swing}, {tactics.Swing}})
		for _, side := range m.sides {
			side[0].Restore()
		}
	}
	runner.SetHealth(min(e.Health, runner.Health()))
	for side, h := range habits {
		if c, d := m.sides[side][0], potionOf(m.world.Defs, h.potion); d != nil && len(c.Carried(d.ID)) == 0 {
			m.world.NewItem(d).Mint("simulation").MoveTo(entity.PackOf(c.Creature))
		}
	}
	for end := m.world.Now + chase; m.world.Now < end; {
		m.follow([2]tactics.Plan{habits[0].plan, habits[1].plan})
		if isDead(runner.Creature) {
			return run{outcome: lost}
		}
	}
	return run{outcome: won}
}

// follow plays one tick of a duel, in which each side that is a character follows a plan.
func (m *match) follow(plans [2]tactics.Plan) {
	for side, plan := range plans {
		if c, foe := m.sides[side][0], m.sides[1-side][0]; c.Player != nil && !isDead(c.Creature) && !isDead(foe.Creature) {
			m.send(c.Creature, plan.Next(c.Creature, foe.Creature))
		}
	}
	m.step(m.tick)
}

// potionOf is the cheapest consumable that gives a quality, or nil.
func potionOf(defs *def.Content, quality def.Quality) *def.Item {
	var potions []*def.Item
	for _, d := range defs.Items {
		if gives(defs.Rules, d, quality) {
			potions = append(potions, d)
		}
	}
	slices.SortFunc(potions, func(a, b *def.Item) int { return cmp.Or(cmp.Compare(a.Value, b.Value), cmp.Compare(a.ID, b.ID)) })
	return lists.First(potions)
}

func gives(rules *def.Rules, d *def.Item, quality def.Quality) bool {
	return d.Use != nil && slices.ContainsFunc(d.Use.Effects, func(id def.EffectID) bool { return rules.Effects[id].Makes(quality) })
}

// drink uses a potion at once, unless it is for seeing a foe who is in plain sight.
func drink(quality def.Quality) tactics.Move {
	return func(me, foe *entity.Creature) (string, bool) {
		i := slices.IndexFunc(me.Pack, func(it *entity.Item) bool { return gives(me.World.Rules, it.Def, quality) })
		if i < 0 || quality == def.TrueSight && !foe.Has(def.Invisible) {
			return "", false
		}
		return fmt.Sprint("use #", me.Pack[i].Serial), true
	}
}

func runOn(me, _ *entity.Creature) (string, bool) {
	return "north", tactics.Due(me)
}

func flee(me, _ *entity.Creature) (string, bool) {
	return "flee north", tactics.Due(me) && len(combat.Assailants(me)) > 0
}

func dashAway(me, foe *entity.Creature) (string, bool) {
	rules := me.World.Rules
	line, seen := rooms.SightOf(me.Room, foe.Room)
	return "dash north", seen && line.Distance <= rules.Archery.Range && me.Sap() >= rules.Dash.Sap
}

// dashAfter closes the gap when a blow could follow at once.
func dashAfter(me, foe *entity.Creature) (string, bool) {
	rules := me.World.Rules
	line, seen := rooms.SightOf(me.Room, foe.Room)
	behind := !seen || line.Distance > 0 && line.Way == def.North
	if !seen {
		line.Distance = rules.Dash.Rooms
	}
	return fmt.Sprint("dash north ", min(line.Distance, rules.Dash.Rooms)), behind && tactics.Due(me) && me.Sap() >= rules.Dash.Sap && !rules.Off("dash")
}
