package trigger

import (
	"cragwood/internal/base/formula"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/quest"
	"cragwood/internal/model/def"
)

// facts answers a condition about a player in a room. With no player, all that is personal is 0.
type facts struct {
	who  *entity.Creature
	room *entity.Room
	// luck is the rolls made so far, which a second player gets again; rolled counts those that this test has used.
	luck   []bool
	rolled int
	// hopeful passes every chance with no roll.
	hopeful bool
}

func (f *facts) hold(condition formula.Condition) bool {
	f.rolled = 0
	return condition.Holds(f.answer)
}

func (f *facts) answer(q formula.Query) float64 {
	answer, personal := answerOf(q.Fact)
	if personal && f.who == nil {
		return 0
	}
	return answer(f, q)
}

// answerOf is the table of facts. A personal one is about the player.
func answerOf(fact formula.Fact) (answer func(*facts, formula.Query) float64, personal bool) {
	switch fact {
	case formula.World:
		return (*facts).worldFlag, false
	case formula.Here:
		return (*facts).here, false
	case formula.Exit:
		return (*facts).exit, false
	case formula.Chance:
		return (*facts).chance, false
	case formula.Flag:
		return (*facts).flag, true
	case formula.Has:
		return (*facts).has, true
	case formula.Step:
		return (*facts).step, true
	case formula.Done:
		return (*facts).done, true
	case formula.Skill:
		return (*facts).skill, true
	case formula.Class:
		return (*facts).class, true
	case formula.Under:
		return (*facts).under, true
	case formula.Coin:
		return (*facts).coin, true
	case formula.Added:
		return (*facts).added, true
	default:
		return nil, false
	}
}

func (f *facts) worldFlag(q formula.Query) float64 {
	return float64(f.room.World.Flag(def.FlagID(q.Name)))
}

func (f *facts) here(q formula.Query) float64 {
	return float64(count(f.room, func(c *entity.Creature) bool { return c.NPC != nil && c.NPC.ID == def.NPCID(q.Name) }))
}

func (f *facts) exit(q formula.Query) float64 {
	way, _ := def.ParseDirection(q.Name) // the loader has checked it
	return formula.Truth(f.room.Exits[way] != nil && !f.room.Exits[way].Concealed)
}

func (f *facts) chance(q formula.Query) float64 {
	f.rolled++
	if f.rolled > len(f.luck) {
		f.luck = append(f.luck, f.hopeful || f.room.World.Dice.Chance(q.Percent))
	}
	return formula.Truth(f.luck[f.rolled-1])
}

func (f *facts) flag(q formula.Query) float64 {
	return float64(f.who.Player.Profile().Flags[def.FlagID(q.Name)])
}

func (f *facts) has(q formula.Query) float64 { return float64(len(f.who.Carried(def.ItemID(q.Name)))) }

func (f *facts) step(q formula.Query) float64 {
	task, _ := quest.Current(f.who, def.QuestID(q.Name))
	return float64(task.Number)
}

func (f *facts) done(q formula.Query) float64 {
	return formula.Truth(f.who.Player.Profile().Quests[def.QuestID(q.Name)].Done)
}

func (f *facts) skill(q formula.Query) float64 {
	var skill def.Skill
	if skill.UnmarshalText([]byte(q.Name)) != nil {
		return 0
	}
	return f.who.Skill(skill)
}

func (f *facts) class(q formula.Query) float64 {
	return formula.Truth(f.who.Player.ClassID() == def.ClassID(q.Name))
}

func (f *facts) under(q formula.Query) float64 {
	return formula.Truth(f.who.Under(def.EffectID(q.Name)))
}

func (f *facts) coin(formula.Query) float64 { return float64(f.who.Player.Coin()) }

func (f *facts) added(q formula.Query) float64 {
	return f.room.World.Scripting.Facts[q.Term](f.who, q.Name)
}

func count(room *entity.Room, fits func(*entity.Creature) bool) (n int) {
	for _, c := range room.Creatures {
		if fits(c) {
			n++
		}
	}
	return n
}
