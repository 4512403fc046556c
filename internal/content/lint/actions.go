package lint

import (
	"slices"
	"strings"

	"cragwood/internal/base/lists"
	"cragwood/internal/base/text"
	"cragwood/internal/model/def"
)

// actions warns of a verb or an ability that an action names, and that the game would pass over.
func (c *checker) actions() {
	rules, exits := c.world.Rules, c.world.ExitNames()
	var abilities []string
	for word, ability := range rules.AllAbilities() {
		abilities = append(abilities, word, strings.ToLower(ability.Name))
	}
	for _, npc := range sorted(c.world.NPCs) {
		abilities = append(abilities, lists.Map(npc.Abilities, func(a def.Ability) string { return strings.ToLower(a.Name) })...)
	}
	for _, s := range allScripts(c.world) {
		if s.trigger != nil {
			c.phrases(s.trigger)
		}
		for a := range def.AllActions(s.actions) {
			verb, _, _ := strings.Cut(strings.ToLower(string(a.Act+a.Force)), " ")
			switch {
			case strings.Contains(verb, "{"), slices.Contains(exits, strings.ToLower(string(a.Act+a.Force))):
			case a.Act != "" && !rules.MayAct(verb):
				c.warn(a, "an NPC cannot %q; act takes a direction, a social, %s", verb, text.List(def.NPCVerbs(), "or"))
			case a.Force != "" && !rules.MayForce(verb) && !rules.MayAct(verb):
				c.warn(a, "nobody can be forced to %q; force takes a direction, a social, %s", verb, text.List(def.ForcibleVerbs(), "or"))
			case a.Ability != "" && !slices.Contains(abilities, strings.ToLower(a.Ability)):
				c.warn(a, "neither the rules nor any NPC has the ability %q%s", a.Ability, text.DidYouMean(a.Ability, abilities))
			}
		}
	}
}

// phrases warns of a trigger that would take over a player's way out.
func (c *checker) phrases(t *def.Trigger) {
	for _, phrase := range t.Verb {
		if verb, _, _ := strings.Cut(phrase, " "); (verb == "recall" || verb == "quit") && !c.world.Rules.Off(verb) {
			c.warn(t, "no trigger can take over %s, so %q never fires", verb, phrase)
		}
	}
}
