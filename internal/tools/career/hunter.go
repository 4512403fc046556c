package career

import (
	"slices"

	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/internal/tools/tactics"
)

const (
	// outing is how long a hunter stays out between visits to town.
	outing = 15 * def.Minute
	// daring is the share of their health that a player will expect to lose in a fight.
	daring = 0.5
)

// hunter is the routine that most styles share: choose the monster that pays best for the time,
// go there, fight, rest, and now and then go to town. A style replaces the parts that it does differently.
type hunter struct {
	*player
	plan      tactics.Plan
	needs     needs
	judgement judgement

	// prey says which monsters the style wants, and quarry names them for when there are none.
	prey   func(*entity.Creature) bool
	quarry string
	// appraise forecasts a fight with some foes.
	appraise func([]*entity.Creature) cost
	// attack goes to a monster and fights it.
	attack func(*entity.Creature)
	// comeHome ends an outing.
	comeHome func()

	// shunned is when to try again each monster that could not be brought to a fight.
	shunned map[entity.ID]def.Ticks
}

func newHunter(p *player, plan tactics.Plan) *hunter {
	h := &hunter{
		player: p, plan: plan, judgement: judgement{nerve: 1, record: map[def.NPCID]experience{}},
		prey: func(*entity.Creature) bool { return true }, quarry: "monster",
		shunned: map[entity.ID]def.Ticks{},
	}
	h.appraise, h.attack, h.comeHome = h.forecast, h.closeIn, h.recall
	return h
}

// mark is a monster that a hunter has chosen.
type mark struct {
	monster            *entity.Creature
	forecast, expected cost
}

func (h *hunter) hunt() noChance {
	h.visitTown(h.needs)
	if _, found := h.choose(); !found {
		return tooHard(h.quarry)
	}
	for {
		began := h.world.Now
		h.goOut(outing)
		h.judgement.forget(h.world.Now - began)
		h.rest(h.plan)
		h.comeHome()
		h.visitTown(h.needs)
	}
}

// goOut hunts for a while, or until supplies that it set out with are gone.
func (h *hunter) goOut(span def.Ticks) {
	const lull = 5 * def.Second
	stocked := !h.needs.runOut(h.player)
	for end := h.world.Now + span; h.world.Now < end && (!stocked || !h.needs.runOut(h.player)); {
		h.defend(h.plan)
		m, found := h.choose()
		switch {
		case !h.whole() && (!found || m.expected.health > daring*float64(h.me.Health())):
			h.rest(h.plan)
		case found:
			h.kill(m)
		default:
			h.goToNearest(h.isQuiet)
			h.until(lull, func() bool { return h.threat() != nil })
		}
	}
}

// choose finds the monster that pays most for the time to reach it, kill it and recover.
func (h *hunter) choose() (best mark, found bool) {
	routes, most := h.explore(h.me.Room, nil), h.me.Statf(def.Health)
	healing := max(h.me.Rule(&h.world.Rules.Creatures.Healing, nil).Eval(most, 1), 0.01)
	bestRate := 0.0
	for _, room := range routes.rooms {
		if len(room.NPCs) == 0 || !h.mayHunt(room) || room.Def.Cling || room.Burning() || !h.me.SeesIn(room) {
			continue
		}
		for i, monster := range room.NPCs {
			twin := i > 0 && room.NPCs[i-1].NPC == monster.NPC && h.shunned[room.NPCs[i-1].ID] <= h.world.Now
			if twin || !isMonster(monster) || h.shunned[monster.ID] > h.world.Now || !h.prey(monster) {
				continue
			}
			foes, coin := gang(monster), 0.0
			for _, foe := range foes {
				coin += h.atlas.bounty(foe)
			}
			m := mark{monster: monster, forecast: h.appraise(foes)}
			m.expected = h.judgement.correct(monster.NPC.ID, m.forecast)
			// Each rest begins with a wait, which doubles the cost of a small wound.
			rate := coin / (routes.legs[room].time.Duration().Seconds() + 1 + m.expected.seconds + 1.5*m.expected.health/healing)
			if rate > bestRate && m.expected.health <= daring*most && m.expected.seconds < longestFight.Duration().Seconds() {
				best, bestRate = m, rate
			}
		}
	}
	return best, bestRate > 0
}

// kill attacks a mark, and learns from how it goes.
func (h *hunter) kill(m mark) {
	const sulk = 2 * def.Minute
	kind, lair, deaths := m.monster.NPC.ID, m.monster.Room, h.deaths()
	h.ledger.enter(h.player, lair)
	began, health := h.world.Now+h.explore(h.me.Room, is(lair)).legs[lair].time, h.me.Health()
	h.attack(m.monster)
	h.defend(h.plan)
	actual := cost{max(0, (h.world.Now - began).Duration().Seconds()), float64(max(0, health-h.me.Health()))}
	switch {
	case h.deaths() > deaths:
		actual.health = 1.5 * float64(health) // it would have taken more than there was
		h.judgement.learn(kind, m.forecast, actual)
		h.recoverCoin()
	case m.monster.Room == nil:
		h.judgement.learn(kind, m.forecast, actual)
	default:
		h.shunned[m.monster.ID] = h.world.Now + sulk
		h.judgement.learn(kind, cost{}, actual)
		h.wait(pace)
	}
}

// closeIn fights a monster where it stands, and follows it if it runs.
func (h *hunter) closeIn(monster *entity.Creature) {
	const chases = 4
	deaths := h.deaths()
	for range chases {
		if monster.Room == nil || h.deaths() > deaths || !h.goTo(monster.Room) {
			return
		}
		if monster.Room == h.me.Room {
			h.fight(monster, h.plan)
			h.defend(h.plan)
		}
		if monster.Room != nil && h.forecast(gang(monster)).health > daring*float64(h.me.Health()) {
			return
		}
	}
}

// recoverCoin goes back for the coin in the player's corpse.
func (p *player) recoverCoin() {
	if p.goToNearest(func(room *entity.Room) bool { return p.corpseIn(room) != nil }) {
		p.do("get all from #%d", p.corpseIn(p.me.Room).Serial)
		p.goToNearest(p.isQuiet)
	}
}

func (p *player) corpseIn(room *entity.Room) *entity.Item {
	i := slices.IndexFunc(room.Items, func(it *entity.Item) bool { return it.Claim() == p.me.CharacterID() && len(it.Contents) > 0 })
	if i < 0 {
		return nil
	}
	return room.Items[i]
}
