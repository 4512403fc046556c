package entity

// This file is the events that are questions. They are put to the extensions at once, and each adds its answer.

// Caption is what extensions add to a character's name where it is shown in full.
type Caption struct {
	Who      *Creature
	Prefixes []string
	Title    string
	Lines    []string
}

func (*Caption) isEvent() {}

// Caption asks the extensions how a character is shown.
func (c *Creature) Caption() *Caption {
	caption := &Caption{Who: c}
	c.World.Hooks.React(caption)
	return caption
}
