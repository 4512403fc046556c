package content

import (
	"cragwood/internal/base/formula"
	"cragwood/internal/model/def"
)

// checkAbility refuses keys that its aim, or the lack of another key, would leave doing nothing.
func (e definition) checkAbility(a *def.Ability) {
	e.onlyFor(a.Aim == def.AtPlace, `an ability with "aim: place"`, "hold", "rush")
	e.onlyFor(a.Aim == def.AtFoe, `an ability that is aimed at a foe`, "indirect", "pounce")
	e.onlyFor(a.Aim == def.AtFoe || a.Aim == def.AtSelf, `an ability that is aimed at a foe or at oneself`, "steered")
	e.onlyFor(a.Aim.Hostile(), `an attack`, "strike", "harm")
	e.onlyFor(a.Windup > 0, `an ability with "windup"`, "fragile", "rush", "answer")
	e.onlyFor(a.Times > 1, `an ability with "times"`, "every")
	e.onlyFor(a.Windup == 0, `an ability with no "windup"`, "hold")
	e.onlyFor(e.has("needs"), `an ability with "needs"`, "unready")
	if a.Strike != nil && a.Strike.With == def.WithBlade && (a.Range > 0 || a.Hold > 0) {
		e.fail("strike", "a blade reaches only its own room, so take out range and hold")
	}
	var given []string
	if a.Steered {
		given = []string{"way"}
	}
	e.checkLocals(nil, a.Needs.Expression)
	e.checkLocals(given, formula.Expression{}, a.Actions()...)
}
