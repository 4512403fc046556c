package entity

import "cragwood/internal/model/def"

// Bout is a character's side of a friendly fight, whose wounds do not last.
type Bout struct {
	Rival ID `json:"rival"`
	// Health is what the character has apart from those wounds.
	Health int `json:"health"`
	// TruceEnds is 0 until the bout is over. From then to that tick, the two cannot harm each other.
	TruceEnds def.Ticks `json:"truce_ends,omitempty"`
}

// InBout reports whether c, who may be nil, is fighting a bout.
func (c *Creature) InBout() bool { return c != nil && c.Bout.Rival != 0 && c.Bout.TruceEnds == 0 }

// LastingHealth is c's health without the wounds of a bout. It is what is saved, since a restart ends the bout.
func (c *Creature) LastingHealth() int {
	if c.InBout() {
		return min(c.Bout.Health, c.Stat(def.Health))
	}
	return c.health
}

// BoutEnd is what happened to one side that ended a bout.
type BoutEnd uint8

// The ends of a bout.
const (
	Beaten BoutEnd = iota
	Withdrew
	Interrupted
)

// BoutEnded is raised when a bout ends by itself. Either character may have left the world.
type BoutEnded struct {
	Who, Rival *Creature
	How        BoutEnd
}

func (BoutEnded) isEvent() {}
