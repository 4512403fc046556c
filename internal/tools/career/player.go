package career

import (
	"fmt"
	"slices"

	"cragwood/combat"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/internal/tools/tactics"
	"cragwood/rooms"
)

const (
	// pace is the time that a player takes over a command, outside a fight.
	pace = def.Second / 2
	// longestFight ends one in which neither side can win.
	longestFight = 3 * def.Minute
)

// player is someone at a keyboard. Its methods take game time, and must be called from a script.
type player struct {
	*game
	// me is only read. All that changes it is typed.
	me *entity.Creature
	// barred is when to try again each exit that has failed to lead anywhere.
	barred map[*entity.Exit]def.Ticks
	// leastOdds is those of the worst climb that they will try.
	leastOdds float64
	// outlay is the coin spent on equipment, which is an asset and no expense.
	outlay int
	bought []Purchase
}

// newcomer creates a character. It is nil if the game refuses.
func (g *game) newcomer() *player {
	const letters = "abcdefghijklmnopqrstuvwxyz"
	name := "Sim"
	for n := g.joined; len(name) < len("Simaaaa"); n /= len(letters) {
		name += string(letters[n%len(letters)])
	}
	g.joined++
	me := g.engine.Create(name, g.Class)
	if me == nil {
		return nil
	}
	p := &player{game: g, me: me, barred: map[*entity.Exit]def.Ticks{}, leastOdds: safeClimb}
	g.players = append(g.players, p)
	p.send("autoloot on")
	p.send("brief on")
	return p
}

// veteran creates a character with the career's level and purse.
func (g *game) veteran() *player {
	p := g.newcomer()
	if p == nil {
		return nil
	}
	if g.Level > 0 {
		for _, skill := range g.world.Rules.AllSkills() {
			p.me.SetLevel(skill, float64(g.Level))
		}
		p.me.Restore()
	}
	p.me.Pay(g.Coin, "a simulation's purse")
	return p
}

// leave logs out for good.
func (p *player) leave() {
	p.do("quit")
	p.players = slices.DeleteFunc(p.players, func(other *player) bool { return other == p })
}

// send types a line, and takes no time.
func (p *player) send(line string) {
	p.transcribe(p, ">", line)
	p.engine.Type(p.me.Name, line)
}

// do types a line, and waits until it has run.
func (p *player) do(format string, args ...any) {
	p.send(fmt.Sprintf(format, args...))
	p.until(def.Minute, func() bool { return len(p.me.Player.Queue) == 0 })
	p.wait(pace)
}

func (p *player) deaths() int { return p.me.Player.Tally().Deaths }

// fight follows a plan until the foe is dead or out of reach, or the player is dead.
func (p *player) fight(foe *entity.Creature, plan tactics.Plan) {
	// A plan that has found nothing to do for this long never will.
	const patience = 4 * def.Second
	deaths, deadline, activeAt := p.deaths(), p.world.Now+longestFight, p.world.Now
	for foe.Room != nil && p.deaths() == deaths && combat.CanFight(p.me, foe) && p.world.Now < min(deadline, activeAt+patience) {
		if line := plan.Next(p.me, foe); line != "" {
			p.send(line)
		}
		if !p.me.Ready() || p.me.Fight.Stance == entity.Guarding {
			activeAt = p.world.Now
		}
		p.wait(def.Tick)
	}
	if len(p.me.Player.Queue) > 0 || p.me.Opponent() == foe {
		p.send("stop")
	}
}

// threat is whoever is after the player in this room, the weakest first, or nil.
func (p *player) threat() *entity.Creature {
	var weakest *entity.Creature
	for _, c := range p.me.Room.Creatures {
		after := c.Mind.Target == p.me.ID || c.Fight.Foe == p.me.ID && (c.Fight.Stance == entity.Swinging || c.Fight.Stance == entity.Shooting)
		if after && combat.CanFight(p.me, c) && (weakest == nil || c.Health() < weakest.Health()) {
			weakest = c
		}
	}
	return weakest
}

// defend fights all who are after the player here.
func (p *player) defend(plan tactics.Plan) {
	for deadline := p.world.Now + longestFight; p.threat() != nil && p.world.Now < deadline; {
		p.fight(p.threat(), plan)
	}
}

// pursuer is the monster that last attacked the player, if it is still after them, or nil.
func (p *player) pursuer() *entity.Creature {
	if foe := p.world.Creature(p.me.Fight.LastAttacker); foe != nil && foe.Room != nil && foe.Mind.Target == p.me.ID {
		return foe
	}
	return nil
}

// shakeOffPursuer deals with whoever keeps the player from working, even from another room, and comes back. It reports whether they are there, and let alone.
func (p *player) shakeOffPursuer(plan tactics.Plan) bool {
	here := p.me.Room
	p.defend(plan)
	if foe := p.pursuer(); foe != nil && p.goTo(foe.Room) {
		p.fight(foe, plan)
	}
	if float64(p.me.Health()) < daring*p.me.Statf(def.Health) {
		p.rest(plan)
	}
	p.until(10*def.Second, func() bool { return !p.me.InCombat() })
	return p.goTo(here) && p.pursuer() == nil
}

func (p *player) whole() bool { return p.me.Health() >= p.me.Stat(def.Health) }

// rest finds somewhere quiet, and stays until the player is whole.
func (p *player) rest(plan tactics.Plan) {
	const longest = 5 * def.Minute
	for deadline := p.world.Now + longest; !p.whole() && p.world.Now < deadline; p.wait(pace) {
		switch {
		case p.threat() != nil:
			p.defend(plan)
		case !p.isQuiet(p.me.Room):
			p.goToNearest(p.isQuiet)
		case !p.me.Resting:
			p.send("rest")
		}
	}
}

// isQuiet reports whether the player could linger in a room, unseen by whatever last attacked them.
func (p *player) isQuiet(room *entity.Room) bool {
	if foe := p.pursuer(); foe != nil && !room.Def.Haven {
		if _, seen := rooms.SightOf(foe.Room, room); seen {
			return false
		}
	}
	return len(p.atlas.watchers[room]) == 0 && !room.Def.Cling && !room.Burning() && !room.Threatened()
}
