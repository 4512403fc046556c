package career

import (
	"cmp"
	"slices"

	"cragwood/internal/base/lists"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/internal/tools/tactics"
	"cragwood/rooms"
)

// altsAnHour is how many characters the server lets one address create.
const altsAnHour = 10

// playAlts makes new characters, takes them through every quest that pays, and has them hand over their coin.
// The first character lends a hand in the fights, so that the others need only a token blow.
func playAlts(p *player) noChance {
	quests := lists.Map(lists.SortedKeys(p.world.Defs.Quests), func(id def.QuestID) *def.Quest { return p.world.Defs.Quests[id] })
	quests = lists.Filter(quests, func(q *def.Quest) bool {
		area, _ := def.Split(q.ID)
		return q.Reward.Coin > 0 && p.allows(area)
	})
	if len(quests) == 0 {
		return "no quest pays coin"
	}
	slices.SortStableFunc(quests, func(a, b *def.Quest) int { return cmp.Compare(b.Reward.Coin, a.Reward.Coin) })
	p.visitTown(needs{})
	// A quest that pays nobody twice running is given up.
	const patience = 2
	failures := map[*def.Quest]int{}
	for {
		nextHour := p.world.Now + def.Hour
		var party []*player
		for range altsAnHour {
			party = append(party, p.newcomer())
			p.ledger.enlist(party[len(party)-1])
		}
		for _, q := range quests {
			if failures[q] < patience {
				failures[q]++
				if p.lead(party, q) {
					failures[q] = 0
				}
			}
		}
		p.together(party, (*player).leave)
		for _, alt := range party {
			p.ledger.discharge(alt)
		}
		p.wait(max(nextHour-p.world.Now, pace))
	}
}

// lead takes a party through a quest, collects their coin, and reports whether any of them finished it.
func (p *player) lead(party []*player, q *def.Quest) (paid bool) {
	// Monsters and items come back, so those who are left behind try again for as long as anyone gets further.
	const patience = 3 * def.Minute
	for deadline := p.world.Now + patience; p.world.Now < deadline; p.wait(10 * def.Second) {
		before := lists.Map(party, func(alt *player) *def.QuestStep { return alt.nextStep(q) })
		p.together(party, func(alt *player) { alt.runErrands(q) })
		steps := lists.Map(party, func(alt *player) *def.QuestStep { return alt.nextStep(q) })
		if !slices.Equal(before, steps) {
			deadline = p.world.Now + patience
		}
		if i := slices.IndexFunc(steps, func(step *def.QuestStep) bool { return step != nil && step.Kill != "" }); i >= 0 {
			p.mob(lists.Filter(party, func(alt *player) bool { return alt.nextStep(q) == steps[i] }), steps[i].Kill)
		} else if !slices.ContainsFunc(steps, func(step *def.QuestStep) bool { return step != nil }) {
			break
		}
	}
	home := p.world.RoomOrHaven(p.world.Rules.World.Recall)
	p.together(append([]*player{p}, party...), func(member *player) {
		member.recall()
		member.goTo(home)
	})
	for _, alt := range party {
		if coin := alt.me.Player.Coin(); coin > 0 {
			alt.do("give %d %s to %s", coin, p.world.Rules.Currency.Many, p.me.Name)
		}
		paid = paid || alt.me.Player.Profile().Quests[q.ID].Finished() > 0
	}
	p.bank()
	return paid
}

// mob has a party trap the way to a monster, draw it out over the traps, and fall on it.
func (p *player) mob(party []*player, kind def.NPCID) {
	routes := party[0].explore(party[0].me.Room, func(room *entity.Room) bool { return findNPC(room, kind) != nil })
	lair := routes.rooms[len(routes.rooms)-1]
	monster := findNPC(lair, kind)
	if monster == nil {
		return
	}
	p.ledger.enter(p, lair)
	stand := lair
	// Traps are for what is too strong to be simply cut down.
	if p.isSold(trap) && party[0].forecast(gang(monster)).health > altsAnHour*party[0].me.Statf(def.Health) {
		stand = p.trapTheWay(party, lair)
	}
	plan := tactics.Plan{tactics.Answer, tactics.Ability, tactics.ShootFromAfar, tactics.Swing}
	fighters := append([]*player{p}, party...)
	p.together(fighters, func(f *player) { f.goTo(stand) })
	p.together(fighters, func(f *player) {
		for end := f.world.Now + longestFight; monster.Room != nil && f.me.Room == stand && f.world.Now < end; f.wait(pace) {
			f.fight(monster, plan)
		}
	})
}

// trapTheWay has each of a party set a trap in each room of a straight line out of a lair, and returns the last.
func (p *player) trapTheWay(party []*player, lair *entity.Room) (stand *entity.Room) {
	entrance := party[0].explore(p.world.Haven(), is(lair)).legs[lair].exit
	if entrance == nil || entrance.Named() {
		return lair
	}
	stand = lair
	line := rooms.Straight(lair, entrance.Way.Opposite(), p.world.Rules.Hazards.Traps)
	for i, next := range line {
		stand = next.Room
		// Whoever came in after a trap was set would spring it, so all arrive first.
		p.together(party, func(alt *player) {
			if alt.count(trap) < min(len(line)-i, alt.me.Quickslots()) {
				alt.buyOnCredit(trap)
			}
			alt.goTo(stand)
		})
		p.together(party, func(alt *player) {
			if alt.me.Room == stand && alt.best(trap) != nil {
				alt.do("set #%d", alt.best(trap).Serial)
			}
		})
	}
	return stand
}

// buyOnCredit fills the quickslots with borrowed coin, which the ledger counts as an expense.
func (p *player) buyOnCredit(kind supply) {
	const limit = 1000
	p.recall()
	p.ledger.lend(p, limit)
	p.restock(needs{supplies: []supply{kind}})
	p.ledger.lend(p, -min(limit, p.me.Player.Coin()))
}
