package ext

import (
	"errors"

	"cragwood/internal/base/lists"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/interp"
	"cragwood/internal/game/plugin"
	"cragwood/internal/game/social"
)

// Channel is a [Hook] that adds a channel on which each player reaches only their own circle, such as a clan. In all else it is
// like those of the rules: it obeys mutes, ignores and the limit on chat, and is in `channels`, `history` and GMCP.
type Channel struct {
	// Name is shown on its lines: "[clan] Ann: hello".
	Name string
	// Verb speaks on it, shows what was lately said, and turns it on or off. It gives way to a game that already uses the word.
	Verb string
	// About is one sentence, for `channels` and the verb's help. Topic is the heading that lists the verb.
	About, Topic string
	// Circle gives a number that tells the player's circle from all others, and its members, present or not.
	// It refuses a player who has none, and must change nothing.
	Circle func(Player) (id int64, members []PlayerID, err error)
}

func (ch Channel) addTo(set *plugin.Set) error {
	if !plainWord.MatchString(ch.Name) || !plainWord.MatchString(ch.Verb) || ch.About == "" || ch.Topic == "" || ch.Circle == nil {
		return errors.New("a Channel needs all of its fields, and its Name and Verb must be lower-case letters, digits and hyphens")
	}
	set.Verbs = append(set.Verbs, interp.Verb{
		Name:     ch.Verb,
		Syntax:   []string{ch.Verb + " <words>", ch.Verb, ch.Verb + " on", ch.Verb + " off"},
		Help:     ch.About + " Alone, it shows what was lately said.",
		Topic:    ch.Topic,
		Flags:    interp.FreeText | interp.Speech | interp.Yields,
		ReadOnly: social.OnlyTunes,
		Run: func(c *interp.Call) error {
			circle, err := ch.circleOf(c.Me)
			if err != nil {
				return err
			}
			return social.Private(circle).Use(c.Me, c.Args, c.Rest)
		},
	})
	return On(func(e askedForCircles) {
		if circle, err := ch.circleOf(e.Who); err == nil {
			e.Found = append(e.Found, circle)
		}
	}).addTo(set)
}

func (ch Channel) circleOf(c *entity.Creature) (entity.Circle, error) {
	id, members, err := ch.Circle(Player{c})
	ids := lists.Map(members, func(id PlayerID) entity.ID { return entity.ID(id) })
	return entity.Circle{Channel: ch.Name, Verb: ch.Verb, About: ch.About, ID: id, Members: ids}, err
}

type askedForCircles struct{ *entity.Circles }

func (askedForCircles) from(event entity.Event) []askedForCircles {
	if e, ok := event.(*entity.Circles); ok {
		return []askedForCircles{{e}}
	}
	return nil
}
