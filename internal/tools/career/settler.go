package career

import (
	"slices"

	"cragwood/internal/game/entity"
	"cragwood/internal/game/technique"
	"cragwood/internal/model/def"
	"cragwood/internal/tools/tactics"
)

// settler plays the long game: contracts for coin, and the coin for better pieces and techniques.
type settler struct {
	*contractor
	// putOff is when to try again each lesson whose trial has been too hard.
	putOff map[def.TechniqueID]def.Ticks
}

func playSettler(p *player) noChance {
	h := newHunter(p, tactics.Plan{tactics.Heal, tactics.Answer, tactics.Techniques, tactics.Swing})
	h.needs.supplies = []supply{remedy}
	s := settler{newContractor(h), map[def.TechniqueID]def.Ticks{}}
	return s.live(func() {
		s.study()
		s.maker.boldly(func() { s.maker.improve(s.needs) })
	})
}

// study takes one lesson that the player has the skill and the coin for.
func (s settler) study() {
	for _, d := range s.world.Defs.RoomOrder {
		for _, teacher := range s.world.Room(d.ID).NPCs {
			lessons := technique.Lessons(teacher)
			if i := slices.IndexFunc(lessons, s.isReadyFor); i >= 0 {
				s.learn(teacher, lessons[i])
				return
			}
		}
	}
}

func (s settler) isReadyFor(lesson def.Lesson) bool {
	id := lesson.Technique
	return !technique.Knows(s.me, id) && technique.Skilled(s.me, s.world.Rules.Techniques[id]) &&
		s.putOff[id] <= s.world.Now && lesson.Price <= s.me.Player.Coin()+s.me.Player.Bank()
}

func (s settler) learn(teacher *entity.Creature, lesson def.Lesson) {
	id, kind := lesson.Technique, teacher.NPC.ID
	s.putOff[id] = s.world.Now + def.Hour
	if technique.Untried(s.me, lesson) && s.meet(kind) != nil {
		s.do("learn %s", id)
		s.sit(s.world.Defs.Quests[lesson.Trial])
	}
	if technique.Untried(s.me, lesson) {
		return
	}
	s.draw(lesson.Price)
	if s.meet(kind) != nil {
		s.do("learn %s", id)
	}
	if technique.Knows(s.me, id) {
		s.spend(string(id), lesson.Price)
	}
}

// sit does what it can of a trial. Its deeds are left to come in the course of play.
func (s settler) sit(trial *def.Quest) {
	const longest = 10 * def.Minute
	for end := s.world.Now + longest; s.world.Now < end; s.rest(s.plan) {
		s.runErrands(trial)
		step := s.nextStep(trial)
		if step == nil || step.Kill == "" {
			return
		}
		m, found := s.chooseKind(step.Kill)
		if !found {
			return
		}
		s.kill(m)
	}
}
