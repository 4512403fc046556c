package def

import "cragwood/internal/base/text"

// Leap is two pitches taken with one test.
type Leap struct {
	Way  text.Template `yaml:"direction" json:"direction" short:"true" required:"true" values:"true" text:"line" doc:"The first pitch. A word that is no direction means the only way up."`
	Edge float64       `yaml:"edge" json:"edge,omitzero" min:"-100" max:"0" doc:"Added to the chance of the harder pitch."`
}

// Route is a climb with a name and a summit book. It begins in the room that has it, and may fork on the way.
type Route struct {
	Name   string   `yaml:"name" text:"line" required:"true" doc:"What it is called."`
	To     RoomID   `yaml:"to" required:"true" doc:"Its summit. Climbs must lead all the way there."`
	Weekly []string `yaml:"weekly" text:"line" doc:"Makes it a new route each week, with an empty book and the next of these names. Give its climbs \"varies\"."`
}

// RouteWeek counts, from 1, the times that the weekly routes have been set.
func (r *ClimbingRules) RouteWeek(now Ticks) int { return int(now/r.Week) + 1 }
