package trigger

import (
	"cragwood/internal/base/formula"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
)

// flagStore is where one owner's flags are kept. The zero flagStore has none, and keeps none.
type flagStore struct {
	creature *entity.Creature
	item     *entity.Item
	// world has its own flags, and under a suffix those of rooms and of fixed items.
	world  *entity.World
	suffix def.FlagID
}

func roomFlags(room *entity.Room) flagStore {
	return flagStore{world: room.World, suffix: "@" + def.FlagID(room.ID)}
}

// ownFlags are those of a trigger's owner.
func ownFlags(self *entity.Creature, item *entity.Item, room *entity.Room) flagStore {
	switch {
	case self != nil:
		return flagStore{creature: self}
	case item == nil:
		return roomFlags(room)
	case item.Def.Fixed && item.Serial == 0 && item.At().Room != nil:
		// It has no row of its own, and never will.
		return flagStore{world: room.World, suffix: def.FlagID("@" + string(item.At().Room.ID) + "@" + string(item.Def.ID))}
	default:
		return flagStore{item: item}
	}
}

func (s flagStore) get(id def.FlagID) formula.Value {
	switch {
	case s.world != nil:
		return s.world.Flag(id + s.suffix)
	case s.item != nil:
		return s.item.State().Flags[id]
	case s.creature == nil:
		return formula.Value{}
	case s.creature.Player != nil:
		return s.creature.Player.Profile().Flags[id]
	default:
		return s.creature.Mind.Flags[id]
	}
}

func (s flagStore) set(id def.FlagID, value formula.Value) {
	if !value.True() {
		value = formula.Value{} // empty text is kept as any 0 is: not at all
	}
	switch {
	case s.get(id) == value:
	case s.world != nil:
		s.world.SetFlag(id+s.suffix, value)
	case s.item != nil && s.item.Exists():
		s.item.Edit().Flags = s.item.State().Flags.With(id, value)
	case s.creature == nil:
	case s.creature.Player != nil:
		profile := s.creature.Player.EditProfile()
		profile.Flags = profile.Flags.With(id, value)
		s.creature.Progress()
	default:
		s.creature.Mind.Flags = s.creature.Mind.Flags.With(id, value)
	}
}

func (r *run) setFlag(a *def.Action) {
	change, fact := a.FlagChange()
	known := r.facts(&luck{})
	store := known.store(fact, r.who, r.room())
	value := change.To.Value(known.answer)
	if !change.Add.IsZero() {
		value = formula.NumberValue(store.get(change.Flag).Int() + change.Add.Value(known.answer).Int())
	} else if change.Text != "" {
		value = formula.TextValue(r.plain(change.Text))
	}
	store.set(change.Flag, value.Whole())
	if r.traced {
		r.trace("  %s = %s", describe(a), value.Whole().Literal())
	}
}
