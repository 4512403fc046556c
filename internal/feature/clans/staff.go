package clans

import (
	"fmt"
	"strings"

	"cragwood/ext"
)

func staffVerb() ext.Verb {
	return ext.Verb{
		Name: "setclan",
		Syntax: []string{
			"setclan <tag>", "setclan <tag> name <words>", "setclan <tag> tag <tag>", "setclan <tag> motto none",
			"setclan <tag> leader <player>", "setclan <tag> disband [confirm]",
		},
		Help: "Show a clan's bank and log, rename it, change or remove its motto, give it to another of its members, or end it. " +
			"The coin of a clan that is disbanded goes to its leader's bank account.",
		Topic:         "Wizard",
		Role:          ext.Moderator,
		WholeWord:     true,
		Yields:        true,
		FreeTextAfter: []string{"motto"},
		Run:           runStaff,
	}
}

func runStaff(c *ext.Call) error {
	me := c.Player
	if len(c.Args) == 0 {
		return c.Usage()
	}
	k, err := named(me.Game(), c.Args[0])
	if err != nil {
		return err
	}
	if len(c.Args) == 1 {
		me.Page(k.describe(me, false) + "\n" + k.statement())
		return nil
	}
	switch what, value := c.Args[1], after(c.Text, 2); {
	case what == "disband":
		return disband(c, k)
	case value == "":
		return c.Usage()
	case what == "name":
		return rename(me, k, value, k.Value().Tag)
	case what == "tag":
		return rename(me, k, k.Value().Name, value)
	case what == "motto":
		return k.setMotto(me, value)
	case what == "leader":
		m, err := k.memberNamed(value)
		if err != nil {
			return err
		}
		k.setRank(m, leader)
		me.Tell("%s now leads %s.", m.From, k.label())
		return nil
	default:
		return c.Usage()
	}
}

func rename(by ext.Player, k clan, name, tag string) error {
	if err := checkNames(k.game, k.ID, name, tag); err != nil {
		return err
	}
	was := k.label()
	k.Value().Name, k.Value().Tag = name, strings.ToUpper(tag)
	k.tell(ext.Player{}, "The staff have renamed the clan to %s.", k.label())
	by.Tell("%s is now %s.", was, k.label())
	return nil
}

func disband(c *ext.Call, k clan) error {
	heir, err := c.Character(k.bySeniority()[0].Author)
	if err != nil {
		return err
	}
	label, coin := k.label(), k.game.Money(k.bank().Coin(k.game))
	if err := confirmed(c, "setclan", fmt.Sprintf("That would end %s, and put its %s in %s's bank account.", label, coin, heir.Name())); err != nil {
		return err
	}
	outcome := fmt.Sprintf("%s is disbanded, and %s's bank account has its %s.", label, heir.Name(), coin)
	k.tell(ext.Player{}, "By order of the staff, %s", outcome)
	k.end(heir)
	c.Audit("setclan: " + outcome)
	c.Player.Tell("%s", outcome)
	return nil
}
