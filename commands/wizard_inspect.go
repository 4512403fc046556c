package commands

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/gear"
	"cragwood/internal/model/def"
	"cragwood/internal/model/gameio"
	"cragwood/internal/model/record"
	"cragwood/rooms"
)

func inspectVerbs() []verb {
	return []verb{{
		name:   "stat",
		syntax: []string{"stat", "stat <who>", "stat <item>", "stat #<serial>"},
		help:   "Show the workings of the room, a character, an NPC or an item.",
		role:   def.Builder,
		run:    runStat,
	}, {
		name:   "find",
		syntax: []string{"find <words>"},
		help:   "Find rooms, players, NPCs and items by name or id. It lists the kinds that can be loaded, and where each one that exists is now.",
		role:   def.Builder,
		run:    runFind,
	}, {
		name:   "trace",
		syntax: []string{"trace <item>", "trace #<serial>"},
		help:   "Show an item's history. By its serial, that works even once it has been destroyed.",
		role:   def.Moderator,
		run:    runTrace,
	}}
}

// dossier is a list of facts, each under its label. Facts with nothing to say are left out.
type dossier []string

func (d *dossier) add(label string, values ...string) {
	if values = slices.DeleteFunc(values, func(v string) bool { return v == "" }); len(values) > 0 {
		*d = append(*d, text.Faint.Paint(label+":")+" "+strings.Join(values, ", "))
	}
}

func when(condition bool, phrase string) string {
	if condition {
		return phrase
	}
	return ""
}

func runStat(c *call) error {
	sheet, err := c.dossierOn(c.args)
	if err == nil {
		c.me.Page(strings.Join(sheet, "\n"))
	}
	return err
}

func (c *call) dossierOn(args []string) (dossier, error) {
	if slices.Contains([]string{"", "room", "here"}, strings.Join(args, " ")) {
		return c.roomDossier(c.me.Room), c.mayWorkIn(c.me.Room)
	}
	who, err := c.staffTarget(args)
	items, itemFit := c.namedItems(args)
	it, tooMany := only(c.selectorKeepingIt(args), items)
	switch {
	case (who == c.me || who != nil && err == nil) && (itemFit < asShown || c.creatureFit(args, []*entity.Creature{who}) == asShown):
		return creatureDossier(who), nil
	case tooMany != nil:
		return nil, tooMany
	case it != nil:
		return itemDossier(it), c.mayHandle(it)
	case who != nil || c.creatureFit(args, c.present()) != noFit:
		return nil, err
	default:
		return nil, entity.Refuse("There is no %s here, and no character of that name. %s", c.selector(args), text.Try("find "+text.Shorten(c.rest, 40)))
	}
}

