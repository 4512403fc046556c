package def

// Route is a climb with a name and a summit book. It begins in the room that has it, and may fork on the way.
type Route struct {
	Name   string   `yaml:"name" text:"line" required:"true" doc:"What it is called."`
	To     RoomID   `yaml:"to" required:"true" doc:"Its summit. Climbs must lead all the way there."`
	Weekly []string `yaml:"weekly" text:"line" doc:"Makes it a new route each week, with an empty book and the next of these names. Give its climbs \"varies\"."`
}

// RouteWeek counts, from 1, the times that the weekly routes have been set.
func (r *ClimbingRules) RouteWeek(now Ticks) int { return int(now/r.Week) + 1 }
