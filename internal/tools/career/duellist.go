package career

import (
	"cragwood/internal/game/entity"
	"cragwood/internal/tools/tactics"
)

func playDuellist(p *player) noChance {
	plan, arrows := tactics.Plan{tactics.Heal, tactics.Answer, tactics.ShieldSwings}, p.arrows(sapping)
	for _, kind := range arrows {
		plan = append(plan, tactics.Sting(kind))
	}
	h := newHunter(p, append(plan, tactics.Ability, tactics.Swing))
	h.needs = needs{arrows: arrows, supplies: []supply{remedy}}
	h.judgement.nerve = 0.2
	h.prey = func(monster *entity.Creature) bool { return monster.Room.PvP() && len(gang(monster)) == 1 }
	h.quarry, h.comeHome = "lone monster of a pvp area", p.dashOut
	return h.hunt()
}

// dashOut leaves a pvp area, and crosses its last straight stretch by shield and dash.
func (p *player) dashOut() {
	path := p.wayOut(p.me.Room)
	for i, exit := range path {
		straight := 0
		for _, next := range path[i:] {
			if next.Way != exit.Way || next.IsClimb() || next.Named() {
				break
			}
			straight++
		}
		if p.me.Room != exit.From {
			continue
		}
		if dash := p.world.Rules.Dash; straight > 1 && len(path)-i <= 2*dash.Rooms && p.me.Sap() >= dash.Sap+p.world.Rules.Shield.Sap {
			p.send("shield")
			p.do("dash %s %d", exit.Name(), min(straight, dash.Rooms))
		}
		if p.me.Room == exit.From {
			p.take(exit)
		}
	}
}

// wayOut is the path from a room to the nearest haven.
func (p *player) wayOut(from *entity.Room) []*entity.Exit {
	routes := p.explore(from, isHaven)
	return routes.to(routes.rooms[len(routes.rooms)-1])
}

func isHaven(room *entity.Room) bool { return room.Def.Haven }
