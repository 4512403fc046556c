// Package clans is lasting bands of players, each with ranks, a channel, a bank and a place in the books.
package clans

import (
	"strings"

	"cragwood/ext"
)

// Rules is the section "clans" of the rule files.
type Rules struct {
	Fee      int                `yaml:"fee" default:"5000" min:"0" doc:"What it costs to found a clan. The coin leaves the game."`
	Most     int                `yaml:"most" default:"200" min:"1" max:"1000" doc:"How many clans there can be."`
	Members  int                `yaml:"members" default:"50" min:"1" max:"100" doc:"How many members a clan can have."`
	Reserved []string           `yaml:"reserved" doc:"Names and tags that no clan may take, or look like."`
	Seasoned int                `yaml:"seasoned" default:"35" min:"0" max:"100" doc:"The weapon skill from which a member earns renown."`
	Weekly   float64            `yaml:"weekly" default:"1000" min:"0" max:"1000000" doc:"The most renown that one character can earn in a week."`
	Kill     float64            `yaml:"kill" default:"1" min:"0" max:"1000000" doc:"The renown for a monster, which is shared by damage among those who earned the kill."`
	Deeds    map[string]float64 `yaml:"deeds" doc:"The renown for each deed, such as contract or raid."`
}

const rules = ext.RuleKey[Rules]("clans")

const topic = "Company"

// Extension is the feature.
func Extension() ext.Extension {
	return ext.Extension{
		Name:  "clans",
		Needs: rules,
		Keys:  []ext.Key{rules},
		Verbs: []ext.Verb{clanVerb(), booksVerb(), staffVerb()},
		Hooks: []ext.Hook{
			ext.Channel{Name: "clan", Verb: "ctell", About: "Talk to your clan.", Topic: topic, Circle: circle},
			ext.On(showClan), ext.On(remind), ext.On(countKill), ext.On(countDeed),
			ext.On(func(e ext.Started) { tidySoon(e.Game) }),
			ext.On(func(e ext.Reloaded) { tidySoon(e.Game) }),
			ext.On(func(e ext.Deleted) { tidySoon(e.Game) }),
			tidying.Handle(tidyAll),
		},
		Facts: []ext.Fact{
			ext.NewFact("in_clan", func(p ext.Player, _ struct{}) bool {
				_, belongs := seatOf(p)
				return belongs
			}),
			ext.NewFact("clan_renown", func(p ext.Player, _ struct{}) int {
				if s, belongs := seatOf(p); belongs {
					return int(s.Value().Renown)
				}
				return 0
			}),
		},
	}
}

func clanVerb() ext.Verb {
	return ext.Verb{
		Name: "clan",
		Syntax: []string{
			"clan", "clan found <tag> <name> [confirm]", "clan invite <player>", "clan join <tag>", "clan decline", "clan leave [confirm]",
			"clan dismiss <player>", "clan rank <player> <recruit|member|officer|leader> [confirm]", "clan motto <words>",
			"clan deposit <number|all>", "clan withdraw <number|all>", "clan limit <recruit|member|officer> <number>", "clan log",
		},
		Help: "A clan is a lasting band of players, with a tag before their names, a channel (`ctell`), a bank, and a place in the books (`clans`). " +
			"Alone, this shows yours. You join by invitation, or found one for a fee.\n\n" +
			"Officers invite, set the motto, and dismiss those below them. The leader also gives ranks, and sets with `clan limit` " +
			"what all those of a rank can withdraw between them in a day. Anyone can deposit, at any bank, and read the log.\n\n" +
			"If the leader goes, the senior member of the highest rank takes over. The last to leave gets what is in the bank, and the clan ends.",
		Topic:         topic,
		Yields:        true,
		FreeTextAfter: []string{"motto"},
		Run:           runClan,
	}
}

// order is a form of the verb that is for members.
type order struct {
	least rank
	// fewest and most bound the number of words that follow it.
	fewest, most int
	run          func(c *ext.Call, s seat) error
}

func orders() map[string]order {
	const unbounded = 1 << 30
	return map[string]order{
		"leave":    {recruit, 0, 1, leave},
		"deposit":  {recruit, 1, 2, deposit},
		"withdraw": {recruit, 1, 2, withdraw},
		"log":      {recruit, 0, 0, showLog},
		"invite":   {officer, 1, 1, invite},
		"dismiss":  {officer, 1, 1, dismiss},
		"motto":    {officer, 1, unbounded, func(c *ext.Call, s seat) error { return s.setMotto(c.Player, after(c.Text, 1)) }},
		"rank":     {leader, 2, 3, giveRank},
		"limit":    {leader, 2, 2, setLimit},
	}
}

func runClan(c *ext.Call) error {
	s, belongs := seatOf(c.Player)
	if len(c.Args) == 0 {
		if belongs {
			c.Player.Page(s.describe(c.Player, true))
		} else {
			c.Player.Page(prospects(c.Player))
		}
		return nil
	}
	word, rest := c.Args[0], len(c.Args)-1
	o, known := orders()[word]
	switch {
	case (word == "found" || word == "join") && belongs:
		return ext.Refuse("You belong to %s already.", s.Value().Name)
	case word == "found" && rest >= 2:
		return found(c)
	case word == "join" && rest >= 1:
		return join(c)
	case word == "decline":
		empty(c.Player, invitations)
		c.Player.Tell("You have no invitations now.")
		return nil
	case word == "list":
		return c.Instead("clans")
	case !known && word != "found" && word != "join":
		return ext.Refuse("To talk to your clan, type %s. For the rest, see %s.", ext.Command.Paint("ctell <words>"), ext.Command.Paint("help clan"))
	case !known || rest < o.fewest || rest > o.most:
		return usage(word)
	case !belongs:
		return noClan()
	case s.rank() < o.least:
		return ext.Refuse("That is for %s, and you are %s.", o.least.withArticle(), s.rank().withArticle())
	default:
		return o.run(c, s)
	}
}

// usage shows the one form that was meant, since there are so many.
func usage(word string) error {
	for _, form := range clanVerb().Syntax {
		if strings.HasPrefix(form, "clan "+word) {
			return ext.Refuse("Try %s.", ext.Command.Paint(strings.TrimSuffix(form, " [confirm]")))
		}
	}
	return ext.Refuse("Try %s.", ext.Command.Paint("help clan"))
}

func noClan() error { return ext.Refuse("You are in no clan. Try %s.", ext.Command.Paint("clan")) }

// after is what was typed after the first n words.
func after(text string, n int) string {
	words := strings.Fields(text)
	return strings.Join(words[min(n, len(words)):], " ")
}

// confirmed refuses, with a warning, a command that does not end in "confirm".
func confirmed(c *ext.Call, verb, warning string) error {
	if c.Args[len(c.Args)-1] == "confirm" {
		return nil
	}
	return ext.Refuse("%s If you mean it, type %s.", warning, ext.Command.Paint(verb+" "+c.Text+" confirm"))
}
