package ext

import (
	"fmt"
	"iter"
	"reflect"

	"cragwood/internal/content/structtag"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/plugin"
	"cragwood/internal/model/def"
)

// Ids in the area files, such as "gear:rope". In the value of a key or the argument of an action or a
// fact, an id must exist, and may be written without its area within that area. Go always sees it whole.
type (
	// AreaID names an area.
	AreaID = def.AreaID
	// RoomID names a room.
	RoomID = def.RoomID
	// NPCID names a kind of NPC.
	NPCID = def.NPCID
	// ItemID names a kind of item.
	ItemID = def.ItemID
)

// Key is a key of an extension's own in the area or rule files: a [RoomKey], an [NPCKey], an [ItemKey], an [AreaKey] or a [RuleKey].
//
// Its name is lower-case letters, digits and underscores. Its type is made of string, bool, int, float64,
// time.Duration, ids, [Condition], [Actions], and slices, maps and structs of those. A struct's tags are its format:
//
//	yaml      the key, which every exported field needs; "-" for none
//	doc       one sentence for builders, which editors and `edit` show
//	default   the value of an absent key
//	required  "true" if the key must be there
//	min, max  bounds for a number, or for a time in seconds
//	short     "true" if a plain value given in place of the struct goes into this field
//
// A string type with a method Choices() []string takes only those words. Any type may have a method
// Check() error, which is called once its value has been read, on any goroutine. Its error is reported at the value's line.
//
// A reload changes the values, so ask for them in each step. They are shared: do not change their slices and maps.
type Key interface{ term() def.Term }

// RoomKey names a key that rooms can have:
//
//	const spot = ext.RoomKey[Spot]("fishing")
type RoomKey[T any] string

// Of is the room's value, if it has the key or inherits it.
func (k RoomKey[T]) Of(room Room) (value T, given bool) {
	return lookUp[T](room.r.World, room.r.Def.Extra, k)
}

// Rooms yields each room that has the key, in the order of their ids. It looks at every room that has any extension's key.
func (k RoomKey[T]) Rooms(game Game) iter.Seq2[Room, T] {
	return func(yield func(Room, T) bool) {
		for _, d := range game.w.Defs.ExtendedRooms {
			if value, given := d.Extra[string(k)].(*T); given && !d.Area.Charter.Draft() && !yield(Room{game.w.Room(d.ID)}, *value) {
				return
			}
		}
	}
}

func (k RoomKey[T]) term() def.Term { return termOf[T](def.RoomKey, string(k)) }

// NPCKey names a key that kinds of NPC can have.
type NPCKey[T any] string

// Of is the NPC's value, if it has the key or inherits it.
func (k NPCKey[T]) Of(npc NPC) (value T, given bool) {
	return lookUp[T](npc.c.World, npc.c.NPC.Extra, k)
}

func (k NPCKey[T]) term() def.Term { return termOf[T](def.NPCKey, string(k)) }

// ItemKey names a key that kinds of item can have.
type ItemKey[T any] string

// Of is the item's value, if it has the key or inherits it.
func (k ItemKey[T]) Of(item Item) (value T, given bool) {
	return lookUp[T](item.it.World, item.it.Def.Extra, k)
}

func (k ItemKey[T]) term() def.Term { return termOf[T](def.ItemKey, string(k)) }

// AreaKey names a key at the top of area files. It suits lists that builders add to, such as recipes.
type AreaKey[T any] string

// All yields the value of each area that has the key and is open to players, in the order of their ids.
func (k AreaKey[T]) All(game Game) iter.Seq2[AreaID, T] {
	return func(yield func(AreaID, T) bool) {
		mustBeListed(game.w, k)
		for _, area := range game.w.Defs.Extended {
			if value, given := area.Extra[string(k)].(*T); given && !area.Charter.Draft() && !yield(area.ID, *value) {
				return
			}
		}
	}
}

func (k AreaKey[T]) term() def.Term { return termOf[T](def.AreaKey, string(k)) }

// RuleKey names a section at the top of the rule files. T is a struct.
type RuleKey[T any] string

// Of is what the rule files say, laid over the defaults in T's tags.
func (k RuleKey[T]) Of(game Game) T {
	value, _ := lookUp[T](game.w, game.w.Rules.Extra, k)
	return value
}

func (k RuleKey[T]) term() def.Term { return termOf[T](def.RuleKey, string(k)) }

func termOf[T any](kind def.TermKind, name string) def.Term {
	return def.Term{Kind: kind, Name: name, Type: reflect.TypeFor[T]()}
}

// mustBeListed panics for a key that the files were not loaded with, which would otherwise never be given.
func mustBeListed(w *entity.World, key Key) (name string) {
	term := key.term()
	if listed, _ := w.Defs.Vocabulary.Find(term.Kind, term.Name); listed.Type != term.Type {
		panic(fmt.Sprintf("no extension lists the %s %q, of type %s, in its Keys", term.Kind, term.Name, term.Type))
	}
	return term.Name
}

func lookUp[T any](w *entity.World, extra def.Extra, key Key) (value T, given bool) {
	if found, ok := extra[mustBeListed(w, key)].(*T); ok {
		return *found, true
	}
	return value, false
}

// declare adds a term of the extension's to the file format.
func (e Extension) declare(set *plugin.Set, term def.Term) error {
	term.Extension = e.Name
	if err := checkFree(set, term); err != nil {
		return err
	}
	if err := structtag.Check(term); err != nil {
		return fmt.Errorf("the %s %q: %w", term.Kind, term.Name, err)
	}
	set.Vocabulary = append(set.Vocabulary, term)
	return nil
}

func checkFree(set *plugin.Set, term def.Term) error {
	if other, taken := set.Vocabulary.Find(term.Kind, term.Name); taken {
		return fmt.Errorf("the %s %q: the extension %q has it already", term.Kind, term.Name, other.Extension)
	}
	return nil
}
