package interp

import (
	"errors"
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

// IsPlayer reports whether who is a character.
func IsPlayer(who *entity.Creature) bool { return who.Player != nil }

// IsNPC reports whether who is no player's.
func IsNPC(who *entity.Creature) bool { return who.NPC != nil }

// isFoe reports whether who is a monster, or a player whom me may attack.
func (c *Call) isFoe(who *entity.Creature) bool {
	return who.NPC != nil && !who.Is(def.Peaceful) && who.NPC.Shop == nil || combat.MayAttack(c.Me, who) == nil
}

// CreaturesHere lists those whom me can see in this room, and then me.
func (c *Call) CreaturesHere() []*entity.Creature {
	return append(rooms.Visible(c.Me, c.Me.Room), c.Me)
}

// someoneHere finds a creature that me can see in this room.
func (c *Call) someoneHere(args []string) (*entity.Creature, error) {
	return c.SomeoneFor(args, anyone)
}

// SomeoneFor finds a creature that me can see in this room, preferring one who suits.
func (c *Call) SomeoneFor(args []string, suits func(*entity.Creature) bool) (*entity.Creature, error) {
	s := c.Selector(args)
	if s.IsMe() {
		return c.Me, nil
	}
	if len(s.Words) == 0 && !strings.Contains(s.Phrase, " ") {
		return nil, c.Usage()
	}
	if found := c.among(s, c.CreaturesHere(), suits); len(found) > 0 {
		return AtMostOne(s, found)
	}
	if far := s.Creature(c.InSight()); far != nil && s.Nth == 0 {
		line, _ := rooms.SightOf(c.Me.Room, far.Room)
		return nil, entity.Refuse("%s is %s, not here.", far.The(), Whereabouts(line))
	}
	return nil, entity.Refuse("You see no %s here. %s", s, c.whoIsHere())
}

// whoIsHere names a few of those who could have been meant.
func (c *Call) whoIsHere() string {
	const most = 4
	var names []string
	for _, other := range rooms.Visible(c.Me, c.Me.Room) {
		if len(names) < most && !slices.Contains(names, other.Name) {
			names = append(names, other.Name)
		}
	}
	if len(names) == 0 {
		return text.Try("scan")
	}
	return "You can see " + text.List(names, "and") + "."
}

// among is Prefer, except that of several who fit, the one that me is fighting is meant, unless another is named in full.
func (c *Call) among(s Selector, candidates []*entity.Creature, suits func(*entity.Creature) bool) []*entity.Creature {
	found, foe := Prefer(s, candidates, Selector.FitCreature, suits), c.Me.Foe()
	if foe == nil || s.Nth > 0 || len(found) != 1 || !suits(foe) || !slices.Contains(candidates, foe) {
		return found
	}
	if f := s.FitCreature(foe); f >= KeywordFit && (f == ExactFit || len(s.Words) == 1 || s.FitCreature(found[0]) < ExactFit) {
		return []*entity.Creature{foe}
	}
	return found
}

// SomeoneInSight finds a creature at any distance, preferring one who suits.
func (c *Call) SomeoneInSight(args []string, suits func(*entity.Creature) bool) (*entity.Creature, error) {
	s := c.Selector(args)
	if s.IsMe() {
		return c.Me, nil
	}
	if found := c.among(s, c.InSight(), suits); len(found) > 0 {
		return AtMostOne(s, found)
	}
	return nil, entity.Refuse("You see no %s, here or in sight. %s", s, text.Try("scan"))
}

// InSight lists the other creatures that me can see, nearest first.
func (c *Call) InSight() []*entity.Creature {
	seen := rooms.Visible(c.Me, c.Me.Room)
	for _, line := range rooms.Sight(c.Me.Room) {
		seen = append(seen, rooms.Visible(c.Me, line.Room)...)
	}
	return seen
}

// CurrentFoe is whom me could go on fighting, or nil.
func (c *Call) CurrentFoe() *entity.Creature {
	if foe := c.Me.Foe(); combat.CanFight(c.Me, foe) {
		return foe
	}
	return nil
}

// foeWhileBlind is the only foe that a blind player can pick: the one that they already had.
func (c *Call) foeWhileBlind(args []string) (*entity.Creature, error) {
	if foe := c.CurrentFoe(); foe != nil && (len(args) == 0 || c.Selector(args).Creature([]*entity.Creature{foe}) != nil) {
		return foe, nil
	}
	if c.World.Rules.Off("shoot") {
		return nil, entity.Refusal("You are blind, and can only attack the foe that you had.")
	}
	return nil, entity.Refusal("You are blind, and can only attack the foe that you had, or shoot in a direction.")
}

// FoeHere finds a foe for a melee. With no words it is the current one.
func (c *Call) FoeHere(args []string) (foe *entity.Creature, err error) {
	switch {
	case c.Me.Has(def.Blind):
		foe, err = c.foeWhileBlind(args)
	case len(args) > 0:
		return c.SomeoneFor(args, c.isFoe)
	default:
		foe = c.CurrentFoe()
	}
	if err == nil && (foe == nil || foe.Room != c.Me.Room) {
		return nil, entity.Refuse("You have no foe here. %s", c.Usage())
	}
	return foe, err
}

// FoeInSight finds a foe at any distance. With no words it is the current one, else the nearest monster.
func (c *Call) FoeInSight(args []string) (*entity.Creature, error) {
	switch {
	case c.Me.Has(def.Blind):
		return c.foeWhileBlind(args)
	case len(args) > 0:
		return c.SomeoneInSight(args, c.isFoe)
	case c.CurrentFoe() != nil:
		return c.CurrentFoe(), nil
	}
	for _, other := range c.InSight() {
		if other.NPC != nil && combat.MayAttack(c.Me, other) == nil {
			return other, nil
		}
	}
	return nil, entity.Refuse("There is no monster in sight. %s", c.Usage())
}

// ParseAim reads "north" or "north 2". With no distance given it is 0.
func ParseAim(args []string) (way def.Direction, distance int, ok bool) {
	if len(args) == 0 || len(args) > 2 {
		return 0, 0, false
	}
	way, ok = def.ParseDirection(args[0])
	if ok && len(args) == 2 {
		distance, ok = ParsePositive(args[1])
	}
	return way, distance, ok
}

// ParseWay reads a lone direction.
func ParseWay(args []string) (def.Direction, bool) {
	way, distance, ok := ParseAim(SkipWord(SkipWord(args, "to"), "the"))
	return way, ok && distance == 0
}

// Whereabouts is "2 rooms north".
func Whereabouts(line rooms.Sighting) string {
	var legs []string
	for path := line.Path(); len(path) > 0; {
		steps := 1
		for steps < len(path) && path[steps] == path[0] {
			steps++
		}
		count := strconv.Itoa(steps)
		if legs == nil {
			count = text.Count(steps, "room")
		}
		legs, path = append(legs, count+" "+path[0].String()), path[steps:]
	}
	return strings.Join(legs, ", then ")
}

// InPack finds what me carries and does not wear.
func (c *Call) InPack(args []string) ([]*entity.Item, error) {
	return c.InPackFor(args, func(*entity.Item) bool { return true })
}

// InPackFor is InPack, preferring what suits.
func (c *Call) InPackFor(args []string, suits func(*entity.Item) bool) ([]*entity.Item, error) {
	s := c.Selector(args)
	switch found := s.ItemsFor(c.Me.Pack, suits); {
	case len(found) > 0:
		return found, nil
	case s.Everything():
		return nil, entity.Refusal("Your pack is empty.")
	case len(s.Words) == 0:
		return nil, c.Usage()
	}
	if worn := s.Item(c.Me.Worn); worn != nil {
		return nil, entity.Refuse("You have %s equipped. %s", worn.The(), text.Try("remove "+s.LastWord()))
	}
	return nil, entity.Refuse("You are not carrying any %s. %s", s, text.Try("inventory"))
}

// WithinReach lists what me carries, wears, or can see on the ground.
func (c *Call) WithinReach() []*entity.Item {
	return slices.Concat(c.Me.Pack, c.Me.Worn, newestCorpsesFirst(rooms.VisibleItems(c.Me)))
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

// CoinAmount reads "50 coins", "50" or "all coins", where all is the given sum.
func (c *Call) CoinAmount(args []string, all int) (coin int, ok bool) {
	currency := &c.World.Rules.Currency
	named := len(args) > 1 && currency.IsCalled(strings.Join(args[1:], " "))
	if len(args) != 1 && !named {
		return 0, false
	}
	if args[0] == "all" {
		return all, named
	}
	coin, err := strconv.Atoi(args[0])
	return coin, err == nil
}

// ForEachItem does something to several items. A refusal skips only its own item.
func (c *Call) ForEachItem(items []*entity.Item, do func(*entity.Item) error) error {
	var last error
	room := c.Me.Room
	for _, it := range items {
		if c.Me.Room != room {
			break // a trigger has moved or killed me, and the rest was not meant for here
		}
		if !it.Exists() {
			continue
		}
		if err := do(it); err != nil && (last == nil || err.Error() != last.Error()) {
			last = err
			c.Me.Tell(err.Error())
		}
	}
	return nil
}

// CharacterNamed finds a character, present or not, by their whole name.
func (c *Call) CharacterNamed(name string) (*entity.Creature, error) {
	if ParseSelector(name).IsMe() {
		return c.Me, nil
	}
	if who, err := c.World.FindCharacter(name); who != nil || err != nil {
		return who, err
	}
	return nil, entity.Refuse("Nobody is called %q. Give the whole name; %s lists those who are playing.", text.Shorten(name, 20), text.Command.Paint("who"))
}

// PlayerNamed finds a player in the game by their name, or by a beginning of it that
// only they have. One whom me cannot see is refused just as an absent one is.
func (c *Call) PlayerNamed(name string) (*entity.Creature, error) {
	who, err := c.CharacterNamed(name)
	if social.Present(c.Me, who) || errors.Is(err, entity.ErrPending) {
		return who, err
	}
	if who != nil {
		return nil, entity.Refuse("%s is not in the game. %s", who.Name, text.Try("mail "+who.Name+" <words>"))
	}
	for _, other := range c.World.Online {
		if name == "" || !strings.HasPrefix(other.Keywords()[0], name) || other == c.Me || !social.Present(c.Me, other) {
			continue
		}
		if who != nil {
			return nil, entity.Refuse("That could be %s or %s. Type more of the name.", who.Name, other.Name)
		}
		who, err = other, nil
	}
	return who, err
}

// Wizinvis reports whether who has hidden from me with invis. A potion hides nobody from a wizard's lists.
func (c *Call) Wizinvis(who *entity.Creature) bool {
	return who.Player.Wizinvis() && who.Role() > c.Me.Role()
}

// OpenContents is all that is in the open containers among items, so that "get spoon" finds it in the nest.
func OpenContents(items []*entity.Item) (contents []*entity.Item) {
	for _, it := range items {
		if !it.Closed() {
			contents = append(contents, it.Contents...)
		}
	}
	return contents
}
