package ext

import (
	"encoding/json"
	"fmt"
	"math"
	"reflect"

	"cragwood/internal/base/formula"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/plugin"
	"cragwood/internal/model/def"
	"cragwood/internal/model/record"
)

// Action is something that builders can have a trigger, a topic or a quest's step do. [NewAction] makes one.
type Action struct {
	term def.Term
	do   entity.ActionHandler
}

// NewAction makes the action that builders write as "- name: argument". Its name and T follow the rules
// of a [Key]. With struct{} for T, it is written "- name: true".
//
// It is done once for each player whom the trigger is for, and not at all if there is none. After a wait, that
// player may have left the room or the game. An error stops the rest of the actions, and on leave bars the way.
// A refusal is shown to the player; any other error is logged.
//
// A wait saves the argument as JSON. If the extension has gone by the time that it ends, the action is passed over.
func NewAction[T any](name string, do func(Player, T) error) Action {
	action := Action{term: termOf[T](def.ActionTerm, name)}
	if do == nil {
		return action
	}
	action.do = func(who *entity.Creature, argument string) error {
		var value T
		if err := json.Unmarshal([]byte(argument), &value); err != nil {
			return fmt.Errorf("its argument no longer fits what was saved: %w", err)
		}
		return do(Player{who}, value)
	}
	return action
}

// Fact is something that builders' conditions can ask about a player. [NewFact] makes one.
type Fact struct {
	term   def.Term
	answer entity.FactHandler
}

// NewFact makes the fact that builders write as name("argument") or name(3). Its name and T follow the
// rules of a [Key], but T is a single value. With struct{} for T, the name stands alone.
//
// True is 1 and false is 0, and with no player the answer is 0. It may be asked any number of times, so it must change nothing.
func NewFact[T any, Answer bool | int | float64](name string, answer func(Player, T) Answer) Fact {
	fact := Fact{term: termOf[T](def.FactTerm, name)}
	if answer == nil {
		return fact
	}
	fact.answer = func(who *entity.Creature, argument string) float64 {
		return number(answer(Player{who}, *entity.Decode[T](who.World, name, argument)))
	}
	return fact
}

func number[Answer bool | int | float64](answer Answer) float64 {
	switch v := reflect.ValueOf(answer); {
	case v.CanInt():
		return float64(v.Int())
	case !v.CanFloat():
		return formula.Truth(v.Bool())
	case math.IsNaN(v.Float()):
		return 0
	default:
		return v.Float()
	}
}

func (e Extension) addScripting(set *plugin.Set) error {
	declare := func(term def.Term, made bool) error {
		if !made {
			return fmt.Errorf("the action or fact %q has no function; make it with NewAction or NewFact", term.Name)
		}
		if err := record.CheckJSON(term.Type); err != nil {
			return fmt.Errorf("the %s %q: %w", term.Kind, term.Name, err)
		}
		return e.declare(set, term)
	}
	for _, action := range e.Actions {
		if err := declare(action.term, action.do != nil); err != nil {
			return err
		}
		set.Scripting.Actions[action.term.Name] = action.do
	}
	for _, fact := range e.Facts {
		if err := declare(fact.term, fact.answer != nil); err != nil {
			return err
		}
		set.Scripting.Facts[fact.term.Name] = fact.answer
	}
	return nil
}
