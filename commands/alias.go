package commands

import (
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/interp"
	"cragwood/internal/model/link"
)

const (
	maxAliases       = 100
	longestAliasName = 20
	longestAlias     = 500
)

func aliasVerbs() []interp.Verb {
	return []interp.Verb{{
		Name:     "alias",
		Synonyms: []string{"aliases"},
		Syntax:   []string{"alias", "alias <name>", "alias <name> <commands>"},
		Help: "List your aliases, show one, or make a word stand for one or more commands. $1 to $9 are the words typed after it, and $* is all of them; " +
			"with none of those, they go on the end. After `alias sf ${on.shield shield|look};${on.shoot shoot fire|kill} $1`, type `sf ${words.foe}`.",
		Flags: interp.FreeText | interp.Nesting,
		Run:   runAlias,
	}, {
		Name:   "unalias",
		Syntax: []string{"unalias <name>"},
		Help:   "Forget an alias.",
		Run:    runUnalias,
	}}
}

func runAlias(c *interp.Call) error {
	aliases := c.Me.Player.Profile().Aliases
	name, body, _ := strings.Cut(c.Rest, " ")
	name, body = strings.ToLower(name), strings.TrimSpace(body)
	switch {
	case name == "" && len(aliases) == 0:
		return entity.Refuse("You have no aliases. %s", text.Try("alias <name> <commands>"))
	case name == "":
		var lines []string
		for _, name := range slices.Sorted(maps.Keys(aliases)) {
			lines = append(lines, text.Labelled(10, text.Command.Paint(name)+":", aliases[name]))
		}
		c.Me.Page(strings.Join(lines, "\n"))
		return nil
	case body == "" && aliases[name] == "":
		return noSuchAlias(name)
	case body != "":
		if err := defineAlias(c, name, body); err != nil {
			return err
		}
	}
	c.Me.Tell(text.Command.Paint(name) + " stands for: " + c.Me.Player.Profile().Aliases[name])
	return nil
}

func defineAlias(c *interp.Call, name, body string) error {
	p := c.Me.Player
	if v := c.Verbs.ByName[name]; v != nil && interp.MayUse(c.Me, v) && (v.Name == "alias" || v.Name == "unalias" || v.Is(interp.Secret)) {
		return entity.Refuse("You may need %s as it is. Choose another name.", name)
	}
	switch {
	case name == "!" || strings.Contains(name, ";") || link.LeadingVerb(name) != name:
		return entity.Refusal("A name can't be !, have a semicolon in it, or begin with ' or a colon.")
	case utf8.RuneCountInString(name) > longestAliasName || utf8.RuneCountInString(body) > longestAlias:
		return entity.Refuse("A name can be %d characters at most, and its commands %d.", longestAliasName, longestAlias)
	case len(p.Profile().Aliases) >= maxAliases && p.Profile().Aliases[name] == "":
		return entity.Refuse("You have %d aliases, which is the most. %s", maxAliases, text.Try("unalias <name>"))
	}
	if v := c.Verbs.SecretIn(c.Me, body); v != nil {
		return entity.Refuse("An alias is saved as you typed it, so %s can't go in one.", v.Name)
	}
	if p.Profile().Aliases == nil {
		p.EditProfile().Aliases = map[string]string{}
	}
	p.EditProfile().Aliases[name] = body
	return nil
}

func noSuchAlias(name string) error {
	return entity.Refuse("You have no alias %q. %s", text.Shorten(name, longestAliasName), text.Try("alias"))
}

func runUnalias(c *interp.Call) error {
	name := strings.ToLower(c.Rest)
	switch {
	case name == "":
		return c.Usage()
	case c.Me.Player.Profile().Aliases[name] == "":
		return noSuchAlias(name)
	}
	delete(c.Me.Player.EditProfile().Aliases, name)
	c.Me.Tellf("You forget the alias %s.", name)
	return nil
}
