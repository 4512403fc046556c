package commands

import (
	"slices"
	"strings"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/interp"
)

// firstPage is the topic that help alone shows.
const firstPage = "start"

func helpVerbs() []interp.Verb {
	return []interp.Verb{{
		Name:     "help",
		Synonyms: []string{"?"},
		Syntax:   []string{"help", "help <word>", "help topics", "help search <words>"},
		Help:     "Explain a command or an idea, list the topics, or find every page that has some words in it.",
		Flags:    interp.FreeText,
		Run:      runHelp,
	}, {
		Name:   "commands",
		Syntax: []string{"commands"},
		Help:   "List every command that you can use.",
		Run:    func(c *interp.Call) error { c.Me.Page(commandList(c)); return nil },
	}}
}

func runHelp(c *interp.Call) error {
	args := slices.DeleteFunc(slices.Clone(interp.SkipWord(c.Args, "on", "about", "with")), func(arg string) bool { return arg == "" })
	switch word := strings.Join(args, " "); {
	case word == "" && c.World.Rules.Help[firstPage] != nil:
		return explain(c, firstPage)
	case word == "" || word == "commands":
		c.Me.Page(commandList(c))
	case word == "topics" || word == "index":
		c.Me.Page(topicList(c))
	case len(args) > 1 && args[0] == "search":
		return searchHelp(c, args[1:])
	default:
		return explain(c, word)
	}
	return nil
}

// explain shows what is called by a word; failing that, what the word begins; and failing that, where it is mentioned.
func explain(c *interp.Call, word string) error {
	topics := topics(c)
	if page := pagesCalled(c, word, topics); page != "" {
		c.Me.Page(page)
		return nil
	}
	if v := c.Verbs.Resolve(c.Me, word); v != nil {
		c.Me.Page(verbTopic(c, v).page())
		return nil
	}
	if i := slices.IndexFunc(topics, func(t topic) bool { return strings.HasPrefix(t.name, word) || interp.IsWord(word, t.name) }); i >= 0 {
		c.Me.Page(topics[i].page())
		return nil
	}
	return searchHelp(c, strings.Fields(word))
}

// pagesCalled gives the pages of that name, or else the first with that synonym, and refers to the others that have it.
func pagesCalled(c *interp.Call, word string, topics []topic) string {
	var pages, otherPages, otherNames []string
	if v := c.Verbs.ResolveExact(c.Me, word); v != nil {
		topics = append(slices.Clip(topics), verbTopic(c, v))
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

func verbPage(t topic) string {
	forms := make([]string, len(t.syntax))
	for i, form := range t.syntax {
		forms[i] = "  " + text.Command.Paint(form)
	}
	page := text.Heading.Paint(text.Capitalise(t.name))
	if len(t.synonyms) > 0 {
		page += " (also " + text.List(t.synonyms, "or") + ")"
	}
	return page + "\n" + strings.Join(forms, "\n") + "\n" + text.Backticks(t.text)
}

func searchHelp(c *interp.Call, words []string) error {
	const maxWords = 5
	words = words[:min(len(words), maxWords)]
	var found []string
	names := c.Verbs.KnownWords(c.Me)
	look := func(name, page string) {
		page = strings.ToLower(name + " " + c.Me.WithoutDeadHints(text.Backticks(page)))
		if !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(page, word) }) && !slices.Contains(found, name) {
			found = append(found, name)
		}
	}
	for _, t := range topics(c) {
		look(t.name, t.text)
		names = append(append(names, t.name), t.synonyms...)
	}
	for _, v := range c.Verbs.Verbs {
		if interp.MayUse(c.Me, v) {
			look(v.Name, verbTopic(c, v).text)
		}
	}
	phrase := text.Shorten(strings.Join(words, " "), 40)
	if len(found) > 0 {
		c.Me.Page(`These pages mention "` + phrase + `": ` + commandNames(found) + ".\n" + text.Try("help "+found[0]))
		return nil
	}
	if nearest, ok := text.Nearest(phrase, names); ok {
		return entity.Refuse("There is no help on %q. Did you mean %s?", phrase, text.Command.Paint("help "+nearest))
	}
	return entity.Refuse("There is no help on %q. %s", phrase, text.Backticks("Try `help topics` or `commands`."))
}

func commandNames(names []string) string { return text.Command.Paint(strings.Join(names, ", ")) }

func topicList(c *interp.Call) string {
	var names []string
	for _, t := range topics(c) {
		if !t.unlisted {
			names = append(names, t.name)
		}
	}
	slices.Sort(names)
	return text.Heading.Paint("Topics") + ": " + commandNames(slices.Compact(names)) + ".\n" + text.Backticks("Type `help <topic>`. For the verbs, see `commands`.")
}

func commandList(c *interp.Call) string {
	var lines []string
	add := func(heading string, names []string) {
		if len(names) > 0 {
			lines = append(lines, text.Heading.Paint(heading)+": "+strings.Join(names, ", "))
		}
	}
	var topics []string
	names := map[string][]string{}
	for _, v := range c.Verbs.Verbs {
		if !slices.Contains(topics, v.Topic) {
			topics = append(topics, v.Topic)
		}
		if interp.MayUse(c.Me, v) {
			names[v.Topic] = append(names[v.Topic], v.Name)
		}
	}
	for _, topic := range topics {
		add(topic, names[topic])
	}
	add("Your abilities", interp.MoveWords(c.Me))
	add("Channels", interp.ChannelNames(c.Me))
	return strings.Join(lines, "\n") + text.Backticks("\nType `help <command>` for more, and `socials` for the gestures.")
}
