package wizard

import (
	"slices"
	"strconv"
	"strings"

	"cragwood/internal/game/door"

	"cragwood/combat"
	"cragwood/internal/base/lists"
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/gear"
	"cragwood/internal/game/interp"
	"cragwood/internal/game/npc"
	"cragwood/internal/game/staff"
	"cragwood/internal/model/def"
	"cragwood/internal/model/record"
	"cragwood/rooms"
)

func changeVerbs() []interp.Verb {
	return []interp.Verb{{
		Name:   "load",
		Syntax: []string{"load <area:id>", "load <name>", "load item|npc <number>"},
		Help: "Make an item in your inventory, or an NPC in the room. Unless you are an admin, it is a prop: " +
			"an item sells for nothing and fades outside the area, and an NPC leaves no loot.",
		Role: def.Builder,
		Run:  inMyArea(runLoad),
	}, {
		Name:   "purge",
		Syntax: []string{"purge", "purge <NPC or item>", "purge #<serial>"},
		Help: "Remove an NPC or an item, or clear the room. Clearing spares fixtures, and what a player has won, left on their corpse or set. " +
			"What the room places comes back in its own time. By its serial, an item is found wherever it is.",
		Role:  def.Builder,
		Flags: interp.NoAbbreviation,
		Run:   inMyArea(runPurge),
	}, {
		Name:   "restore",
		Syntax: []string{"restore <who>"},
		Help:   "Fill someone's ${words.health}, ${words.sap} and ${words.guild_points}.",
		Role:   def.Builder,
		Run:    runRestore,
	}, {
		Name:   "slay",
		Syntax: []string{"slay <who>"},
		Help:   "Kill someone outright. Nobody is paid for it, and a player's ${currency} ${currency waits|wait} in their corpse.",
		Role:   def.Builder,
		Flags:  interp.NoAbbreviation,
		Run:    onTarget(runSlay),
	}, {
		Name:   "peace",
		Syntax: []string{"peace"},
		Help:   "End every fight in the room.",
		Role:   def.Builder,
		Run:    inMyArea(runPeace),
	}, {
		Name:   "reset",
		Syntax: []string{"reset", "reset area"},
		Help:   "Bring back what the room or the area lacks, and reset its doors.",
		Role:   def.Builder,
		Flags:  interp.NoAbbreviation,
		Run:    inMyArea(runReset),
	}}
}

// inMyArea makes a verb that works on the room that I am in.
func inMyArea(run func(*interp.Call) error) func(*interp.Call) error {
	return func(c *interp.Call) error {
		if err := mayWorkIn(c, c.Me.Room); err != nil {
			return err
		}
		return run(c)
	}
}

func runLoad(c *interp.Call) error {
	if len(c.Args) == 0 {
		return c.Usage()
	}
	defs, phrase := c.World.Defs, strings.Join(c.Args, " ")
	item, d := loadable(c, phrase)
	if item != nil && !mayKnow(c, item.ID) {
		return entity.Refuse("You can load only the items that your own areas have or can use: %s.", areasOf(c.Me))
	}
	if item != nil {
		return loadItem(c, item)
	}
	if d == nil {
		return unknownID("item or NPC", phrase, append(idsOf(defs.Items), idsOf(defs.NPCs)...))
	}
	// Another area's NPC would bring its shop and its quests along.
	if area, _ := def.Split(d.ID); !worksIn(c, area) {
		return entity.Refuse("You can load only the NPCs of your own areas: %s.", areasOf(c.Me))
	}
	npc.Summon(d, c.Me.Room, 0).Mind.ForTesting = !makesRealItems(c)
	return nil
}

// loadable finds the item and the NPC that a phrase names. Its first word can say which is meant, since they may share a number.
func loadable(c *interp.Call, phrase string) (*def.Item, *def.NPC) {
	defs := c.World.Defs
	item, d := lookUpNumbered(c, defs.Items, phrase), lookUpNumbered(c, defs.NPCs, phrase)
	if item == nil && d == nil {
		item = byName(c, defs.Items, phrase, func(d *def.Item) string { return d.Name })
		d = byName(c, defs.NPCs, phrase, func(d *def.NPC) string { return d.Name })
	}
	switch kind, rest, _ := strings.Cut(phrase, " "); {
	case item != nil || d != nil:
	case kind == "item" || kind == "obj":
		item = lookUpNumbered(c, defs.Items, rest)
	case kind == "npc" || kind == "mob":
		d = lookUpNumbered(c, defs.NPCs, rest)
	}
	return item, d
}

func loadItem(c *interp.Call, d *def.Item) error {
	if err := gear.HasSlotFor(c.Me, d); err != nil {
		return err
	}
	it := c.World.NewItem(d).Mint("loaded by " + c.Me.Name)
	it.MoveTo(entity.PackOf(c.Me))
	if makesRealItems(c) {
		c.Me.Tellf("You make %s.", d.Name)
		return nil
	}
	it.MakeProp(c.Me.Room.Def.Area.ID)
	c.Me.Tellf("You make %s. It is a prop, and cannot leave this area.", d.Name)
	return nil
}

// namedItems finds items that are within reach or, by its serial, one anywhere.
func namedItems(c *interp.Call, args []string) ([]*entity.Item, interp.Fit) {
	s := c.Selector(args)
	if it := c.World.Item(interp.Literal(s.Phrase).Serial); it != nil {
		return []*entity.Item{it}, interp.ExactFit
	}
	near := slices.Concat(c.Me.Room.Items, c.Me.Pack, c.Me.Worn)
	if found, best := interp.PickWithFit(s, near, interp.Selector.FitItem); best >= interp.KeywordFit {
		return found, best
	}
	return interp.PickWithFit(s, append(near, interp.OpenContents(near)...), interp.Selector.FitItem)
}

