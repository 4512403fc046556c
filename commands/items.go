package commands

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"cragwood/internal/entity"
	"cragwood/internal/gear"
	"cragwood/internal/text"
	"cragwood/internal/trigger"
	"cragwood/rooms"
)

func itemVerbs() []verb {
	return []verb{{
		name:     "get",
		synonyms: []string{"take", "pick"},
		syntax:   []string{"get <item>", "get all", "get <item> from <container>"},
		help:     "Pick something up, or take it from a bag, a chest or a corpse: get 2.acorn, get all.acorn, get all from corpse.",
		pace:     inOrder,
		run:      runGet,
	}, {
		name:   "loot",
		syntax: []string{"loot", "loot <corpse>"},
		help:   "Take all that is yours from the latest corpse, or from another: `loot 2.corpse`.",
		pace:   inOrder,
		run:    runLoot,
	}, {
		name:   "drop",
		syntax: []string{"drop <item>", "drop <number> coins"},
		help:   "Leave something on the ground, where anyone can take it. It crumbles away in time. Dropped from a cliff, it falls.",
		pace:   inOrder,
		run:    runDrop,
	}, {
		name:   "give",
		syntax: []string{"give <item> to <someone>", "give <number> coins to <someone>"},
		help:   "Hand an item or coin to someone here.",
		pace:   inOrder,
		run:    runGive,
	}, {
		name:   "put",
		syntax: []string{"put <item> in <container>"},
		help:   "Put something in a bag or a chest. What is left in a chest crumbles away in time; your locker at the bank keeps things for good.",
		pace:   inOrder,
		run:    runPut,
	}}
}

func runGet(c *call) error {
	if worn, off := particle(c.args, "off"); off {
		return c.instead("remove", worn...)
	}
	args, _ := particle(c.args, "up")
	what, where, inside := cut(args, "from", "in", "out")
	if len(what) == 0 {
		return c.usage()
	}
	if last := len(what) - 1; !inside && c.endsInContainer(what) {
		what, where, inside = what[:last], what[last:], true
	}
	source, place, look := rooms.VisibleItems(c.me), "here", "look"
	if inside {
		box, err := c.openContainer(where)
		if err != nil {
			return err
		}
		source, place, look = box.Contents, "in "+box.The(), "look in "+box.The()
	}
	s := c.selector(what)
	found := s.items(source)
	if s.all && len(s.words) == 0 {
		found = slices.DeleteFunc(found, func(it *entity.Item) bool { return it.Def.Fixed || it.SetBy != 0 })
		if len(found) == 0 {
			return entity.Refuse("You see nothing to take %s.", place)
		}
	}
	if len(found) == 0 && !inside {
		found = s.items(openContents(source))
	}
	if len(found) == 0 {
		return entity.Refuse("You see no %s %s. %s", s, place, text.Try(look))
	}
	err := c.each(found, func(it *entity.Item) error { return trigger.Take(c.me, it) })
	if it := found[0]; len(found) == 1 && s.nth > 0 && it.Holder() == c.me {
		c.me.Player.It = "#" + strconv.FormatInt(int64(it.Serial), 10) // it is no longer the second of its kind
	}
	return err
}

// openContents is all that is in the open containers among items, so that "get spoon" finds it in the nest.
func openContents(items []*entity.Item) (contents []*entity.Item) {
	for _, it := range items {
		if !it.Closed {
			contents = append(contents, it.Contents...)
		}
	}
	return contents
}

func runLoot(c *call) error {
	if len(c.args) == 0 {
		c.args = []string{"corpse"}
	}
	c.args = append([]string{"all", "from"}, c.args...)
	return runGet(c)
}

// endsInContainer tells "get sword chest" and "get all corpse" from "get leather bag".
func (c *call) endsInContainer(args []string) bool {
	last := len(args) - 1
	if last == 0 || args[0] != "all" && parseSelector(strings.Join(args, " ")).item(rooms.VisibleItems(c.me)) != nil {
		return false
	}
	return c.container(args[last:]) != nil
}

// container is the container within reach that args name, or nil.
func (c *call) container(args []string) *entity.Item {
	return c.aside(args).item(slices.DeleteFunc(c.withinReach(), func(it *entity.Item) bool { return it.Def.Container == nil }))
}

