package trigger

import (
	"cragwood/internal/base/formula"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/internal/model/record"
)

// Holds tests a condition that is written under an extension's key.
func Holds(who *entity.Creature, condition formula.Condition) bool {
	return factsFor(who, entity.Owner{}).hold(condition)
}

// Do runs actions that an area has under an extension's key.
func Do(who *entity.Creature, area def.AreaID, actions []def.Action) {
	r := newRun(who, who.LastRoom(), def.Script{Kind: def.DoScript, Number: 1, Owner: string(area)}, entity.Owner{})
	r.actions, r.Audience = actions, record.Privately
	r.perform()
}
