package def

import (
	"reflect"
	"slices"
	"strings"

	"cragwood/internal/base/formula"
	"cragwood/internal/base/text"
)

// IDKind is a kind of id that can be renamed. Its value is the key of an area file under which such ids are defined.
type IDKind string

// The kinds of id.
const (
	AreaKind    IDKind = "area"
	RoomKind    IDKind = "rooms"
	GridKind    IDKind = "grids"
	NPCKind     IDKind = "npcs"
	ItemKind    IDKind = "items"
	QuestKind   IDKind = "quests"
	RoutineKind IDKind = "routines"
	FlagKind    IDKind = "flags"
)

// Noun is the kind as a builder types it.
func (k IDKind) Noun() string { return strings.TrimSuffix(string(k), "s") }

// KindOfID is the kind of id that a type holds, or "".
func KindOfID(t reflect.Type) IDKind {
	switch t {
	case reflect.TypeFor[AreaID]():
		return AreaKind
	case reflect.TypeFor[RoomID]():
		return RoomKind
	case reflect.TypeFor[NPCID]():
		return NPCKind
	case reflect.TypeFor[ItemID]():
		return ItemKind
	case reflect.TypeFor[QuestID]():
		return QuestKind
	case reflect.TypeFor[RoutineID]():
		return RoutineKind
	case reflect.TypeFor[FlagID]():
		return FlagKind
	default:
		return ""
	}
}

// KindOfFact is the kind of id that a fact names, or "".
func KindOfFact(fact formula.Fact) IDKind {
	switch fact {
	case formula.At:
		return RoomKind
	case formula.Here, formula.Is:
		return NPCKind
	case formula.Has, formula.Wearing, formula.Lying, formula.Inside:
		return ItemKind
	case formula.Step, formula.Done, formula.CanStart:
		return QuestKind
	case formula.Flag, formula.World, formula.Own, formula.Room:
		return FlagKind
	default:
		return ""
	}
}

// Flag is what an area says of one of its flags. Only one that has been renamed needs it.
type Flag struct {
	Was []string `yaml:"was" text:"words" required:"true" doc:"The ids that it has had. What was saved under them is now its own."`
}

// Former is an id that something had. Its area is under the id that the area has now.
type Former struct {
	Kind IDKind
	ID   string
}

// Renames is what every "was" in the files says: the present id for each former one.
type Renames map[Former]string

// Now is the present form of an id. One that has not been renamed comes back as it is.
func (r Renames) Now(kind IDKind, id string) string {
	if len(r) == 0 {
		return id
	}
	if area, name, whole := strings.Cut(id, ":"); whole && r[Former{AreaKind, area}] != "" {
		id = r[Former{AreaKind, area}] + ":" + name
	}
	if now, renamed := r[Former{kind, id}]; renamed {
		return now
	}
	return id
}

// Current is Renames.Now for an id whose type says its kind.
func Current[ID ~string](r Renames, id ID) ID {
	return ID(r.Now(KindOfID(reflect.TypeFor[ID]()), string(id)))
}

// WithFormer adds to some ids all that they have been, for a search of rows that have not been loaded since.
func WithFormer[ID ~string](r Renames, ids []ID) []ID {
	if len(r) == 0 {
		return ids
	}
	all, kind := slices.Clone(ids), KindOfID(reflect.TypeFor[ID]())
	for former, now := range r {
		if former.Kind == kind && slices.Contains(ids, ID(now)) {
			all = append(all, ID(former.ID))
		}
	}
	named := len(all)
	for former, now := range r {
		for i := 0; former.Kind == AreaKind && i < named; i++ {
			if area, name := Split(all[i]); string(area) == now {
				all = append(all, ID(former.ID+":"+name))
			}
		}
	}
	slices.Sort(all[len(ids):])
	return all
}

// InExpression is e with the present ids.
func (r Renames) InExpression(e formula.Expression) (_ formula.Expression, changed bool) {
	return e.Renamed(func(q formula.Query) string {
		if kind := KindOfFact(q.Fact); kind != "" {
			return r.Now(kind, q.Name)
		}
		return q.Name
	})
}

// InMessage is a loaded message with the present ids in its expressions.
func (r Renames) InMessage(message text.Template) text.Template {
	if !HasPlaceholders(string(message)) {
		return message
	}
	return text.Template(placeholder.ReplaceAllStringFunc(string(message), func(found string) string {
		e, ok := expressionIn(found)
		if e, changed := r.InExpression(e); ok && changed {
			return "{" + Placeholder(e) + "}"
		}
		return found
	}))
}
