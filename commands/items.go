package commands

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"cragwood/internal/base/lists"
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/gear"
	"cragwood/internal/game/interp"
	"cragwood/internal/game/trigger"
	"cragwood/rooms"
)

func itemVerbs() []interp.Verb {
	return []interp.Verb{{
		Name:     "get",
		Synonyms: []string{"take", "pick"},
		Syntax:   []string{"get <item>", "get all", "get <item> from <container>"},
		Help:     "Pick something up, or take it from a bag, a chest or a corpse: get 2.${words.thing}, get all.${words.thing}, get all from corpse.",
		Pace:     interp.AfterQueue,
		Run:      runGet,
	}, {
		Name:   "loot",
		Syntax: []string{"loot", "loot <corpse>", "loot all"},
		Help:   "Take all that is yours from the latest corpse, or from another: `loot 2.corpse`. `loot all` goes through every corpse here.",
		Pace:   interp.AfterQueue,
		Run:    runLoot,
	}, {
		Name:   "drop",
		Syntax: []string{"drop <item>", "drop <number> coins"},
		Help:   "Leave something on the ground, where anyone can take it. It crumbles away in time. Dropped from a cliff, it falls.",
		Pace:   interp.AfterQueue,
		Run:    runDrop,
	}, {
		Name:   "give",
		Syntax: []string{"give <item> to <someone>", "give <number> coins to <someone>"},
		Help:   "Hand an item or ${currency} to someone here.",
		Pace:   interp.AfterQueue,
		Run:    runGive,
	}, {
		Name:   "put",
		Syntax: []string{"put <item> in <container>"},
		Help:   "Put something in a bag or a chest. What is left in a chest crumbles away in time; your locker at the bank keeps things for good.",
		Pace:   interp.AfterQueue,
		Run:    runPut,
	}}
}

func runGet(c *interp.Call) error {
	ground := rooms.VisibleItems(c.Me)
	near := slices.Concat(ground, interp.OpenContents(ground))
	r := splitGet(c, c.Args, near)
	if args, up := interp.CutParticle(c.Args, "up"); up {
		if lifted := splitGet(c, args, near); r.LosesTo(lifted.Score) {
			r = lifted
		}
	}
	if worn, off := interp.CutParticle(c.Args, "off"); off && r.LosesTo(interp.SplitScore(c.ItemFit(worn, c.Me.Worn), interp.ExactFit)) {
		return c.Redirect("remove", worn...)
	}
	switch {
	case len(r.First) == 0:
		return c.Usage()
	case r.HasTwoParts():
		return getFrom(c, r.First, r.Second)
	}
	if s := c.SelectorKeepingIt(r.First); (s.All || s.Nth > 0) && len(s.Items(ground)) > 0 || s.Everything() {
		near = ground
	}
	return take(c, r.First, near, "here", "look")
}

// splitGet reads "key", which is among near, "key from chest" and "key chest".
func splitGet(c *interp.Call, args []string, near []*entity.Item) interp.Split {
	return interp.BestSplit(args, func(r interp.Split) (interp.Fit, interp.Fit) {
		if r.HasTwoParts() {
			return fitInside(c, r)
		}
		whole := c.ItemFit(args, near)
		if len(args) > 1 && args[0] == "all" && interp.Literal(strings.Join(args, " ")).Item(near) == nil && c.ItemFit(args[1:], containers(c)) != interp.NoFit {
			return interp.NoFit, interp.NoFit // "get all corpse" empties it
		}
		return whole, interp.ExactFit
	}, "from", "in", "out", interp.NoSeparator)
}

// fitInside judges a reading as a thing and the container that it is in.
func fitInside(c *interp.Call, r interp.Split) (what, where interp.Fit) {
	boxes := boxesHolding(c, r.First, r.Second)
	if len(boxes) == 0 {
		return interp.NoFit, interp.NoFit
	}
	return c.ItemFit(r.First, interp.OpenContents(boxes)), c.ItemFit(r.Second, containers(c))
}