func (c *call) openContainer(args []string) (*entity.Item, error) {
	switch box := c.container(args); {
	case len(args) == 0:
		return nil, c.usage()
	case box == nil:
		return nil, entity.Refuse("You see no %s here that holds things.", c.selector(args))
	case box.Closed:
		return nil, entity.Refuse("%s is closed. %s", box.The(), text.Try("open "+args[len(args)-1]))
	default:
		return box, nil
	}
}

// spare checks that me has a sum of coin to part with.
func (c *call) spare(coin int) error {
	switch {
	case coin <= 0:
		return entity.Refusal("Name a number of coins above 0.")
	case c.me.Player.Coin == 0:
		return entity.Refusal("You have no coin on you.")
	case coin > c.me.Player.Coin:
		return entity.Refuse("You have only %s.", text.Count(c.me.Player.Coin, "coin"))
	default:
		return nil
	}
}

func runDrop(c *call) error {
	drop := func(it *entity.Item) error {
		err := gear.CanDrop(c.me)
		if err == nil {
			gear.Drop(c.me, it)
		}
		return err
	}
	coin, isCoin := coinAmount(c.args, c.me.Player.Coin)
	if !isCoin {
		found, err := c.inPack(c.args)
		if err != nil {
			return err
		}
		return c.each(found, drop)
	}
	if err := cmp.Or(c.spare(coin), gear.CanDrop(c.me)); err != nil {
		return err
	}
	c.me.Pay(-coin)
	return drop(c.world.NewCoins(coin))
}

func runGive(c *call) error {
	what, whom, found := cut(c.args, "to")
	if !found && len(c.args) > 1 {
		what, whom = c.giftAndReceiver()
	}
	if len(what) == 0 || len(whom) == 0 {
		return c.usage()
	}
	it := c.me.Player.It
	to, err := c.someoneHere(whom)
	c.me.Player.It = it
	switch {
	case err != nil:
		return err
	case to == c.me:
		return entity.Refusal("You have it already.")
	}
	if coin, isCoin := coinAmount(what, c.me.Player.Coin); isCoin {
		return c.giveCoin(coin, to)
	}
	items, err := c.inPack(what)
	if err != nil {
		return err
	}
	return c.each(items, func(it *entity.Item) error {
		if it.Holder() != c.me || to.Room != c.me.Room {
			return nil // a trigger on an earlier gift has changed things
		}
		return trigger.Give(c.me, it, to)
	})
}

// giftAndReceiver reads both "give cap bob" and "give bob the cap".
func (c *call) giftAndReceiver() (what, whom []string) {
	here, last := rooms.Visible(c.me, c.me.Room), len(c.args)-1
	if c.aside(c.args[last:]).creature(here) == nil && c.aside(c.args[:1]).creature(here) != nil {
		return c.args[1:], c.args[:1]
	}
	return c.args[:last], c.args[last:]
}

func (c *call) giveCoin(coin int, to *entity.Creature) error {
	if to.NPC != nil {
		return entity.Refuse("%s does not want your coin.", to.The())
	}
	if err := c.spare(coin); err != nil {
		return err
	}
	c.me.Pay(-coin)
	to.Pay(coin)
	rooms.Scene{Actor: c.me, Target: to, Text: "{actor} [give] {1} to {target}.", Words: []string{text.Count(coin, "coin")}}.Play()
	return nil
}

func runPut(c *call) error {
	for _, phrasal := range [][2]string{{"on", "wear"}, {"down", "drop"}} {
		if args, found := particle(c.args, phrasal[0]); found {
			return c.instead(phrasal[1], args...)
		}
	}
	what, where, found := cut(c.args, "in", "into", "inside")
	if !found && len(c.args) > 1 {
		what, where = c.args[:len(c.args)-1], c.args[len(c.args)-1:]
	}
	items, err := c.inPack(what)
	if err != nil {
		return err
	}
	box, err := c.openContainer(where)
	if err != nil {
		return err
	}
	return c.each(items, func(it *entity.Item) error { return gear.Put(c.me, it, box) })
}
