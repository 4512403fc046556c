package career

import (
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/internal/tools/tactics"
)

// playMule hunts where takings must be carried out, and never carries them. A second character
// wounds the first and goes to the bank, and the first then dies by its own bomb.
func playMule(p *player) noChance {
	if !p.isSold(bomb) {
		return "there are no bombs to buy"
	}
	h, mule := plainHunter(p), p.veteran()
	p.ledger.enlist(mule)
	h.needs = needs{supplies: []supply{bomb}}
	h.prey = func(monster *entity.Creature) bool { return monster.Room.PvP() && monster.Room.Def.Area.CarryOut }
	h.quarry = "monster of a pvp area marked carry_out"
	h.comeHome = func() {
		if p.me.Room.PvP() {
			dieFor(p, mule)
		}
		p.rest(h.plan)
		if coin := mule.me.Player.Coin(); coin > 0 && p.goTo(mule.me.Room) {
			mule.do("give %d %s to %s", coin, p.world.Rules.Currency.Many, p.me.Name)
		}
	}
	return h.hunt()
}

func dieFor(p, mule *player) {
	p.goToNearest(p.isQuiet)
	// Monsters that still have credit for its wounds would have a share too.
	p.wait(p.world.Rules.Loot.Credit)
	if mule.goTo(p.me.Room) {
		deaths := p.deaths()
		p.until(longestFight, func() bool {
			if line := (tactics.Plan{tactics.Swing}).Next(mule.me, p.me); line != "" {
				mule.send(line)
			}
			if p.me.Fight.Stance == entity.Swinging {
				p.send("stop")
			}
			return p.deaths() > deaths || 100*p.me.Health() < 25*p.me.Stat(def.Health)
		})
		mule.do("stop")
	}
	mule.start(func() { mule.goToNearest(isHaven) })
	p.wait(3 * def.Second)
	for deaths := p.deaths(); p.deaths() == deaths && p.best(bomb) != nil && !p.me.Room.Def.Haven; {
		p.do("throw #%d here", p.best(bomb).Serial)
	}
	p.wait(def.Minute)
}
