package def

import "slices"

// AllArchery is the one thing that can be turned off which is not a verb: bows, quivers and their verbs, for NPCs too.
const AllArchery = "archery"

// Off reports whether the rules turn off a verb, by its name, or AllArchery.
func (r *Rules) Off(name string) bool { return slices.Contains(r.TurnOff, name) }

// Dependants lists the verbs that make no sense without one that is turned off, or that would do its work.
func Dependants(name string) []string {
	return map[string][]string{
		AllArchery: {"shoot", "quiver", "refill"},
		"flee":     {"wimpy"},
		"climb":    {"assess", "let", "retreat", "belay", "book"},
		"get":      {"loot", "autoloot"},
		"kill":     {"assist"},
		"tell":     {"reply"},
		"say":      {"sayto"},
		"where":    {"runto"},
		"group":    {"gtell", "ungroup"},
	}[name]
}

// WhyNeeded says why a verb cannot be turned off, or is "" for one that can.
func WhyNeeded(verb string) string {
	if _, isWay := ParseDirection(verb); isWay || verb == "quit" {
		return "players need it in order to leave"
	}
	switch verb {
	case "password":
		return "players need it to keep their characters their own"
	case "claim", "reload", "copyover", "shutdown":
		return "the staff need it to run the game"
	default:
		return ""
	}
}
