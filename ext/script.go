package ext

import (
	"cragwood/internal/base/formula"
	"cragwood/internal/game/trigger"
	"cragwood/internal/model/def"
)

// The builders' own language, for the value of a [Key]. Neither can be saved.
type (
	// Condition is written as a trigger's is. The zero one always holds.
	Condition = formula.Condition
	// Actions is a list such as a trigger's do.
	Actions = []def.Action
)

// Meets tests a condition for the player.
func (p Player) Meets(condition Condition) bool { return trigger.Holds(p.c, condition) }

// Do runs actions for the player, where they are. The area is the one whose file has them, and whose charter bounds them.
func (p Player) Do(area AreaID, actions Actions) { trigger.Do(p.c, area, actions) }

// Did tells every extension of a deed of the player's, by one word such as "contract". See [Did].
func (p Player) Did(deed string) { p.c.Did(def.Deed(deed)) }
