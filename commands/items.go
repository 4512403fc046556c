package commands

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/gear"
	"cragwood/internal/game/quest"
	"cragwood/internal/game/trigger"
	"cragwood/internal/model/def"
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
		syntax: []string{"loot", "loot <corpse>", "loot all"},
		help:   "Take all that is yours from the latest corpse, or from another: `loot 2.corpse`. `loot all` goes through every corpse here.",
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
	ground := rooms.VisibleItems(c.me)
	near := slices.Concat(ground, openContents(ground))
	r := c.whatAndWhence(c.args, near)
	if args, up := particle(c.args, "up"); up {
		if lifted := c.whatAndWhence(args, near); r.yieldsTo(lifted.score) {
			r = lifted
		}
	}
	if worn, off := particle(c.args, "off"); off && r.yieldsTo(score(c.itemFit(worn, c.me.Worn), asShown)) {
		return c.instead("remove", worn...)
	}
	switch {
	case len(r.first) == 0:
		return c.usage()
	case r.divided():
		return c.getFrom(r.first, r.second)
	}
	if s := c.selectorKeepingIt(r.first); (s.all || s.nth > 0) && len(s.items(ground)) > 0 || s.everything() {
		near = ground
	}
	return c.take(r.first, near, "here", "look")
}

// whatAndWhence reads "key", which is among near, "key from chest" and "key chest".
func (c *call) whatAndWhence(args []string, near []*entity.Item) reading {
	return divide(args, func(r reading) (fit, fit) {
		if r.divided() {
			return c.fitInside(r)
		}
		whole := c.itemFit(args, near)
		if len(args) > 1 && args[0] == "all" && literal(strings.Join(args, " ")).item(near) == nil && c.itemFit(args[1:], c.containers()) != noFit {
			return noFit, noFit // "get all corpse" empties it
		}
		return whole, asShown
	}, "from", "in", "out", gap)
}

// fitInside judges a reading as a thing and the container that it is in.
func (c *call) fitInside(r reading) (what, where fit) {
	boxes := c.boxesHolding(r.first, r.second)
	if len(boxes) == 0 {
		return noFit, noFit
	}
	return c.itemFit(r.first, openContents(boxes)), c.itemFit(r.second, c.containers())
}

// boxesHolding finds the containers that where names, preferring one that has what in it.
func (c *call) boxesHolding(what, where []string) []*entity.Item {
	wanted := c.selectorKeepingIt(what)
	return c.selectorKeepingIt(where).itemsFor(c.containers(), func(box *entity.Item) bool {
		return !box.Closed && slices.ContainsFunc(wanted.items(box.Contents), c.mayTake)
	})
}

func (c *call) getFrom(what, where []string) error {
	boxes := c.boxesHolding(what, where)
	if len(boxes) > 1 {
		for _, box := range filter(boxes, func(box *entity.Item) bool { return box.Closed }) {
			c.me.Tellf("%s is closed.", box.The())
		}
		return c.take(what, openContents(boxes), "in any of them", "look in "+strings.Join(where, " "))
	}
	box := firstOf(boxes)
	if err := c.checkOpen(box, where); err != nil {
		return err
	}
	return c.take(what, box.Contents, "in "+box.The(), "look in "+box.The())
}

func (c *call) mayTake(it *entity.Item) bool {
	return !it.Def.Fixed && (it.Claim == 0 || it.Claim == c.me.CharacterID())
}

// take gets what args name from source. Place and hint word the refusal.
func (c *call) take(args []string, source []*entity.Item, place, hint string) error {
	s := settle(c.selector(args), source, selector.fitItem)
	found := s.itemsFor(source, c.mayTake)
	if s.everything() {
		found = slices.DeleteFunc(found, func(it *entity.Item) bool { return it.Def.Fixed || it.SetBy != 0 })
		if len(found) == 0 {
			return entity.Refuse("You see nothing to take %s.", place)
		}
	}
	if len(found) == 0 {
		return entity.Refuse("You see no %s %s. %s", s, place, text.Try(hint))
	}
	err := c.each(found, func(it *entity.Item) error { return trigger.Take(c.me, it) })
	if it := found[0]; len(found) == 1 && s.nth > 0 && it.Holder() == c.me {
		c.me.Player.It = "#" + strconv.FormatInt(int64(it.Serial), 10) // it is no longer the second of its kind
	}
	return err
}

func runLoot(c *call) error {
	where := c.args
	switch s := c.selectorKeepingIt(where); {
	case len(where) == 0:
		where = []string{"corpse"}
	case s.everything() && len(where) == 1:
		where = []string{"all.corpse"}
	}
	return c.getFrom([]string{"all"}, where)
}

// containers lists those within reach.
func (c *call) containers() []*entity.Item { return filter(c.withinReach(), isContainer) }

func isContainer(it *entity.Item) bool { return it.Def.Container != nil }

