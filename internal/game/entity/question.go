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

// Circle is those whom one character reaches on an extension's channel.
type Circle struct {
	// Channel is its name, and Verb what speaks on it.
	Channel, Verb, About string
	// ID tells it from the channel's other circles.
	ID      int64
	Members []ID
}

// Circles is the extensions' channels that a character has.
type Circles struct {
	Who   *Creature
	Found []Circle
}

func (*Circles) isEvent() {}

// Circles asks the extensions which of their channels a character has.
func (c *Creature) Circles() []Circle {
	circles := &Circles{Who: c}
	c.World.Hooks.React(circles)
	return circles.Found
}
