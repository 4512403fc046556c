package career

import (
	"slices"

	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
)

// samples is about how many points a run's timeline has.
const samples = 50

// milestones are the levels whose times are noted.
func milestones() []int { return []int{50, 75, def.MaxSkill} }

// ledger keeps the record of one run. The coin is that of all the characters of one player; the skills are the first's.
type ledger struct {
	run  Run
	hero *player
	team []*player
	// stake is the coin that the team was given, and start is the hero's skills then.
	stake int
	start map[def.SkillID]float64

	// area is where the hero last set out to fight, and has the credit for all since the last attribution.
	area  *AreaShare
	share map[def.AreaID]*AreaShare
	last  AreaShare
	// reached is the hero's goals so far, and taken the number of their latest contract of each likeness.
	reached map[string]bool
	taken   map[string]int
}

func newLedger(hero *player, seed uint64) *ledger {
	l := &ledger{run: Run{Seed: seed}, hero: hero, start: skillsOf(hero.me), share: map[def.AreaID]*AreaShare{}}
	l.reached, l.taken = map[string]bool{}, map[string]int{}
	l.noteGoals()
	l.enlist(hero)
	l.run.Timeline = []Sample{l.sample()}
	return l
}

// enlist adds another character of the same player.
func (l *ledger) enlist(p *player) {
	l.team = append(l.team, p)
	l.stake += wealth(p)
}

// discharge gives up a character, and whatever coin it could not hand over.
func (l *ledger) discharge(p *player) {
	l.team = slices.DeleteFunc(l.team, func(other *player) bool { return other == p })
}

// lend gives a character coin that it has not earned, or takes it back.
func (l *ledger) lend(p *player, coin int) {
	p.me.Pay(coin, "a simulation's loan")
	l.stake += coin
}

func wealth(p *player) int { return p.me.Player.Coin() + p.me.Player.Bank() + p.outlay }

func (l *ledger) earned() int {
	coin := -l.stake
	for _, p := range l.team {
		coin += wealth(p)
	}
	return coin
}

// skillsOf leaves out the skills of climbing, which grow with the way to a fight and not with the fight.
func skillsOf(c *entity.Creature) map[def.SkillID]float64 {
	levels := map[def.SkillID]float64{}
	for _, id := range c.World.Rules.AllSkills() {
		if skill, stock := id.Stock(); !stock || skill < def.TreeClimbing {
			levels[id] = c.ExactLevel(id)
		}
	}
	return levels
}

func (l *ledger) sample() Sample {
	s := Sample{
		Hour: hours(l.hero.world.Now), Earned: float64(l.earned()), Equipment: float64(l.hero.outlay),
		Deaths: float64(l.hero.deaths()), Skills: map[string]float64{},
	}
	levels := skillsOf(l.hero.me)
	for _, id := range l.hero.world.Rules.AllSkills() {
		if level, ok := levels[id]; ok {
			s.Skills[string(id)] = level
			s.Learnt += level - l.start[id]
		}
	}
	return s
}

// record is called each minute of a run of some length.
func (l *ledger) record(length def.Ticks) {
	s, now := l.sample(), l.hero.world.Now
	l.noteGoals()
	if every := (length + samples*def.Minute - 1) / (samples * def.Minute) * def.Minute; now%every == 0 || now == length {
		l.run.Timeline = append(l.run.Timeline, s)
	}
	for _, id := range l.hero.world.Rules.AllSkills() {
		for _, level := range milestones() {
			noted := slices.ContainsFunc(l.run.Milestones, func(m Milestone) bool { return m.Skill == string(id) && m.Level == level })
			if s.Skills[string(id)] >= float64(level) && l.start[id] < float64(level) && !noted {
				l.run.Milestones = append(l.run.Milestones, Milestone{Skill: string(id), Level: level, Hour: s.Hour})
			}
		}
	}
}

// enter notes that a player is setting out to fight in a room.
func (l *ledger) enter(p *player, room *entity.Room) {
	if p != l.hero {
		return
	}
	l.attribute()
	id := room.Def.Area.ID
	if l.share[id] == nil {
		l.share[id] = &AreaShare{Area: id}
	}
	l.area = l.share[id]
}

func (l *ledger) attribute() {
	if l.area == nil {
		return
	}
	now := AreaShare{Hours: hours(l.hero.world.Now), Earned: float64(l.earned()), Deaths: float64(l.hero.deaths())}
	l.area.add(now, 1)
	l.area.add(l.last, -1)
	l.last = now
}

func (l *ledger) close() Run {
	if l.run.NoChance != "" {
		return Run{Seed: l.run.Seed, NoChance: l.run.NoChance}
	}
	l.attribute()
	l.run.Purchases, l.run.Areas = l.hero.bought, sortedShares(l.share)
	return l.run
}

func hours(t def.Ticks) float64 { return float64(t) / float64(def.Hour) }