// boxesHolding finds the containers that where names, preferring one that has what in it.
func boxesHolding(c *interp.Call, what, where []string) []*entity.Item {
	wanted := c.SelectorKeepingIt(what)
	return c.SelectorKeepingIt(where).ItemsFor(containers(c), func(box *entity.Item) bool {
		return !box.Closed() && slices.ContainsFunc(wanted.Items(box.Contents), mayTake(c))
	})
}

func getFrom(c *interp.Call, what, where []string) error {
	boxes := boxesHolding(c, what, where)
	if len(boxes) > 1 {
		for _, box := range lists.Filter(boxes, func(box *entity.Item) bool { return box.Closed() }) {
			c.Me.Tellf("%s is closed.", box.The())
		}
		return take(c, what, interp.OpenContents(boxes), "in any of them", "look in "+strings.Join(where, " "))
	}
	box := lists.First(boxes)
	if err := checkOpen(c, box, where); err != nil {
		return err
	}
	return take(c, what, box.Contents, "in "+box.The(), "look in "+box.The())
}

func mayTake(c *interp.Call) func(*entity.Item) bool {
	return func(it *entity.Item) bool {
		return !it.Def.Fixed && (it.Claim() == 0 || it.Claim() == c.Me.CharacterID())
	}
}

// take gets what args name from source. Place and hint word the refusal.
func take(c *interp.Call, args []string, source []*entity.Item, place, hint string) error {
	s := interp.Disambiguate(c.Selector(args), source, interp.Selector.FitItem)
	found := s.ItemsFor(source, mayTake(c))
	if s.Everything() {
		found = slices.DeleteFunc(found, func(it *entity.Item) bool { return it.Def.Fixed || it.SetBy() != 0 })
		if len(found) == 0 {
			return entity.Refuse("You see nothing to take %s.", place)
		}
	}
	if len(found) == 0 {
		return entity.Refuse("You see no %s %s. %s", s, place, text.Try(hint))
	}
	err := c.ForEachItem(found, func(it *entity.Item) error { return gear.Take(c.Me, it) })
	if it := found[0]; len(found) == 1 && s.Nth > 0 && it.Holder() == c.Me {
		c.Me.Player.It = "#" + strconv.FormatInt(int64(it.Serial), 10) // it is no longer the second of its kind
	}
	return err
}

func runLoot(c *interp.Call) error {
	where := c.Args
	switch s := c.SelectorKeepingIt(where); {
	case len(where) == 0:
		where = []string{"corpse"}
	case s.Everything() && len(where) == 1:
		where = []string{"all.corpse"}
	}
	return getFrom(c, []string{"all"}, where)
}

// containers lists those within reach.
func containers(c *interp.Call) []*entity.Item { return lists.Filter(c.WithinReach(), isContainer) }

func isContainer(it *entity.Item) bool { return it.Def.Container != nil }

// checkOpen says why me cannot reach into the container that args named, which is nil if they named none.
func checkOpen(c *interp.Call, box *entity.Item, args []string) error {
	switch {
	case len(args) == 0, box == nil && c.SelectorKeepingIt(args).Everything():
		return c.Usage()
	case box == nil:
		return entity.Refuse("You see no %s here that holds things.", c.Selector(args))
	case box.Closed():
		return entity.Refuse("%s is closed. %s", box.The(), text.Try("open "+args[len(args)-1]))
	default:
		return nil
	}
}

func runDrop(c *interp.Call) error {
	if coin, ok := c.CoinAmount(c.JoinIfName(c.Args, c.Me.Pack), c.Me.Player.Coin()); ok {
		return gear.DropCoin(c.Me, coin)
	}
	found, err := c.InPack(c.Args)
	if err != nil {
		return err
	}
	return c.ForEachItem(found, func(it *entity.Item) error { return gear.Drop(c.Me, it) })
}

