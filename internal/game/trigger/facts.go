package trigger

import (
	"cmp"
	"slices"

	"cragwood/combat"
	"cragwood/internal/base/dice"
	"cragwood/internal/base/formula"
	"cragwood/internal/base/lists"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/quest"
	"cragwood/internal/game/social"
	"cragwood/internal/model/def"
	"cragwood/internal/model/record"
	"cragwood/rooms"
)

// facts answers expressions about a player in a room. With no player, all that is personal is 0.
type facts struct {
	world     *entity.World
	who, self *entity.Creature
	item      *entity.Item
	// ownerless is set if the NPC or the item that has the trigger is gone.
	ownerless bool
	// room is nil if a reload has removed it.
	room   *entity.Room
	locals record.Locals
	dice   *dice.Source
	luck   *luck
}

// luck is the rolls that a test has made, which a second player gets again.
type luck struct {
	rolls []float64
	used  int
	// hopeful passes every chance with no roll.
	hopeful bool
}

func (l *luck) next(roll func() float64) float64 {
	l.used++
	if l.used > len(l.rolls) {
		l.rolls = append(l.rolls, roll())
	}
	return l.rolls[l.used-1]
}

func (r *run) facts(rolls *luck) *facts {
	// An NPC that has died or gone can still be asked about.
	self := cmp.Or(r.owner(), r.self)
	return &facts{
		world: r.world, who: r.who, self: self, item: r.item, ownerless: self == nil && r.item == nil && (r.NPC != "" || r.Item != ""),
		room: r.room(), locals: r.locals, dice: r.dice(), luck: rolls,
	}
}

func (r *run) value(e formula.Expression) formula.Value { return e.Value(r.facts(&luck{}).answer) }

func factsFor(who *entity.Creature, owner entity.Owner) *facts {
	return &facts{world: who.World, who: who, self: owner.NPC, item: owner.Item, room: placeOf(who), dice: who.World.Dice, luck: &luck{}}
}

// Facts is entity.Hooks.Facts.
func Facts(who *entity.Creature, owner entity.Owner) formula.Facts {
	return factsFor(who, owner).answer
}

// RoomFacts is entity.Hooks.RoomFacts.
func RoomFacts(room *entity.Room) formula.Facts {
	return (&facts{world: room.World, room: room}).answer
}

func (f *facts) hold(condition formula.Condition) bool {
	f.luck.used = 0
	return condition.Holds(f.answer)
}

func (f *facts) answer(q formula.Query) formula.Value {
	value, _ := f.lookUp(q)
	return value
}

// lookUp is the table of facts. It reports false for one that it lacks.
func (f *facts) lookUp(q formula.Query) (_ formula.Value, known bool) {
	who, room := f.who, f.room
	if q.Self {
		who = f.self
	}
	if q.Room != "" {
		room = f.world.Room(def.RoomID(q.Room))
	}
	switch q.Fact {
	case formula.Flag, formula.World, formula.Own, formula.Room:
		return f.store(q.Fact, who, room).get(def.FlagID(q.Name)), true
	case formula.Local:
		return f.locals[q.Name], true
	case formula.Chance, formula.Roll, formula.Luck:
		return formula.NumberValue(f.luck.next(func() float64 { return f.roll(q) })), true
	case formula.AnyRoom:
		if room == nil {
			return formula.Value{}, true
		}
		all := room.Area.Rooms
		index := f.luck.next(func() float64 { return f.roll(formula.Query{Fact: formula.Luck}) }) * float64(len(all))
		return formula.TextValue(string(all[int(index)].ID)), true
	case formula.Facing, formula.Above:
		other := f.self
		if q.Self {
			other = f.who
		}
		return between(who, other, q.Fact), true
	case formula.Worn:
		return formula.TruthValue(f.item != nil && f.item.At().Place == record.Worn), true
	case formula.Carried:
		return formula.TruthValue(f.item != nil && f.item.Exists() && f.item.Holder() != nil), true
	case formula.Inside, formula.Contents:
		if f.item == nil {
			return formula.Value{}, true
		}
		return formula.NumberValue(len(lists.Filter(f.item.Contents, func(it *entity.Item) bool { return q.Name == "" || it.Def.ID == def.ItemID(q.Name) }))), true
	}
	switch {
	case q.Fact.OfTime():
		return aboutTime(f.world.Rules.Calendar.At(f.world.Now), q)
	case q.Self && q.Fact == formula.Name && f.item != nil:
		return formula.TextValue(f.item.Name()), true
	case q.Fact.Personal() && who != nil:
		return aboutCreature(who, q)
	case q.Fact.OfWeather() && room != nil:
		return aboutWeather(room.Weather(), q)
	case !q.Fact.Personal() && room != nil:
		return aboutRoom(room, q)
	default:
		return formula.Value{}, true
	}
}

