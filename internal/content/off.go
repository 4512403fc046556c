package content

import (
	"maps"
	"slices"

	"cragwood/internal/base/text"
	"cragwood/internal/model/def"
)

// turnOff checks what the rules turn off, and takes away all that depends on it.
func (l *loader) turnOff(layers []pair) {
	rules := l.world.Rules
	for _, name := range rules.TurnOff {
		l.checkOff(name)
	}
	for _, name := range rules.TurnOff {
		rules.TurnOff = append(rules.TurnOff, def.Dependants(name)...)
		delete(rules.Socials, name)
		delete(rules.Channels, name)
	}
	// An ability with the name of one of the engine's verbs is there to take its place.
	gone := func(id def.AbilityID) bool { return rules.Off(string(id)) && l.source.Verbs[string(id)] == "" }
	needsBow := func(a *def.Ability) bool { return a.Shoots() && rules.Off("shoot") }
	for _, class := range rules.Classes {
		class.Abilities = slices.DeleteFunc(class.Abilities, gone)
		class.Gains = slices.DeleteFunc(class.Gains, func(g def.Gain) bool {
			return g.Ability == "" || gone(g.Ability) || needsBow(rules.Abilities[g.Ability])
		})
	}
	maps.DeleteFunc(rules.Techniques, func(id def.TechniqueID, t *def.Technique) bool {
		return rules.Off(string(id)) || needsBow(&t.Ability) || rules.Off(def.AllArchery) && slices.Equal(t.Skills, []def.SkillID{def.Archery.ID()})
	})
	if rules.Off(def.AllArchery) {
		entry(&rules.Skills, def.Archery.ID()).Hidden = true
		entry(&rules.Stats, def.Accuracy.ID()).Hidden = true
		for _, slot := range []def.Slot{def.BowSlot, def.QuiverBeltSlot, def.QuiverSlot} {
			entry(&rules.Slots, slot).Hidden = true
		}
	}
	// These come after the rest, since a game's own social or technique may have the name of a verb that it has never had.
	l.turnOffExtensions(layers)
	for name, topic := range rules.Help {
		if topic.Needs != "" && !l.isSwitchable(topic.Needs) && !rules.Off(topic.Needs) {
			l.problems.Errorf(l.places.OfKey(topic, "needs"), "there is no verb %q%s", topic.Needs, text.DidYouMean(topic.Needs, sortedNames(l.source.Verbs)))
		} else if rules.Off(topic.Needs) {
			delete(rules.Help, name)
		}
	}
}

// turnOffExtensions takes the verbs from each extension whose section of the rules is missing, or is named in turn_off.
func (l *loader) turnOffExtensions(layers []pair) {
	rules := l.world.Rules
	for _, term := range l.source.Vocabulary {
		if !term.Switch {
			continue
		}
		given := false
		for _, layer := range layers {
			if section := layer.value.get(term.Name).value; section != nil {
				given = !section.null()
			}
		}
		if !given || rules.Off(term.Name) {
			rules.Idle = append(rules.Idle, term.Name)
			rules.TurnOff = append(rules.TurnOff, term.Verbs...)
		}
	}
}

func (l *loader) checkOff(name string) {
	rules := l.world.Rules
	at := l.places.OfKey(rules, "turn_off")
	section, _ := l.source.Vocabulary.Find(def.RuleKey, name)
	switch verb := l.source.Verbs[name]; {
	case section.Switch:
	case def.WhyNeeded(name) != "":
		l.problems.Errorf(at, "%s cannot be turned off: %s", name, def.WhyNeeded(name))
	case verb != "" && verb != name:
		l.problems.Errorf(at, "%q is another word for %s; turn that off, and all its words go", name, verb)
	case !l.isSwitchable(name):
		known := slices.Concat(sortedNames(l.source.Verbs), sortedNames(rules.Socials), sortedNames(rules.Channels), sortedNames(rules.Abilities), []string{def.AllArchery})
		l.problems.Errorf(at, "there is no verb %q to turn off%s", name, text.DidYouMean(name, known))
	}
}

func (l *loader) isSwitchable(name string) bool {
	rules := l.world.Rules
	section, _ := l.source.Vocabulary.Find(def.RuleKey, name)
	return section.Switch || l.source.Verbs == nil || l.source.Verbs[name] == name || name == def.AllArchery ||
		rules.Socials[name] != nil || rules.Channels[name] != nil || rules.Abilities[def.AbilityID(name)] != nil || rules.Techniques[def.TechniqueID(name)] != nil
}

// entry finds a rule, or adds an empty one.
func entry[ID comparable, Rule any](rules *map[ID]*Rule, id ID) *Rule {
	if *rules == nil {
		*rules = map[ID]*Rule{}
	}
	if (*rules)[id] == nil {
		(*rules)[id] = new(Rule)
	}
	return (*rules)[id]
}
