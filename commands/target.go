package commands

import (
	"slices"
	"strconv"
	"strings"

	"cragwood/combat"
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/social"
	"cragwood/internal/model/def"
	"cragwood/rooms"
)

func anyone(*entity.Creature) bool { return true }

func isPlayer(who *entity.Creature) bool { return who.Player != nil }

func isNPC(who *entity.Creature) bool { return who.NPC != nil }

// isFoe reports whether who is a monster, or a player whom me may attack.
func (c *call) isFoe(who *entity.Creature) bool {
	return who.NPC != nil && !who.Is(def.Peaceful) && who.NPC.Shop == nil || combat.MayAttack(c.me, who) == nil
}

// present lists those whom me can see in this room, and then me.
func (c *call) present() []*entity.Creature { return append(rooms.Visible(c.me, c.me.Room), c.me) }

// someoneHere finds a creature that me can see in this room.
func (c *call) someoneHere(args []string) (*entity.Creature, error) {
	return c.someoneFor(args, anyone)
}

// someoneFor is someoneHere, preferring one who suits.
func (c *call) someoneFor(args []string, suits func(*entity.Creature) bool) (*entity.Creature, error) {
	s := c.selector(args)
	if s.isMe() {
		return c.me, nil
	}
	if len(s.words) == 0 && !strings.Contains(s.phrase, " ") {
		return nil, c.usage()
	}
	if found := c.among(s, c.present(), suits); len(found) > 0 {
		return only(s, found)
	}
	if far := s.creature(c.inSight()); far != nil && s.nth == 0 {
		line, _ := rooms.SightOf(c.me.Room, far.Room)
		return nil, entity.Refuse("%s is %s, not here.", far.The(), whereabouts(line))
	}
	return nil, entity.Refuse("You see no %s here. %s", s, c.whoIsHere())
}

// whoIsHere names a few of those who could have been meant.
func (c *call) whoIsHere() string {
	const most = 4
	var names []string
	for _, other := range rooms.Visible(c.me, c.me.Room) {
		if len(names) < most && !slices.Contains(names, other.Name) {
			names = append(names, other.Name)
		}
	}
	if len(names) == 0 {
		return text.Try("scan")
	}
	return "You can see " + text.List(names, "and") + "."
}

// among is prefer, except that of several who fit, the one that me is fighting is meant, unless another is named in full.
func (c *call) among(s selector, candidates []*entity.Creature, suits func(*entity.Creature) bool) []*entity.Creature {
	found, foe := prefer(s, candidates, selector.fitCreature, suits), c.me.Foe()
	if foe == nil || s.nth > 0 || len(found) != 1 || !suits(foe) || !slices.Contains(candidates, foe) {
		return found
	}
	if f := s.fitCreature(foe); f >= wholeWords && (f == asShown || len(s.words) == 1 || s.fitCreature(found[0]) < asShown) {
		return []*entity.Creature{foe}
	}
	return found
}

// someoneInSight finds a creature at any distance, preferring one who suits.
func (c *call) someoneInSight(args []string, suits func(*entity.Creature) bool) (*entity.Creature, error) {
	s := c.selector(args)
	if s.isMe() {
		return c.me, nil
	}
	if found := c.among(s, c.inSight(), suits); len(found) > 0 {
		return only(s, found)
	}
	return nil, entity.Refuse("You see no %s, here or in sight. %s", s, text.Try("scan"))
}

// inSight lists the other creatures that me can see, nearest first.
func (c *call) inSight() []*entity.Creature {
	seen := rooms.Visible(c.me, c.me.Room)
	for _, line := range rooms.Sight(c.me.Room) {
		seen = append(seen, rooms.Visible(c.me, line.Room)...)
	}
	return seen
}

// currentFoe is whom me could go on fighting, or nil.
func (c *call) currentFoe() *entity.Creature {
	if foe := c.me.Foe(); combat.CanFight(c.me, foe) {
		return foe
	}
	return nil
}

// blindFoe is all that the blind can pick: the foe that they had.
func (c *call) blindFoe(args []string) (*entity.Creature, error) {
	if foe := c.currentFoe(); foe != nil && (len(args) == 0 || c.selector(args).creature([]*entity.Creature{foe}) != nil) {
		return foe, nil
	}
	return nil, entity.Refusal("You are blind, and can only attack the foe that you had, or shoot in a direction.")
}

// foeHere finds a foe for a melee. With no words it is the current one.
func (c *call) foeHere(args []string) (foe *entity.Creature, err error) {
	switch {
	case c.me.Has(def.Blind):
		foe, err = c.blindFoe(args)
	case len(args) > 0:
		return c.someoneFor(args, c.isFoe)
	default:
		foe = c.currentFoe()
	}
	if err == nil && (foe == nil || foe.Room != c.me.Room) {
		return nil, entity.Refuse("You have no foe here. %s", c.usage())
	}
	return foe, err
}