// checkOpen says why me cannot reach into the container that args named, which is nil if they named none.
func (c *call) checkOpen(box *entity.Item, args []string) error {
	switch {
	case len(args) == 0, box == nil && c.selectorKeepingIt(args).everything():
		return c.usage()
	case box == nil:
		return entity.Refuse("You see no %s here that holds things.", c.selector(args))
	case box.Closed:
		return entity.Refuse("%s is closed. %s", box.The(), text.Try("open "+args[len(args)-1]))
	default:
		return nil
	}
}

// spare checks that me has a sum of coin to part with.
func (c *call) spare(coin int) error {
	switch {
	case coin < 0 || coin == 0 && c.me.Player.Coin > 0:
		return entity.Refusal("Name a number of coins above 0.")
	case c.me.Player.Coin == 0:
		return entity.Refuse("You have no coin on you.%s", c.me.BankHint())
	case coin > c.me.Player.Coin:
		return entity.Refuse("You have only %s.%s", text.Count(c.me.Player.Coin, "coin"), c.me.BankHint())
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
	coin, isCoin := coinAmount(c.intact(c.args, c.me.Pack), c.me.Player.Coin)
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
	what, whom := c.giftAndReceiver()
	if len(what) == 0 || len(whom) == 0 {
		return c.usage()
	}
	coin, isCoin := coinAmount(c.intact(what, c.me.Pack), c.me.Player.Coin)
	gift := c.selectorKeepingIt(what)
	suits := func(who *entity.Creature) bool {
		return !isCoin && gift.item(filter(c.me.Pack, c.wantedBy(who))) != nil
	}
	if c.creatureFit(whom, filter(c.present(), suits)) < wholeWords {
		suits = func(who *entity.Creature) bool { return isPlayer(who) && who != c.me }
	}
	it := c.me.Player.It
	to, err := c.someoneFor(whom, suits)
	c.me.Player.It = it
	switch {
	case err != nil:
		return err
	case to == c.me:
		return entity.Refusal("You have it already.")
	case isCoin:
		return c.giveCoin(coin, to)
	}
	items, err := c.inPackFor(what, c.wantedBy(to))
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

// wantedBy picks out the items that a quest or a trigger asks me to give to an NPC.
func (c *call) wantedBy(who *entity.Creature) func(*entity.Item) bool {
	return func(it *entity.Item) bool {
		if who.NPC == nil {
			return false
		}
		tasks := quest.Tasks(c.me, func(s *def.QuestStep) bool { return s.Give == it.Def.ID && s.To == who.NPC.ID })
		return len(tasks) > 0 || slices.ContainsFunc(who.NPC.Triggers, func(t def.Trigger) bool { return t.On == def.OnGive && t.Item == it.Def.ID })
	}
}

// giftAndReceiver reads "give cap to bob", "give cap bob" and "give bob the cap".
func (c *call) giftAndReceiver() (what, whom []string) {
	here, held := c.present(), slices.Concat(c.me.Pack, c.me.Worn)
	fits := func(what, whom []string) (fit, fit) {
		gift := c.itemFit(what, held)
		if _, isCoin := coinAmount(what, 0); isCoin {
			gift = max(gift, ownName)
		}
		return gift, c.creatureFit(whom, here)
	}
	inOrder := func(r reading) (what, whom []string) {
		if r.joint == gap && len(r.second) > 0 && score(fits(r.second, r.first)) > score(fits(r.first, r.second)) {
			return r.second, r.first
		}
		return r.first, r.second
	}
	what, whom = inOrder(divide(c.args, func(r reading) (fit, fit) { return fits(inOrder(r)) }, "to", gap))
	if last := len(what) - 1; len(whom) == 0 && len(what) == len(c.args) && last > 0 {
		return what[:last], what[last:]
	}
	return what, whom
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
	boxes := c.containers()
	r := divide(c.args, func(r reading) (fit, fit) {
		return c.itemFit(r.first, c.me.Pack), c.itemFit(r.second, boxes)
	}, "in", "into", "inside", gap)
	other := ""
	for _, phrasal := range [][2]string{{"down", "drop"}, {"on", "wear"}} {
		args, found := particle(c.args, phrasal[0])
		if s := score(c.itemFit(args, c.me.Pack), asShown); found && r.yieldsTo(s) {
			other, r = phrasal[1], reading{first: args, score: s}
		}
	}
	if other != "" {
		return c.instead(other, r.first...)
	}
	where := c.selectorKeepingIt(r.second)
	box, tooMany := only(where, where.itemsFor(boxes, func(box *entity.Item) bool { return !box.Closed && box.Def.ID != entity.CorpseItem }))
	items, err := c.inPackFor(r.first, func(it *entity.Item) bool { return !isContainer(it) })
	if err = cmp.Or(err, tooMany); err != nil {
		return err
	}
	if err := c.checkOpen(box, r.second); err != nil {
		return err
	}
	if len(items) > 1 {
		items = filter(items, func(it *entity.Item) bool { return it != box })
	}
	return c.each(items, func(it *entity.Item) error { return gear.Put(c.me, it, box) })
}
