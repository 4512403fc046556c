package career

import (
	"cmp"
	"slices"

	"cragwood/internal/feature/contracts"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
)

// contractor lives by the notice board, and hunts only while that has nothing for them.
type contractor struct {
	*hunter
	maker *maker
	// refused is when to look again at each job that has proved too much, and signed is when each was last taken.
	refused, signed map[job]def.Ticks
	// deliversOnly is set for one who takes no other kind, and waits for the next.
	deliversOnly bool
}

// job is what a contract is about.
type job struct {
	kind contracts.Kind
	npc  def.NPCID
	item def.ItemID
}

func jobOf(c contracts.Contract) job { return job{c.Kind, c.NPC, c.Item} }

func newContractor(h *hunter) *contractor {
	c := &contractor{hunter: h, maker: newMaker(h.player, h.plan), refused: map[job]def.Ticks{}, signed: map[job]def.Ticks{}}
	h.needs.climbs = true
	h.needs.keeps = func(id def.ItemID) bool {
		return len(c.maker.spots[id]) > 0 || slices.ContainsFunc(c.held(), func(job contracts.Contract) bool { return job.Item == id })
	}
	return c
}

func playContractor(p *player) noChance { return newContractor(plainHunter(p)).live(func() {}) }

func playCourier(p *player) noChance {
	c := newContractor(plainHunter(p))
	c.deliversOnly = true
	if p.world.Rules.Off("contracts") || !p.goToNearest(hasBoard) {
		return noBoard
	}
	p.do("contracts")
	if saved(p, contracts.Standing).Grade == 0 {
		return "the board has nothing at this level"
	}
	return c.live(func() {})
}

const noBoard noChance = "there is no notice board with contracts"

func hasBoard(room *entity.Room) bool { return room.Def.Board }

func (c *contractor) held() []contracts.Contract { return savedRows(c.player, contracts.Held) }

// live goes on for ever. After each visit to town it calls alsoInTown.
func (c *contractor) live(alsoInTown func()) noChance {
	if c.world.Rules.Off("contracts") || !c.goToNearest(hasBoard) {
		return noBoard
	}
	for {
		c.visitTown(c.needs)
		alsoInTown()
		began := c.world.Now
		for c.world.Now < began+outing {
			c.round()
		}
		c.judgement.forget(c.world.Now - began)
		c.rest(c.plan)
		c.comeHome()
	}
}

// round takes what the board has, and works through it.
func (c *contractor) round() {
	const lull = def.Minute
	c.comeHome()
	if c.goToNearest(hasBoard) {
		c.sign()
	}
	done := saved(c.player, contracts.Standing).Done
	for tried := map[job]bool{}; ; {
		routes := c.explore(c.me.Room, nil)
		left := slices.DeleteFunc(c.held(), func(k contracts.Contract) bool { return tried[jobOf(k)] })
		if len(left) == 0 {
			break
		}
		next := slices.MinFunc(left, func(a, b contracts.Contract) int {
			return cmp.Compare(routes.legs[c.world.Room(a.At)].time, routes.legs[c.world.Room(b.At)].time)
		})
		tried[jobOf(next)] = true
		c.work(next)
	}
	switch {
	case saved(c.player, contracts.Standing).Done > done:
	case c.deliversOnly:
		c.wait(lull)
	case !c.practiseClimbing():
		c.goOut(lull)
	}
}

// practiseClimbing practises the player's worst kind of climbing, if it is so bad as to rule out much of the board.
func (c *contractor) practiseClimbing() (did bool) {
	// The first grades ask for little of it.
	const enough, fromGrade = 25, 4
	kinds := []def.SkillID{def.TreeClimbing.ID(), def.RockClimbing.ID(), def.RopeClimbing.ID()}
	worst := slices.MinFunc(kinds, func(a, b def.SkillID) int { return cmp.Compare(c.me.ExactLevel(a), c.me.ExactLevel(b)) })
	if c.me.ExactLevel(worst) < enough && saved(c.player, contracts.Standing).Grade >= fromGrade {
		c.maker.boldly(func() { did = c.maker.practise(worst) })
	}
	return did
}

// sign gives up what has proved too much, and takes the best paid of the offers that look possible.
func (c *contractor) sign() {
	for i, k := range slices.Backward(c.held()) {
		if c.refused[jobOf(k)] > c.world.Now {
			c.do("contracts drop %d", i+1)
		}
	}
	c.do("contracts")
	for routes := c.explore(c.me.Room, nil); ; {
		offers, best := saved(c.player, contracts.Offers).Offers, -1
		for i, k := range offers {
			if (best < 0 || k.Pay > offers[best].Pay) && c.looksPossible(k, routes) {
				best = i
			}
		}
		had, done := len(c.held()), saved(c.player, contracts.Standing).Done
		if best < 0 {
			return
		}
		c.do("contracts take %d", best+1)
		if len(c.held()) == had && saved(c.player, contracts.Standing).Done == done {
			return
		}
		c.signed[jobOf(offers[best])] = c.world.Now
		c.ledger.noteContract(offers[best])
	}
}

