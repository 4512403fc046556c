package wizard

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/gear"
	"cragwood/internal/game/interp"
	"cragwood/internal/model/def"
	"cragwood/internal/model/gameio"
	"cragwood/internal/model/record"
	"cragwood/rooms"
)

func inspectVerbs() []interp.Verb {
	return []interp.Verb{{
		Name:   "stat",
		Syntax: []string{"stat", "stat <who>", "stat <item>", "stat #<serial>", "stat world"},
		Help:   "Show the workings of the room, a character, an NPC or an item. That includes the flags, quests, triggers and waits of your areas.",
		Role:   def.Builder,
		Run:    runStat,
	}, {
		Name:   "find",
		Syntax: []string{"find <words>"},
		Help:   "Find rooms, players, NPCs and items by name, id or number. It lists the kinds that can be loaded, where each one that exists is now, and those that were destroyed lately.",
		Role:   def.Builder,
		Run:    runFind,
	}, {
		Name:   "trace",
		Syntax: []string{"trace <item>", "trace #<serial>"},
		Help:   "Show an item's history. By its serial, that works even once it has been destroyed.",
		Role:   def.Moderator,
		Flags:  interp.OncePerLine,
		Run:    runTrace,
	}}
}

// factSheet is a list of facts, each under its label. Facts with nothing to say are left out.
type factSheet []string

func (d *factSheet) add(label string, values ...string) {
	values = slices.DeleteFunc(values, func(v string) bool { return v == "" })
	if len(values) > 0 {
		*d = append(*d, text.Faint.Paint(label+":")+" "+strings.Join(values, ", "))
	}
}

func when(condition bool, phrase string) string {
	if condition {
		return phrase
	}
	return ""
}

func runStat(c *interp.Call) error {
	sheet, err := factsOn(c, c.Args)
	if err == nil {
		c.Me.Page(strings.Join(sheet, "\n"))
	}
	return err
}

func factsOn(c *interp.Call, args []string) (factSheet, error) {
	if slices.Contains([]string{"", "room", "here"}, strings.Join(args, " ")) {
		return roomFacts(c.Me.Room).withRoomScripts(c, c.Me.Room), mayWorkIn(c, c.Me.Room)
	}
	if slices.Equal(args, []string{"world"}) {
		return worldFacts(c), nil
	}
	switch who, it, err := creatureOrItem(c, args); {
	case err != nil:
		return nil, err
	case it != nil:
		return itemFacts(it).withItemScripts(c, it), nil
	default:
		return creatureFacts(who).withCreatureScripts(c, who), nil
	}
}

// creatureOrItem finds the caller, or a creature or an item that the caller may act on.
func creatureOrItem(c *interp.Call, args []string) (*entity.Creature, *entity.Item, error) {
	if err := bringInItem(c, args); err != nil {
		return nil, nil, err
	}
	who, err := staffTarget(c, args)
	if errors.Is(err, entity.ErrPending) {
		return nil, nil, err
	}
	items, itemFit := namedItems(c, args)
	it, tooMany := interp.AtMostOne(c.SelectorKeepingIt(args), items)
	switch {
	case (who == c.Me || who != nil && err == nil) && (itemFit < interp.ExactFit || c.CreatureFit(args, []*entity.Creature{who}) == interp.ExactFit):
		return who, nil, nil
	case tooMany != nil:
		return nil, nil, tooMany
	case it != nil:
		return nil, it, mayHandle(c, it)
	case who != nil || c.CreatureFit(args, c.CreaturesHere()) != interp.NoFit:
		return nil, nil, err
	default:
		return nil, nil, entity.Refuse("There is no %s here, and no character of that name. %s", c.Selector(args), text.Try("find "+text.Shorten(c.Rest, 40)))
	}
}

func roomFacts(room *entity.Room) factSheet {
	d := factSheet{text.Heading.Paint(room.Def.Name) + " (" + string(room.ID) + ")"}
	d.add("Ground", string(room.Def.Ground), when(room.Burning(), "burning"), when(room.Scorched(), "scorched"), when(room.Smoky(), "smoky"), when(room.Dark(), "dark"))
	d.add("Flags", when(room.Def.Haven, "haven"), when(room.PvP(), "pvp"), when(room.Def.Bank, "bank"), when(room.Def.Board, "board"), when(room.Def.Cling, "cling"))
	for exit := range room.Ways() {
		climb := fmt.Sprintf("%s climb of %g m, difficulty %d", exit.Def.Climb, exit.Def.Height, exit.Def.Difficulty)
		d.add("Exit "+exit.Name(), string(exit.To.ID), when(exit.IsClimb(), climb), when(exit.Def.Door != nil, "door"),
			when(exit.Closed, "closed"), when(exit.Locked, "locked"), when(exit.Concealed, "hidden"))
	}
	var npcs, spawns []string
	for _, who := range room.Creatures {
		if who.NPC != nil {
			npcs = append(npcs, string(who.NPC.ID))
		}
	}
	for _, spawn := range room.Spawns {
		spawns = append(spawns, spawn.Key.What)
	}
	d.add("NPCs", npcs...)
	d.add("Items", itemTags(room.Items)...)
	d.add("Places", spawns...)
	return d
}

