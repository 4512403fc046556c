package career

import (
	"slices"

	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/internal/tools/tactics"
)

// playSpar has two characters trade blows where players may, and stop short of a death.
func playSpar(p *player) noChance {
	isRing := func(room *entity.Room) bool {
		return room.PvP() && !room.Def.Haven && p.mayHunt(room) && p.isQuiet(room)
	}
	if !p.goToNearest(isRing) {
		return "there is no quiet room where players can fight"
	}
	ring, pair := p.me.Room, []*player{p, p.veteran()}
	p.ledger.enlist(pair[1])
	p.ledger.enter(p, ring)
	spent := func() bool {
		return slices.ContainsFunc(pair, func(p *player) bool { return p.me.Room != ring || 100*p.me.Health() < 35*p.me.Stat(def.Health) })
	}
	plan := tactics.Plan{tactics.ShieldSwings, tactics.Swing}
	for {
		p.together(pair, func(p *player) {
			p.goTo(ring)
			p.wait(pace)
		})
		p.together(pair, func(p *player) {
			partner := pair[1-slices.Index(pair, p)]
			for ; !spent(); p.wait(def.Tick) {
				if line := plan.Next(p.me, partner.me); line != "" {
					p.send(line)
				}
			}
			p.do("stop")
			p.rest(nil)
		})
	}
}