// between answers a fact about where one creature is from another. Either may be nil.
func between(c, other *entity.Creature, fact formula.Fact) formula.Value {
	switch {
	case c == nil || other == nil:
		return formula.Value{}
	case fact == formula.Facing:
		return formula.TruthValue(rooms.Faces(c, other))
	case c.Room == nil:
		return formula.Value{}
	default:
		return formula.NumberValue(rooms.Above(c.Room, other.Room))
	}
}

// store is where the flags that a fact reads are kept.
func (f *facts) store(fact formula.Fact, who *entity.Creature, room *entity.Room) flagStore {
	switch {
	case fact == formula.Flag:
		return flagStore{creature: who}
	case fact == formula.World:
		return flagStore{world: f.world}
	case room == nil, fact == formula.Own && f.ownerless:
		return flagStore{}
	case fact == formula.Own:
		return ownFlags(f.self, f.item, room)
	default:
		return roomFlags(room)
	}
}

func (f *facts) roll(q formula.Query) float64 {
	switch {
	case q.Fact == formula.Chance:
		return formula.Truth(f.luck.hopeful || f.dice.Chance(q.Percent))
	case f.luck.hopeful:
		return 0
	case q.Fact == formula.Luck:
		return f.dice.Float64()
	default:
		var d dice.Dice
		_ = d.UnmarshalText([]byte(q.Name)) // the loader has checked it
		return float64(f.dice.Roll(d))
	}
}

func aboutCreature(c *entity.Creature, q formula.Query) (_ formula.Value, known bool) {
	number, truth := formula.NumberValue[int], formula.TruthValue
	switch q.Fact {
	case formula.Has:
		return number(len(c.Carried(def.ItemID(q.Name)))), true
	case formula.Wearing:
		return truth(slices.ContainsFunc(c.Worn, func(it *entity.Item) bool { return it.Def.ID == def.ItemID(q.Name) })), true
	case formula.Holding:
		return nameOf(c.InHand()), true
	case formula.Slot:
		return nameOf(c.Wearing(def.Slot(q.Name))), true
	case formula.Skill:
		return formula.NumberValue(c.Level(def.SkillID(q.Name))), true
	case formula.Stat:
		return number(c.StatOf(def.StatID(q.Name))), true
	case formula.Under:
		return truth(c.Under(def.EffectID(q.Name))), true
	case formula.Is:
		return truth(c.NPC != nil && c.NPC.ID == def.NPCID(q.Name)), true
	case formula.At:
		return truth(c.Room != nil && c.Room.ID == def.RoomID(q.Name)), true
	case formula.Health:
		return number(c.Health()), true
	case formula.MaxHealth:
		return number(c.Stat(def.Health)), true
	case formula.Sap:
		return number(c.Sap()), true
	case formula.GP:
		return number(c.GP()), true
	case formula.Fighting:
		return truth(c.Room != nil && (c.Opponent() != nil || len(combat.Assailants(c)) > 0)), true
	case formula.Guarding:
		return truth(c.Fight.Stance == entity.Guarding), true
	case formula.Attackers:
		if c.Room == nil {
			return formula.Value{}, true
		}
		return number(len(combat.Assailants(c))), true
	case formula.Light:
		return truth(c.Light() != nil), true
	case formula.Resting:
		return truth(c.Resting), true
	case formula.Asleep:
		return truth(c.Mind.Asleep), true
	case formula.Player:
		return truth(c.Player != nil), true
	case formula.Name:
		return formula.TextValue(c.PlainName()), true
	case formula.Pronoun:
		return formula.TextValue(string(c.Pronoun())), true
	case formula.Leader:
		if leader := social.Leader(c); leader != nil {
			return formula.TextValue(leader.Name), true
		}
		return formula.Value{}, true
	case formula.Where:
		if c.Room == nil && c.Player == nil {
			return formula.Value{}, true
		}
		return formula.TextValue(string(placeOf(c).ID)), true
	}
	if c.Player == nil {
		return formula.Value{}, true
	}
	return aboutCharacter(c, q)
}