// bringInItem loads whoever has the item that args give the serial of, so that namedItems can find it.
func bringInItem(c *interp.Call, args []string) error {
	_, err := c.World.FindItem(interp.Literal(c.Selector(args).Phrase).Serial)
	return err
}

func parseSerial(args []string) (record.Serial, bool) {
	serial, err := strconv.ParseInt(strings.TrimPrefix(strings.Join(args, " "), "#"), 10, 64)
	return record.Serial(serial), err == nil
}

// mayHandle is mayActOn for an item, which stands for whoever has it or has a right to what is in it.
func mayHandle(c *interp.Call, it *entity.Item) error {
	owners := rightfulOwners(it)
	if holder := it.Holder(); holder != nil {
		owners = append(owners, holder)
	} else if room := it.Outermost().At().Room; !room.Gone && !worksIn(c, room.Def.Area.ID) || room.Gone && c.Me.Role() < def.Moderator {
		return entity.Refusal("That item is not in any area of yours.")
	}
	for _, owner := range owners {
		if owner != c.Me && mayActOn(c, owner) != nil {
			return entity.Refusal("That item belongs to someone whom you have no say over.")
		}
	}
	return nil
}

func rightfulOwners(it *entity.Item) (owners []*entity.Creature) {
	for _, id := range []record.CharacterID{it.Claim(), it.SetBy(), it.State().Stored.Owner} {
		if owner := it.World.Creature(entity.ID(id)); owner != nil {
			owners = append(owners, owner)
		}
	}
	for _, inside := range it.Contents {
		owners = append(owners, rightfulOwners(inside)...)
	}
	return owners
}

func runPurge(c *interp.Call) error {
	if len(c.Args) == 0 || len(c.Args) == 1 && c.SelectorKeepingIt(c.Args).Everything() {
		clearRoom(c)
		return nil
	}
	if err := bringInItem(c, c.Args); err != nil {
		return err
	}
	npcs, npcFit := interp.PickWithFit(c.Selector(c.Args), lists.Filter(c.CreaturesHere(), interp.IsNPC), interp.Selector.FitCreature)
	items, itemFit := namedItems(c, c.Args)
	switch {
	case len(npcs) > 0 && (npcFit >= itemFit || npcFit >= interp.KeywordFit && itemFit < interp.ExactFit):
		for _, who := range npcs {
			staff.Purge(who)
		}
		return nil
	case len(items) == 0:
		return entity.Refuse("There is no NPC or item %s here.", c.Selector(c.Args))
	case len(items) == 1:
		return purgeItem(c, items[0])
	default:
		return c.ForEachItem(items, func(it *entity.Item) error { return purgeItem(c, it) })
	}
}

func purgeItem(c *interp.Call, it *entity.Item) error {
	if !it.Exists() {
		return nil // it went with its container
	}
	if err := mayHandle(c, it); err != nil {
		return err
	}
	if holder := it.Holder(); holder != nil && holder != c.Me {
		holder.Tellf("%s is taken from you by the staff.", it.The())
	}
	c.Me.Tellf("You purge %s.", it.The())
	it.Destroy("purged by " + c.Me.Name)
	return nil
}

func clearRoom(c *interp.Call) {
	var npcs, items int
	for _, who := range slices.Clone(c.Me.Room.Creatures) {
		if who.NPC != nil {
			staff.Purge(who)
			npcs++
		}
	}
	for _, it := range slices.Clone(c.Me.Room.Items) {
		if fixture := it.Def.Fixed && it.Serial == 0; !fixture && len(rightfulOwners(it)) == 0 {
			it.Destroy("purged by " + c.Me.Name)
			items++
		}
	}
	c.Me.Tellf("You purge %s and %s.", text.Count(npcs, "NPC"), text.Count(items, "item"))
}

func runRestore(c *interp.Call) error {
	who, err := staffTargetInArea(c, c.Args)
	if err != nil {
		return err
	}
	who.Restore()
	who.SaveNow()
	who.Tell("You are restored.")
	if who != c.Me {
		c.Me.Tellf("%s is restored.", who.The())
	}
	return nil
}

func runSlay(c *interp.Call, who *entity.Creature) error {
	return withPresent(who, func() error {
		staff.NoteIfAway(who, "you were slain in "+who.Room.Def.Name+".")
		c.Me.Tell(text.Warning.Paint("You strike " + who.The() + " down."))
		rooms.Scene{Actor: c.Me, Target: who, Text: "{actor} [strike] {target} down.", Style: text.Warning, Onlookers: true}.Play()
		who.Credits = nil
		combat.Slay(who)
		return nil
	})
}

func runPeace(c *interp.Call) error {
	for _, who := range c.Me.Room.Creatures {
		if who.Role() <= c.Me.Role() && (who.Fight != entity.Fight{} || who.Mind.Target != 0) {
			staff.EndFights(who)
		}
	}
	rooms.Echo(c.Me.Room, "A great calm falls, and the fighting stops.")
	return nil
}

func runReset(c *interp.Call) error {
	places, what := []*entity.Room{c.Me.Room}, "room"
	switch strings.Join(c.Args, " ") {
	case "", "room", "here":
	case "area":
		places, what = c.Me.Room.Area.Rooms, "area"
	default:
		return c.Usage()
	}
	for _, room := range places {
		npc.Respawn(room, true)
		door.ResetAll(room)
	}
	c.Me.Tellf("The %s is reset.", what)
	return nil
}