func runGive(c *interp.Call) error {
	what, whom := giftAndReceiver(c)
	if len(what) == 0 || len(whom) == 0 {
		return c.Usage()
	}
	coin, isCoin := c.CoinAmount(c.JoinIfName(what, c.Me.Pack), c.Me.Player.Coin())
	gift := c.SelectorKeepingIt(what)
	suits := func(who *entity.Creature) bool {
		return !isCoin && gift.Item(lists.Filter(c.Me.Pack, trigger.WantedBy(c.Me, who))) != nil
	}
	if c.CreatureFit(whom, lists.Filter(c.CreaturesHere(), suits)) < interp.KeywordFit {
		suits = func(who *entity.Creature) bool { return interp.IsPlayer(who) && who != c.Me }
	}
	it := c.Me.Player.It
	to, err := c.SomeoneFor(whom, suits)
	c.Me.Player.It = it
	switch {
	case err != nil:
		return err
	case to == c.Me:
		return gear.ErrOwnGift
	case isCoin:
		return gear.GiveCoin(c.Me, coin, to)
	}
	items, err := c.InPackFor(what, trigger.WantedBy(c.Me, to))
	if err != nil {
		return err
	}
	return c.ForEachItem(items, func(it *entity.Item) error { return gear.Give(c.Me, it, to) })
}

// giftAndReceiver reads "give cap to bob", "give cap bob" and "give bob the cap".
func giftAndReceiver(c *interp.Call) (what, whom []string) {
	here, held := c.CreaturesHere(), slices.Concat(c.Me.Pack, c.Me.Worn)
	fits := func(what, whom []string) (interp.Fit, interp.Fit) {
		gift := c.ItemFit(what, held)
		if _, isCoin := c.CoinAmount(what, 0); isCoin {
			gift = max(gift, interp.NameFit)
		}
		return gift, c.CreatureFit(whom, here)
	}
	inOrder := func(r interp.Split) (what, whom []string) {
		if r.Separator == interp.NoSeparator && len(r.Second) > 0 && interp.SplitScore(fits(r.Second, r.First)) > interp.SplitScore(fits(r.First, r.Second)) {
			return r.Second, r.First
		}
		return r.First, r.Second
	}
	what, whom = inOrder(interp.BestSplit(c.Args, func(r interp.Split) (interp.Fit, interp.Fit) { return fits(inOrder(r)) }, "to", interp.NoSeparator))
	if last := len(what) - 1; len(whom) == 0 && len(what) == len(c.Args) && last > 0 {
		return what[:last], what[last:]
	}
	return what, whom
}

func runPut(c *interp.Call) error {
	boxes := containers(c)
	r := interp.BestSplit(c.Args, func(r interp.Split) (interp.Fit, interp.Fit) {
		return c.ItemFit(r.First, c.Me.Pack), c.ItemFit(r.Second, boxes)
	}, "in", "into", "inside", interp.NoSeparator)
	other := ""
	for _, phrasal := range [][2]string{{"down", "drop"}, {"on", "wear"}} {
		args, found := interp.CutParticle(c.Args, phrasal[0])
		if s := interp.SplitScore(c.ItemFit(args, c.Me.Pack), interp.ExactFit); found && r.LosesTo(s) {
			other, r = phrasal[1], interp.Split{First: args, Score: s}
		}
	}
	if other != "" {
		return c.Redirect(other, r.First...)
	}
	where := c.SelectorKeepingIt(r.Second)
	box, tooMany := interp.AtMostOne(where, where.ItemsFor(boxes, func(box *entity.Item) bool { return !box.Closed() && box.Def.ID != entity.CorpseItem }))
	items, err := c.InPackFor(r.First, func(it *entity.Item) bool { return !isContainer(it) })
	if err = cmp.Or(err, tooMany); err != nil {
		return err
	}
	if err := checkOpen(c, box, r.Second); err != nil {
		return err
	}
	if len(items) > 1 {
		items = lists.Filter(items, func(it *entity.Item) bool { return it != box })
	}
	return c.ForEachItem(items, func(it *entity.Item) error { return gear.Put(c.Me, it, box) })
}
