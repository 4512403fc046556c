package commands

import (
	"strings"

	"cragwood/internal/entity"
	"cragwood/internal/text"
)

func helpVerbs() []verb {
	return []verb{{
		name:     "help",
		synonyms: []string{"?", "commands"},
		syntax:   []string{"help", "help <command>"},
		help:     "List the commands, or explain one.",
		run:      runHelp,
	}}
}

func runHelp(c *call) error {
	if len(c.args) == 0 {
		c.me.Page(c.commandList())
		return nil
	}
	v := c.verbs.resolve(c.me, c.args[0])
	if v == nil {
		return entity.Refuse("There is no help on that%s", text.DidYouMean(c.args[0], c.verbs.known(c.me)))
	}
	c.me.Page(text.Command.Paint(strings.Join(v.syntax, "\n")) + "\n" + v.help)
	return nil
}

func (c *call) commandList() string {
	var topics []string
	names := map[string][]string{}
	for _, v := range c.verbs.verbs {
		if !knows(c.me, v) {
			continue
		}
		if names[v.topic] == nil {
			topics = append(topics, v.topic)
		}
		names[v.topic] = append(names[v.topic], v.name)
	}
	var list strings.Builder
	for _, topic := range topics {
		list.WriteString(text.Heading.Paint(topic) + ": " + strings.Join(names[topic], ", ") + "\n")
	}
	return list.String() + "Type " + text.Command.Paint("help <command>") + " for more."
}
