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
	switch w := f.room.World; {
	case q.Fact == formula.World:
		return float64(w.Flag(def.FlagID(q.Name)))
	case q.Fact == formula.Here:
		return float64(count(f.room, func(c *entity.Creature) bool { return c.NPC != nil && c.NPC.ID == def.NPCID(q.Name) }))
	case q.Fact == formula.Exit:
		way, _ := def.ParseDirection(q.Name) // the loader has checked it
		return formula.Truth(f.room.Exits[way] != nil && !f.room.Exits[way].Concealed)
	case q.Fact == formula.Chance:
		if f.rolled++; f.rolled > len(f.luck) {
			f.luck = append(f.luck, f.hopeful || w.Dice.Chance(q.Percent))
		}
		return formula.Truth(f.luck[f.rolled-1])
	case f.who == nil:
		return 0
	default:
		return personal(f.who, q)
	}
}

func personal(c *entity.Creature, q formula.Query) float64 {
	switch q.Fact {
	case formula.Flag:
		return float64(c.Player.Profile().Flags[def.FlagID(q.Name)])
	case formula.Has:
		return float64(len(c.Carried(def.ItemID(q.Name))))
	case formula.Step:
		task, _ := quest.Current(c, def.QuestID(q.Name))
		return float64(task.Number)
	case formula.Done:
		return formula.Truth(c.Player.Profile().Quests[def.QuestID(q.Name)].Done)
	case formula.Skill:
		var skill def.Skill
		if skill.UnmarshalText([]byte(q.Name)) != nil {
			return 0
		}
		return c.Skill(skill)
	case formula.Class:
		return formula.Truth(c.Player.ClassID() == def.ClassID(q.Name))
	case formula.Under:
		return formula.Truth(c.Under(def.EffectID(q.Name)))
	default:
		return float64(c.Player.Coin())
	}
}

func count(room *entity.Room, fits func(*entity.Creature) bool) (n int) {
	for _, c := range room.Creatures {
		if fits(c) {
			n++
		}
	}
	return n
}
