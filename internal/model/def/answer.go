package def

// Answer is what to do about an announced ability.
type Answer string

// The answers.
const (
	ByShield    Answer = "shield"
	ByGuard     Answer = "parry"
	ByLeaving   Answer = "leave"
	BySidestep  Answer = "sidestep"
	ByInterrupt Answer = "interrupt"
	ByTurning   Answer = "turn"
)

// Choices lists the answers.
func (Answer) Choices() []string {
	return []string{"shield", "parry", "leave", "sidestep", "interrupt", "turn"}
}

// AnsweredBy is the ability's answer, as it is given or as its other keys imply. It is "" if they leave that in doubt.
func (a *Ability) AnsweredBy() Answer {
	switch {
	case a.Windup == 0:
		return ""
	case a.Answer != "":
		return a.Answer
	case a.Rush:
		return BySidestep
	case a.Aim == AtPlace, a.Aim == AtRoom && a.Harm != "":
		return ByLeaving
	case a.Fragile && !a.Aim.Hostile():
		return ByInterrupt
	case a.Aim.Hostile() && a.Harm == "" && a.Every == 0:
		return ByShield
	default:
		return ""
	}
}

// Actions is the ability's lists of actions: its own, and its foil's.
func (a *Ability) Actions() [][]Action {
	if a.Foil == nil {
		return [][]Action{a.Do}
	}
	return [][]Action{a.Do, a.Foil.Do}
}