func creatureFacts(who *entity.Creature) factSheet {
	var d factSheet
	if p := who.Player; p != nil {
		d = factSheet{text.Heading.Paint(who.Name) + fmt.Sprintf(" (character %d, %s)", who.ID, p.ClassID())}
		d.add("Standing", statusFlags(who.World, who.Summary())...)
		d.add("Areas", when(who.Role() == def.Builder || len(p.Standing().Areas) > 0, areasOf(who)))
		d.add("Room", string(who.LastRoom().ID), when(who.Room == nil, "absent"), when(who.Room != nil && !who.Connected(), "link-dead"))
		d.add("Created", dated(p.Created()))
		d.add("Last login", dated(p.Standing().LastLogin), p.Standing().LastAddr, string(p.Client.Transport), p.Client.Name)
		d.add(text.Capitalise(who.World.Rules.Currency.String()), fmt.Sprintf("%d carried, %d banked", p.Coin(), p.Bank()))
	} else {
		d = factSheet{text.Heading.Paint(text.Capitalise(who.Name)) + " (" + string(who.NPC.ID) + ")"}
		d.add("Mind", string(who.NPC.Behaviour), "at home in "+string(who.Mind.Home), when(who.Mind.ForTesting, "a prop"))
	}
	words := &who.World.Rules.Words
	d.add("Vitals", fmt.Sprintf("%s %d/%d, %s %d/%d, %s %d/%d",
		words.Health, who.Health(), who.Stat(def.Health), words.Sap, who.Sap(), who.Stat(def.Sap), strings.ToLower(string(words.GP)), who.GP(), who.MaxGP()))
	var stats, skills, effects []string
	for _, stat := range who.World.Rules.AllStats()[def.SapRegen:] {
		stats = append(stats, fmt.Sprint(stat, " ", who.StatOf(stat)))
	}
	for _, skill := range who.World.Rules.AllSkills() {
		skills = append(skills, when(who.Level(skill) > 0, fmt.Sprint(skill, " ", who.Level(skill))))
	}
	for _, effect := range who.Effects() {
		effects = append(effects, string(effect.ID))
	}
	d.add("Stats", stats...)
	d.add("Skills", skills...)
	d.add("Effects", effects...)
	if foe := who.Foe(); foe != nil && who.Fight.Stance != entity.Idle {
		d.add("Fight", string(who.Fight.Stance), "against "+rooms.NameFor(who, foe))
	}
	d.add("Wearing", itemTags(who.Worn)...)
	d.add("Carrying", itemTags(who.Pack)...)
	if who.Player != nil {
		d.add("Locker", itemTags(who.Player.Locker)...)
	}
	return d
}

func itemFacts(it *entity.Item) factSheet {
	d := factSheet{text.Heading.Paint(text.Capitalise(gear.Label(it))) + " (" + itemTag(it) + ")"}
	d.add("Where", placeOf(it))
	d.add("Weight", fmt.Sprintf("%g kg", it.Weight()))
	d.add("Powers", gear.Powers(it)...)
	d.add("Flags", when(it.Def.Fixed, "fixed"), when(it.Def.Quest, "quest"), when(it.State().Worthless, "worthless"),
		when(it.State().TestArea != "", "a prop of "+string(it.State().TestArea)), when(it.Closed(), "closed"), when(it.Locked(), "locked"))
	d.add("Owners", slices.Clone(it.State().Owners)...)
	d.add("Contents", itemTags(it.Contents)...)
	return d
}

// itemTag is an item's id, with its serial if it has been minted.
func itemTag(it *entity.Item) string {
	return strings.TrimPrefix(string(it.Def.ID), ":") + when(it.Serial != 0, fmt.Sprint(" #", it.Serial))
}

func itemTags(items []*entity.Item) []string {
	tags := make([]string, len(items))
	for i, it := range items {
		tags[i] = itemTag(it)
	}
	return tags
}

func placeOf(it *entity.Item) string {
	switch at := it.At(); {
	case at.Creature != nil:
		return heldBy(at.Creature.Name, at.Place)
	case at.Container != nil:
		return "in " + at.Container.Name() + ", " + placeOf(at.Container)
	case at.Vault() != "":
		return "in the vault " + at.Vault()
	default:
		return "in " + string(at.Room.ID)
	}
}

func heldBy(name string, place record.Place) string {
	switch place {
	case record.Worn:
		return "worn by " + name
	case record.InLocker:
		return "in " + name + "'s locker"
	default:
		return "carried by " + name
	}
}

func runTrace(c *interp.Call) error {
	serial, ok := parseSerial(c.Args)
	if !ok {
		items, _ := namedItems(c, c.Args)
		switch it, err := interp.AtMostOne(c.SelectorKeepingIt(c.Args), items); {
		case err != nil:
			return err
		case len(c.Args) == 0:
			return c.Usage()
		case it == nil:
			return entity.Refuse("There is no item %s here. To learn an item's serial, use %s.", c.Selector(c.Args), text.Command.Paint("find"))
		case it.Serial == 0:
			return entity.Refuse("%s has no history: nobody has had it yet.", it.The())
		default:
			serial = it.Serial
		}
	}
	c.World.Request(gameio.Trace{By: c.Me.CharacterID(), Serial: serial})
	return nil
}