// nameOf is 0 for no item.
func nameOf(it *entity.Item) formula.Value {
	if it == nil {
		return formula.Value{}
	}
	return formula.TextValue(it.Name())
}

func aboutCharacter(c *entity.Creature, q formula.Query) (_ formula.Value, known bool) {
	switch q.Fact {
	case formula.Step:
		task, _ := quest.Current(c, def.QuestID(q.Name))
		return formula.NumberValue(task.Number), true
	case formula.Done:
		return formula.NumberValue(c.Player.Profile().Quests[def.QuestID(q.Name)].Finished()), true
	case formula.CanStart:
		wanted := c.World.Defs.Quests[def.QuestID(q.Name)]
		return formula.TruthValue(wanted != nil && quest.Open(c, wanted) && ready(c, wanted)), true
	case formula.Knows:
		return formula.TruthValue(slices.Contains(c.Player.Profile().Techniques, def.TechniqueID(q.Name))), true
	case formula.Pets:
		return formula.NumberValue(len(c.Player.Profile().Pets)), true
	case formula.Choice:
		return formula.TextValue(c.Answer(def.QuestionID(q.Name))), true
	case formula.Class:
		return formula.TruthValue(c.Player.ClassID() == def.ClassID(q.Name)), true
	case formula.Staff:
		return formula.TruthValue(c.Role() > def.Player), true
	case formula.Coin:
		return formula.NumberValue(c.Player.Coin()), true
	case formula.Added:
		// A wait may have outlived the extension.
		if fact := c.World.Scripting.Facts[q.Term]; fact != nil {
			return formula.NumberValue(fact(c, q.Name)), true
		}
		return formula.Value{}, true
	default:
		return formula.Value{}, false
	}
}

func aboutRoom(room *entity.Room, q formula.Query) (_ formula.Value, known bool) {
	number, truth := formula.NumberValue[int], formula.TruthValue
	switch q.Fact {
	case formula.Here:
		return number(count(room, func(c *entity.Creature) bool { return c.NPC != nil && c.NPC.ID == def.NPCID(q.Name) })), true
	case formula.Players:
		return number(count(room, func(c *entity.Creature) bool { return c.Player != nil && !c.Player.Wizinvis() })), true
	case formula.Lying:
		return number(len(lists.Filter(room.Items, func(it *entity.Item) bool { return it.Def.ID == def.ItemID(q.Name) }))), true
	case formula.Dark:
		return truth(room.Dark()), true
	case formula.RouteWeek:
		return number(room.World.Rules.Climbing.RouteWeek(room.World.Now)), true
	case formula.Burning:
		return truth(room.Burning()), true
	case formula.Exit, formula.Closed:
		exit := room.Find(def.Way(q.Name))
		return truth(exit != nil && (q.Fact == formula.Exit && !exit.Concealed || q.Fact == formula.Closed && exit.Closed)), true
	default:
		return formula.Value{}, false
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
