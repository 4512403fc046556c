package entity

// Scripting is the actions and facts that extensions add to triggers, by name. The engine sets it.
type Scripting struct {
	Actions map[string]ActionHandler
	Facts   map[string]FactHandler
}

// ActionHandler does an action for a player. Its argument is JSON, and its error stops the actions after it.
type ActionHandler func(who *Creature, argument string) error

// FactHandler answers a condition about a player. Its argument is JSON.
type FactHandler func(who *Creature, argument string) float64
