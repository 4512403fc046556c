package commands

import (
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/link"
)

const (
	mostAliases      = 100
	longestAliasName = 20
	longestAlias     = 500
)

func aliasVerbs() []verb {
	return []verb{{
		name:     "alias",
		synonyms: []string{"aliases"},
		syntax:   []string{"alias", "alias <name>", "alias <name> <commands>"},
		help: "List your aliases, show one, or make a word stand for one or more commands. $1 to $9 are the words typed after it, and $* is all of them; " +
			"with none of those, they go on the end. After `alias sf shield;shoot fire $1`, type `sf wolf`.",
		flags: freeText | nesting,
		run:   runAlias,
	}, {
		name:   "unalias",
		syntax: []string{"unalias <name>"},
		help:   "Forget an alias.",
		run:    runUnalias,
	}}
}

func runAlias(c *call) error {
	aliases := c.me.Player.Aliases
	name, body, _ := strings.Cut(c.rest, " ")
	name, body = strings.ToLower(name), strings.TrimSpace(body)
	switch {
	case name == "" && len(aliases) == 0:
		return entity.Refuse("You have no aliases. %s", text.Try("alias <name> <commands>"))
	case name == "":
		var lines []string
		for _, name := range slices.Sorted(maps.Keys(aliases)) {
			lines = append(lines, row(10, text.Command.Paint(name)+":", aliases[name]))
		}
		c.me.Page(strings.Join(lines, "\n"))
		return nil
	case body == "" && aliases[name] == "":
		return noSuchAlias(name)
	case body != "":
		if err := c.defineAlias(name, body); err != nil {
			return err
		}
	}
	c.me.Tell(text.Command.Paint(name) + " stands for: " + c.me.Player.Aliases[name])
	return nil
}

func (c *call) defineAlias(name, body string) error {
	p := c.me.Player
	if v := c.verbs.byName[name]; v != nil && knows(c.me, v) && (v.name == "alias" || v.name == "unalias" || v.is(secret)) {
		return entity.Refuse("You may need %s as it is. Choose another name.", name)
	}
	switch {
	case name == "!" || strings.Contains(name, ";") || link.LeadingVerb(name) != name:
		return entity.Refusal("A name can't be !, have a semicolon in it, or begin with ' or a colon.")
	case utf8.RuneCountInString(name) > longestAliasName || utf8.RuneCountInString(body) > longestAlias:
		return entity.Refuse("A name can be %d characters at most, and its commands %d.", longestAliasName, longestAlias)
	case len(p.Aliases) >= mostAliases && p.Aliases[name] == "":
		return entity.Refuse("You have %d aliases, which is the most. %s", mostAliases, text.Try("unalias <name>"))
	}
	if v := c.verbs.secretIn(c.me, body); v != nil {
		return entity.Refuse("An alias is saved as you typed it, so %s can't go in one.", v.name)
	}
	if p.Aliases == nil {
		p.Aliases = map[string]string{}
	}
	p.Aliases[name] = body
	c.me.SaveProfile()
	return nil
}

func noSuchAlias(name string) error {
	return entity.Refuse("You have no alias %q. %s", text.Shorten(name, longestAliasName), text.Try("alias"))
}

func runUnalias(c *call) error {
	name := strings.ToLower(c.rest)
	switch {
	case name == "":
		return c.usage()
	case c.me.Player.Aliases[name] == "":
		return noSuchAlias(name)
	}
	delete(c.me.Player.Aliases, name)
	c.me.SaveProfile()
	c.me.Tellf("You forget the alias %s.", name)
	return nil
}
