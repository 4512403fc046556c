package sim

import (
	"cmp"

	"cragwood/internal/model/def"
	"cragwood/internal/tools/tactics"
)

// Fighter is a character and how it fights. It uses its class's own ability
// whenever it can, answers what is announced, and uses no consumables.
type Fighter struct {
	Character
	// Arrow makes it an archer. It shoots normal arrows once these are gone, or while they would do nothing.
	Arrow def.ArrowID
	// Sparing has it use the blade, and shoot only when its arrow would do what the blade does not.
	Sparing bool
	// Plain keeps it from spending any sap, and from answering what is announced.
	Plain  bool
	Stance Stance
}

// Stance is how a fighter uses the blade. The zero value is Swing.
type Stance string

// The stances.
const (
	Swing Stance = "swing"
	Guard Stance = "guard"
	Flank Stance = "flank"
	// Weave goes on guard between swings.
	Weave Stance = "weave"
)

func (f Fighter) check(defs *def.Content) error {
	return cmp.Or(f.Character.check(defs), known("arrow", cmp.Or(f.Arrow, def.NormalArrow), defs.Rules.Arrows))
}

func (f Fighter) plan() (plan tactics.Plan) {
	if !f.Plain {
		plan = append(plan, tactics.Answer)
	}
	if f.Stance == Flank {
		plan = append(plan, tactics.Flank)
	}
	if !f.Plain {
		plan = append(plan, tactics.Ability)
	}
	if len(f.Techniques) > 0 {
		plan = append(plan, tactics.Techniques)
	}
	switch f.Stance {
	case Guard:
		plan = append(plan, tactics.Guard)
	case Weave:
		plan = append(plan, tactics.Weave)
	}
	if f.Arrow != "" && f.Sparing {
		plan = append(plan, tactics.Sting(f.Arrow))
	} else if f.Arrow != "" {
		plan = append(plan, tactics.Shoot(f.Arrow), tactics.Shoot(def.NormalArrow))
	}
	return append(plan, tactics.Swing, tactics.ShootFromAfar)
}
