package commands

import (
	"fmt"
	"slices"
	"strings"

	"cragwood/internal/base/lists"
	"cragwood/internal/base/text"
	"cragwood/internal/game/interp"
	"cragwood/internal/model/def"
)

// topic is a page of help.
type topic struct {
	name     string
	synonyms []string
	text     string
	// unlisted is for a page that another lists.
	unlisted bool
	// verb is set for a verb's page, which shows its syntax too.
	verb   *interp.Verb
	syntax []string
}

func (t topic) page() string {
	if t.verb != nil {
		return verbPage(t)
	}
	return text.Heading.Paint(text.Capitalise(t.name)) + "\n" + text.Backticks(strings.TrimRight(t.text, "\n"))
}

func verbTopic(c *interp.Call, v *interp.Verb) topic {
	listed := lists.Filter(v.Synonyms, func(word string) bool { return !slices.Contains(c.World.Rules.Words.Unlisted, word) })
	return topic{name: v.Name, synonyms: listed, text: c.Quote(v.Help), verb: v, syntax: c.Syntax(v)}
}

// topics gathers those of the rules and the areas, and those that are made from definitions so as never to be out of date.
func topics(c *interp.Call) (topics []topic) {
	rules := c.World.Rules
	for _, name := range lists.SortedKeys(rules.Help) {
		topics = append(topics, topic{name: name, synonyms: rules.Help[name].Synonyms, text: rules.Help[name].Text})
	}
	for _, id := range lists.SortedKeys(c.World.Defs.Areas) {
		if area := c.World.Defs.Areas[id]; area.Charter == nil {
			topics = append(topics, areaTopics(c, area)...)
		}
	}
	if rules.Text.MOTD != "" {
		topics = append(topics, topic{name: "motd", synonyms: []string{"news"}, text: c.Me.Greeting(rules.Text.MOTD)})
	}
	topics = append(topics, classList(rules))
	if !rules.Off(def.AllArchery) {
		topics = append(topics, arrowList(rules))
	}
	topics = append(topics, sheetTopics(rules)...)
	for _, id := range lists.SortedKeys(rules.Classes) {
		topics = append(topics, classTopic(rules, id))
	}
	own := interp.MoveWords(c.Me) // these are verbs
	for word, ability := range rules.AllAbilities() {
		if !slices.Contains(own, word) && !rules.Off(word) {
			about := interp.MoveHelp(rules, word, ability)
			topics = append(topics, topic{name: word, synonyms: ability.Synonyms, text: about + " " + interp.WhyNotUsable(c.Me, word), unlisted: true})
		}
	}
	return withBuildersTopics(c, topics)
}

func areaTopics(c *interp.Call, area *def.Area) []topic {
	return lists.Map(lists.SortedKeys(area.Help), func(name string) topic { return topic{name: name, text: c.Quote(area.Help[name])} })
}

// withBuildersTopics adds the topics of areas that have a charter. Each says whose it is, and gives way to any of the game's.
func withBuildersTopics(c *interp.Call, topics []topic) []topic {
	taken := func(name string) bool {
		return c.Verbs.ByName[name] != nil || c.Verbs.Resolve(c.Me, name) != nil ||
			slices.ContainsFunc(topics, func(t topic) bool { return t.name == name || slices.Contains(t.synonyms, name) })
	}
	var added []topic
	for _, id := range lists.SortedKeys(c.World.Rules.Charters) {
		area := c.World.Defs.Areas[id]
		if area == nil || area.Charter == nil || area.Charter.Draft() && !c.Me.Builds(id) {
			continue
		}
		for _, t := range areaTopics(c, area) {
			if area.Charter.Grants(def.Need{Clause: def.AllowClause, What: def.AllowHelp}) || !taken(t.name) {
				t.text = "From the builders of the area " + string(id) + ":\n" + t.text
				added = append(added, t)
			}
		}
	}
	return append(topics, added...)
}

// sheetTopics has a page for each skill and stat that the rules describe.
func sheetTopics(rules *def.Rules) (topics []topic) {
	add := func(name, about string) {
		if name != "" && about != "" {
			topics = append(topics, topic{name: strings.ToLower(name), text: about})
		}
	}
	for _, id := range lists.SortedKeys(rules.Skills) {
		add(rules.SkillName(id), rules.Skills[id].About)
	}
	for _, id := range lists.SortedKeys(rules.Stats) {
		add(rules.StatName(id), rules.Stats[id].About)
	}
	return topics
}

func classList(rules *def.Rules) topic {
	var lines []string
	for _, id := range lists.SortedKeys(rules.Classes) {
		lines = append(lines, "  "+text.Labelled(14, string(id)+":", rules.Classes[id].About))
	}
	return topic{name: "classes", synonyms: []string{"class"}, text: strings.Join(lines, "\n") + "\nAny class can learn any skill. For one of them, type `help <class>`."}
}

func classTopic(rules *def.Rules, id def.ClassID) topic {
	class := rules.Classes[id]
	lines := []string{class.About}
	var stats []string
	for _, stat := range rules.AllStats() {
		switch name, bonus := rules.StatName(stat), class.Stats[stat]; {
		case name == "":
		case stat == def.Strength.ID():
			stats = append(stats, fmt.Sprintf("%s %d", name, class.Strength+bonus))
		case stat == def.Dexterity.ID():
			stats = append(stats, fmt.Sprintf("%s %d", name, class.Dexterity+bonus))
		case bonus != 0:
			stats = append(stats, fmt.Sprintf("%s %+d", name, bonus))
		}
	}
	if stats != nil {
		lines = append(lines, text.Capitalise(strings.Join(stats, ", "))+".")
	}
	for _, ability := range class.Abilities {
		lines = append(lines, "`"+string(ability)+"`: "+interp.AbilityHelp(rules, rules.Abilities[ability]))
	}
	for _, gain := range class.Gains {
		lines = append(lines, fmt.Sprintf("`%s`, at skill %d: %s", gain.Ability, gain.Level, interp.AbilityHelp(rules, rules.Abilities[gain.Ability])))
	}
	return topic{name: string(id), text: strings.Join(lines, "\n"), unlisted: true}
}

func arrowList(rules *def.Rules) topic {
	kinds := lists.SortedKeys(rules.Arrows)
	var lines []string
	for _, kind := range kinds {
		lines = append(lines, "  "+text.Labelled(15, string(kind)+":", rules.Arrows[kind].About))
	}
	return topic{
		name: "arrows", synonyms: append(lists.Strings(kinds), "carapace"),
		text: strings.Join(lines, "\n") + "\nName a kind as you `shoot`, or choose one with `quiver <kind>`.",
	}
}