func (c *contractor) looksPossible(k contracts.Contract, routes routes) bool {
	if room := c.world.Room(k.At); c.refused[jobOf(k)] > c.world.Now || room != nil && (!routes.reach(room) || !c.mayHunt(room) && k.NPC != "") {
		return false
	}
	if c.deliversOnly && k.Kind != contracts.Bring {
		return false
	}
	switch k.Kind {
	case contracts.Cull:
		_, found := c.chooseKind(k.NPC)
		return found
	case contracts.Bring:
		return c.maker.canGet(k.Item, k.Count, routes, 0)
	case contracts.Burn:
		return c.fireQuiver() != nil
	default:
		return k.Kind == contracts.Slay
	}
}

func (c *contractor) chooseKind(kind def.NPCID) (mark, bool) {
	usual := c.prey
	defer func() { c.prey = usual }()
	c.prey = func(monster *entity.Creature) bool { return monster.NPC.ID == kind }
	return c.choose()
}

func (c *contractor) holds(k contracts.Contract) bool {
	return slices.ContainsFunc(c.held(), func(other contracts.Contract) bool { return jobOf(other) == jobOf(k) })
}

// work does as much of a contract as can be done now.
func (c *contractor) work(k contracts.Contract) {
	const (
		sulk = 30 * def.Minute
		// respawning is how long a cull is given, since its monsters may have to come back.
		respawning = 6 * def.Minute
	)
	deaths := c.deaths()
	switch room := c.world.Room(k.At); k.Kind {
	case contracts.Slay:
		c.slay(k, room)
	case contracts.Cull:
		c.cull(k)
	case contracts.Burn:
		c.burn(k)
	case contracts.Bring:
		if c.maker.get(k.Item, k.Count, 0) && c.goToNearest(func(r *entity.Room) bool { return r == room || room == nil && hasBoard(r) }) {
			c.do("contracts")
		}
	}
	worthWaiting := k.Kind == contracts.Cull && c.world.Now < c.signed[jobOf(k)]+respawning
	if c.holds(k) && (!worthWaiting || c.deaths() > deaths) {
		c.refused[jobOf(k)] = c.world.Now + sulk
	}
}

func (c *contractor) slay(k contracts.Contract, lair *entity.Room) {
	// A player will risk more for a prize than for an ordinary kill.
	const keen = 0.8
	if float64(c.me.Health()) < keen*c.me.Statf(def.Health) {
		c.rest(c.plan)
	}
	if !c.goTo(lair) {
		return
	}
	i := slices.IndexFunc(lair.NPCs, func(beast *entity.Creature) bool { return beast.NPC.ID == k.NPC && beast.Mind.Called == k.Name })
	if i < 0 {
		return
	}
	m := mark{monster: lair.NPCs[i], forecast: c.appraise(gang(lair.NPCs[i]))}
	if m.forecast.health > keen*c.me.Statf(def.Health) {
		return
	} else if m.forecast.health > daring*float64(c.me.Health()) {
		c.rest(c.plan)
	}
	if m.monster.Room != nil {
		c.kill(m)
	}
}

func (c *contractor) cull(k contracts.Contract) {
	for range 3 * k.Count {
		switch m, found := c.chooseKind(k.NPC); {
		case !found || !c.holds(k):
			return
		case m.expected.health > daring*float64(c.me.Health()):
			c.rest(c.plan)
		default:
			c.kill(m)
		}
	}
}

func (c *contractor) fireQuiver() *entity.Item {
	for _, quiver := range c.me.Quivers() {
		if arrow := c.world.Rules.Arrows[quiver.Traits.Arrows]; arrow != nil && igniting(arrow) && quiver.Arrows() > 0 {
			return quiver
		}
	}
	return nil
}

// burn shoots fire into the field from a room beside it, and then gets clear.
func (c *contractor) burn(k contracts.Contract) {
	for _, id := range k.Field {
		var aim *entity.Exit
		beside := func(room *entity.Room) bool {
			for aim = range room.Sides() {
				if aim.To.ID == id && aim.Open() && !room.Def.Haven && !room.Burning() && !aim.To.Burning() {
					return true
				}
			}
			return false
		}
		if c.holds(k) && c.fireQuiver() != nil && c.goToNearest(beside) {
			c.do("shoot %s %s 1", c.fireQuiver().Traits.Arrows, aim.Name())
			c.until(5*def.Second, c.me.Ready)
		}
	}
	c.goToNearest(c.isQuiet)
}