// foeInSight finds a foe at any distance. With no words it is the current one, else the nearest monster.
func (c *call) foeInSight(args []string) (*entity.Creature, error) {
	switch {
	case c.me.Has(def.Blind):
		return c.blindFoe(args)
	case len(args) > 0:
		return c.someoneInSight(args, c.isFoe)
	case c.currentFoe() != nil:
		return c.currentFoe(), nil
	}
	for _, other := range c.inSight() {
		if other.NPC != nil && combat.MayAttack(c.me, other) == nil {
			return other, nil
		}
	}
	return nil, entity.Refuse("There is no monster in sight. %s", c.usage())
}

// bearing reads "north" or "north 2". With no distance given it is 0.
func bearing(args []string) (way def.Direction, distance int, ok bool) {
	if len(args) == 0 || len(args) > 2 {
		return 0, 0, false
	}
	if way, ok = def.ParseDirection(args[0]); ok && len(args) == 2 {
		distance, ok = positive(args[1])
	}
	return way, distance, ok
}

// direction reads a lone direction.
func direction(args []string) (def.Direction, bool) {
	way, distance, ok := bearing(skip(skip(args, "to"), "the"))
	return way, ok && distance == 0
}

// whereabouts is "2 rooms north".
func whereabouts(line rooms.Sighting) string {
	way := line.Way.String()
	if line.Last != line.Way {
		way += " and " + line.Last.String()
	}
	return text.Count(line.Distance, "room") + " " + way
}

// inPack finds what me carries and does not wear.
func (c *call) inPack(args []string) ([]*entity.Item, error) {
	return c.inPackFor(args, func(*entity.Item) bool { return true })
}

// inPackFor is inPack, preferring what suits.
func (c *call) inPackFor(args []string, suits func(*entity.Item) bool) ([]*entity.Item, error) {
	s := c.selector(args)
	switch found := s.itemsFor(c.me.Pack, suits); {
	case len(found) > 0:
		return found, nil
	case s.everything():
		return nil, entity.Refusal("Your pack is empty.")
	case len(s.words) == 0:
		return nil, c.usage()
	}
	if worn := s.item(c.me.Worn); worn != nil {
		return nil, entity.Refuse("You have %s equipped. %s", worn.The(), text.Try("remove "+s.lastWord()))
	}
	return nil, entity.Refuse("You are not carrying any %s. %s", s, text.Try("inventory"))
}

// withinReach lists what me carries, wears, or can see on the ground.
func (c *call) withinReach() []*entity.Item {
	return slices.Concat(c.me.Pack, c.me.Worn, newestCorpsesFirst(rooms.VisibleItems(c.me)))
}

// newestCorpsesFirst makes "corpse" mean the one that has just fallen.
func newestCorpsesFirst(items []*entity.Item) []*entity.Item {
	var corpses, others []*entity.Item
	for _, it := range items {
		if it.Def.ID == entity.CorpseItem {
			corpses = append(corpses, it)
		} else {
			others = append(others, it)
		}
	}
	slices.Reverse(corpses)
	return append(others, corpses...)
}

// coinAmount reads "50 coins", "50" or "all coins", where all is the given sum.
func coinAmount(args []string, all int) (coin int, ok bool) {
	named := len(args) == 2 && slices.Contains([]string{"coins", "coin", "gold"}, args[1])
	if len(args) != 1 && !named {
		return 0, false
	}
	if args[0] == "all" {
		return all, named
	}
	coin, err := strconv.Atoi(args[0])
	return coin, err == nil
}

// each does something to several items. A refusal skips only its own item.
func (c *call) each(items []*entity.Item, do func(*entity.Item) error) error {
	var last error
	for _, it := range items {
		if err := do(it); err != nil && (last == nil || err.Error() != last.Error()) {
			last = err
			c.me.Tell(err.Error())
		}
	}
	return nil
}

// characterNamed finds a character, present or not, by their whole name.
func (c *call) characterNamed(name string) (*entity.Creature, error) {
	if parseSelector(name).isMe() {
		return c.me, nil
	}
	if who := c.world.Character(name); who != nil {
		return who, nil
	}
	return nil, entity.Refuse("Nobody is called %q. Give the whole name; %s lists those who are playing.", text.Shorten(name, 20), text.Command.Paint("who"))
}

// playerNamed finds a player in the game by their name, or by a beginning of it that
// only they have. One whom me cannot see is refused just as an absent one is.
func (c *call) playerNamed(name string) (*entity.Creature, error) {
	who, err := c.characterNamed(name)
	if social.Present(c.me, who) {
		return who, nil
	}
	if who != nil {
		return nil, entity.Refuse("%s is not in the game. %s", who.Name, text.Try("mail "+who.Name+" <words>"))
	}
	for _, other := range c.world.Online {
		if name == "" || !strings.HasPrefix(other.Keywords()[0], name) || other == c.me || !social.Present(c.me, other) {
			continue
		}
		if who != nil {
			return nil, entity.Refuse("That could be %s or %s. Type more of the name.", who.Name, other.Name)
		}
		who, err = other, nil
	}
	return who, err
}

// wizinvis reports whether who has hidden from me with invis. A potion hides nobody from a wizard's lists.
func (c *call) wizinvis(who *entity.Creature) bool {
	return who.Player.Standing.Wizinvis && who.Role() > c.me.Role()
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