func (c *call) roomDossier(room *entity.Room) dossier {
	d := dossier{text.Heading.Paint(room.Def.Name) + " (" + string(room.ID) + ")"}
	d.add("Ground", string(room.Def.Ground), when(room.Burning(), "burning"), when(room.Scorched(), "scorched"), when(room.Smoky(), "smoky"))
	d.add("Flags", when(room.Def.Haven, "haven"), when(room.PvP(), "pvp"), when(room.Def.Bank, "bank"), when(room.Def.Board, "board"), when(room.Def.Cling, "cling"))
	for exit := range room.Ways() {
		climb := fmt.Sprintf("%s climb of %g m, difficulty %d", exit.Def.Climb, exit.Def.Height, exit.Def.Difficulty)
		d.add("Exit "+exit.Way.String(), string(exit.To.ID), when(exit.IsClimb(), climb), when(exit.Def.Door != nil, "door"),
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
	d.add("Triggers", when(len(room.Def.Triggers) > 0, fmt.Sprint(len(room.Def.Triggers))))
	return d
}

func creatureDossier(who *entity.Creature) dossier {
	var d dossier
	if p := who.Player; p != nil {
		d = dossier{text.Heading.Paint(who.Name) + fmt.Sprintf(" (character %d, %s)", who.ID, p.ClassID)}
		d.add("Standing", marks(who)...)
		d.add("Areas", when(who.Role() == def.Builder || len(p.Standing.Areas) > 0, areasOf(who)))
		d.add("Room", string(who.LastRoom().ID), when(who.Room == nil, "absent"), when(who.Room != nil && !who.Connected(), "link-dead"))
		d.add("Created", dated(p.Created))
		d.add("Last login", dated(p.Standing.LastLogin), p.Standing.LastAddr, string(p.Client.Transport), p.Client.Name)
		d.add("Coin", fmt.Sprintf("%d carried, %d banked", p.Coin, p.Bank))
	} else {
		d = dossier{text.Heading.Paint(text.Capitalise(who.Name)) + " (" + string(who.NPC.ID) + ")"}
		d.add("Mind", string(who.NPC.Behaviour), "at home in "+string(who.Mind.Home), when(who.Mind.ForTesting, "a prop"))
	}
	d.add("Vitals", fmt.Sprintf("health %d/%d, sap %d/%d, gp %d/%d", who.Health, who.Stat(def.Health), who.Sap, who.Stat(def.Sap), who.GP, who.MaxGP()))
	var stats, skills, effects []string
	for stat := def.SapRegen; stat < def.StatCount; stat++ {
		stats = append(stats, fmt.Sprint(stat, " ", who.Stat(stat)))
	}
	for skill := range def.SkillCount {
		skills = append(skills, when(who.Skill(skill) > 0, fmt.Sprint(skill, " ", who.Skill(skill))))
	}
	for _, effect := range who.Effects {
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

func itemDossier(it *entity.Item) dossier {
	d := dossier{text.Heading.Paint(text.Capitalise(gear.Label(it))) + " (" + itemTag(it) + ")"}
	d.add("Where", placeOf(it))
	d.add("Weight", fmt.Sprintf("%g kg", it.Weight()))
	d.add("Powers", gear.Powers(it)...)
	d.add("Flags", when(it.Def.Fixed, "fixed"), when(it.Def.Quest, "quest"), when(it.Worthless, "worthless"),
		when(it.TestArea != "", "a prop of "+string(it.TestArea)), when(it.Closed, "closed"), when(it.Locked, "locked"))
	d.add("Owners", slices.Clone(it.Owners)...)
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
	switch at := it.At(); at.Place {
	case record.OnFloor:
		return "in " + string(at.Room.ID)
	case record.Worn:
		return "worn by " + at.Creature.Name
	case record.InPack:
		return "carried by " + at.Creature.Name
	case record.InLocker:
		return "in " + at.Creature.Name + "'s locker"
	default:
		return "in " + at.Container.Name() + ", " + placeOf(at.Container)
	}
}

func runFind(c *call) error {
	if len(c.args) == 0 {
		return c.usage()
	}
	s := literal(strings.Join(c.args, " "))
	var rows []string
	add := func(kind, id, name, where string) {
		known := strings.ToLower(id + " " + name)
		if !slices.ContainsFunc(c.args, func(word string) bool { return !strings.Contains(known, word) }) || s.fit("", name, nil) >= ownName {
			rows = append(rows, kind+"\t"+id+"\t"+cmp.Or(where, name))
		}
	}
	w := c.world
	for _, who := range w.Characters() {
		if c.mayActOn(who) == nil {
			add("player", who.Name, "", "in "+string(who.LastRoom().ID)+when(who.Room == nil, ", absent"))
		}
	}
	for _, id := range idsOf(w.Defs.NPCs) {
		add("NPC kind", id, w.Defs.NPCs[def.NPCID(id)].Name, "")
	}
	for _, id := range idsOf(w.Defs.Items) {
		add("item kind", id, w.Defs.Items[def.ItemID(id)].Name, "")
	}
	var lying []*entity.Item
	for _, d := range w.Defs.RoomOrder {
		if c.worksIn(d.Area.ID) {
			add("room", string(d.ID), d.Name, "")
			lying = append(lying, w.Room(d.ID).Items...)
		}
	}
	for _, who := range w.NPCs() {
		if c.mayActOn(who) == nil {
			add("NPC", string(who.NPC.ID), who.Name, "in "+string(who.Room.ID))
		}
	}
	unminted := slices.DeleteFunc(lying, func(it *entity.Item) bool { return it.Serial != 0 })
	for _, it := range append(unminted, w.Items()...) {
		if c.mayHandle(it) == nil {
			add("item", itemTag(it), it.Name(), placeOf(it))
		}
	}
	c.me.Page(c.columns("What\tId\tName or place", rows, "match"))
	return nil
}

func runTrace(c *call) error {
	serial, ok := parseSerial(c.args)
	if !ok {
		items, _ := c.namedItems(c.args)
		switch it, err := only(c.selectorKeepingIt(c.args), items); {
		case err != nil:
			return err
		case len(c.args) == 0:
			return c.usage()
		case it == nil:
			return entity.Refuse("There is no item %s here. To learn an item's serial, use %s.", c.selector(c.args), text.Command.Paint("find"))
		case it.Serial == 0:
			return entity.Refuse("%s has no history: nobody has had it yet.", it.The())
		default:
			serial = it.Serial
		}
	}
	c.world.RequestOnce(gameio.Trace{By: c.me.CharacterID(), Serial: serial})
	return nil
}
