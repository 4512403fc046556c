package commands

import (
	"slices"
	"strings"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
)

// firstPage is the topic that help alone shows.
const firstPage = "start"

func helpVerbs() []verb {
	return []verb{{
		name:     "help",
		synonyms: []string{"?"},
		syntax:   []string{"help", "help <word>", "help topics", "help search <words>"},
		help:     "Explain a command or an idea, list the topics, or find every page that has some words in it.",
		flags:    freeText,
		run:      runHelp,
	}, {
		name:   "commands",
		syntax: []string{"commands"},
		help:   "List every command that you can use.",
		run:    func(c *call) error { c.me.Page(c.commandList()); return nil },
	}}
}

func runHelp(c *call) error {
	args := slices.DeleteFunc(slices.Clone(skip(c.args, "on", "about", "with")), func(arg string) bool { return arg == "" })
	switch word := strings.Join(args, " "); {
	case word == "" && c.world.Rules.Help[firstPage] != nil:
		return c.explain(firstPage)
	case word == "" || word == "commands":
		c.me.Page(c.commandList())
	case word == "topics" || word == "index":
		c.me.Page(c.topicList())
	case len(args) > 1 && args[0] == "search":
		return c.searchHelp(args[1:])
	default:
		return c.explain(word)
	}
	return nil
}

// explain shows what is called by a word; failing that, what the word begins; and failing that, where it is mentioned.
func (c *call) explain(word string) error {
	topics := c.topics()
	if page := c.pagesCalled(word, topics); page != "" {
		c.me.Page(page)
		return nil
	}
	if v := c.verbs.resolve(c.me, word); v != nil {
		c.me.Page(c.verbTopic(v).page())
		return nil
	}
	if i := slices.IndexFunc(topics, func(t topic) bool { return strings.HasPrefix(t.name, word) || isWord(word, t.name) }); i >= 0 {
		c.me.Page(topics[i].page())
		return nil
	}
	return c.searchHelp(strings.Fields(word))
}

// pagesCalled gives the pages of that name, or else the first with that synonym, and refers to the others that have it.
func (c *call) pagesCalled(word string, topics []topic) string {
	var pages, otherPages, otherNames []string
	if v := c.verbs.exactly(c.me, word); v != nil {
		topics = append(slices.Clip(topics), c.verbTopic(v))
	}
	for _, t := range topics {
		if t.name == word {
			pages = append(pages, t.page())
		} else if slices.Contains(t.synonyms, word) {
			otherPages, otherNames = append(otherPages, t.page()), append(otherNames, t.name)
		}
	}
	if len(pages) == 0 && len(otherPages) > 0 {
		pages, otherNames = otherPages[:1], otherNames[1:]
	}
	if len(otherNames) > 0 {
		pages = append(pages, "See also: "+commandNames(otherNames)+".")
	}
	return strings.Join(pages, "\n\n")
}

func verbPage(v *verb, help string) string {
	forms := make([]string, len(v.syntax))
	for i, form := range v.syntax {
		forms[i] = "  " + text.Command.Paint(form)
	}
	page := text.Heading.Paint(text.Capitalise(v.name))
	if len(v.synonyms) > 0 {
		page += " (also " + text.List(v.synonyms, "or") + ")"
	}
	return page + "\n" + strings.Join(forms, "\n") + "\n" + text.Backticks(help)
}

func (c *call) searchHelp(words []string) error {
	const mostWords = 5
	words = words[:min(len(words), mostWords)]
	var found []string
	names := c.verbs.known(c.me)
	look := func(name, page string) {
		page = strings.ToLower(name + " " + page)
		if !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(page, word) }) && !slices.Contains(found, name) {
			found = append(found, name)
		}
	}
	for _, t := range c.topics() {
		look(t.name, t.text)
		names = append(append(names, t.name), t.synonyms...)
	}
	for _, v := range c.verbs.verbs {
		if knows(c.me, v) {
			look(v.name, c.verbTopic(v).text)
		}
	}
	phrase := text.Shorten(strings.Join(words, " "), 40)
	if len(found) > 0 {
		c.me.Page(`These pages mention "` + phrase + `": ` + commandNames(found) + ".\n" + text.Try("help "+found[0]))
		return nil
	}
	if nearest, ok := text.Nearest(phrase, names); ok {
		return entity.Refuse("There is no help on %q. Did you mean %s?", phrase, text.Command.Paint("help "+nearest))
	}
	return entity.Refuse("There is no help on %q. %s", phrase, text.Backticks("Try `help topics` or `commands`."))
}

func commandNames(names []string) string { return text.Command.Paint(strings.Join(names, ", ")) }

func (c *call) topicList() string {
	var names []string
	for _, t := range c.topics() {
		if !t.unlisted {
			names = append(names, t.name)
		}
	}
	slices.Sort(names)
	return text.Heading.Paint("Topics") + ": " + commandNames(slices.Compact(names)) + ".\n" + text.Backticks("Type `help <topic>`. For the verbs, see `commands`.")
}

func (c *call) commandList() string {
	var lines []string
	add := func(heading string, names []string) {
		if len(names) > 0 {
			lines = append(lines, text.Heading.Paint(heading)+": "+strings.Join(names, ", "))
		}
	}
	var topics []string
	names := map[string][]string{}
	for _, v := range c.verbs.verbs {
		if !slices.Contains(topics, v.topic) {
			topics = append(topics, v.topic)
		}
		if knows(c.me, v) {
			names[v.topic] = append(names[v.topic], v.name)
		}
	}
	for _, topic := range topics {
		add(topic, names[topic])
	}
	add("Your abilities", idStrings(c.me.Class().Abilities))
	add("Channels", channelNames(c.me))
	return strings.Join(lines, "\n") + text.Backticks("\nType `help <command>` for more, and `socials` for the gestures.")
}

func idStrings[ID ~string](ids []ID) []string {
	names := make([]string, len(ids))
	for i, id := range ids {
		names[i] = string(id)
	}
	return names
}
