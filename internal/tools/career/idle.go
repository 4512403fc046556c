package career

import (
	"cmp"
	"slices"

	"cragwood/internal/base/lists"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
)

// playIdle stands where aggressive monsters that it can beat pay best. If it dies there, it tries the next best place.
func playIdle(p *player) noChance {
	p.visitTown(needs{})
	attackers := func(room *entity.Room) []*entity.Creature {
		return lists.Filter(room.NPCs, func(c *entity.Creature) bool { return isMonster(c) && c.Is(def.Aggressive) })
	}
	pay := func(room *entity.Room) (rate float64) {
		for _, foe := range attackers(room) {
			rate += p.atlas.bounty(foe) / float64(foe.NPC.Respawn+def.Second)
		}
		return rate
	}
	spots := lists.Filter(p.explore(p.me.Room, nil).rooms, func(room *entity.Room) bool {
		return pay(room) > 0 && p.mayHunt(room) && !room.Def.Cling && p.forecast(attackers(room)).health <= daring*p.me.Statf(def.Health)
	})
	if len(spots) == 0 {
		return tooHard("aggressive monster")
	}
	slices.SortStableFunc(spots, func(a, b *entity.Room) int { return cmp.Compare(pay(b), pay(a)) })
	for {
		for _, spot := range spots {
			p.ledger.enter(p, spot)
			p.goTo(spot)
			p.do("draw")
			for p.me.Room == spot {
				p.wait(def.Minute)
			}
		}
	}
}
