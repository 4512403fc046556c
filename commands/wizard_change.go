package commands

import (
	"slices"
	"strconv"
	"strings"

	"cragwood/combat"
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/gear"
	"cragwood/internal/game/npc"
	"cragwood/internal/game/social"
	"cragwood/internal/game/staff"
	"cragwood/internal/model/def"
	"cragwood/internal/model/record"
	"cragwood/rooms"
)

func changeVerbs() []verb {
	return []verb{{
		name:   "load",
		syntax: []string{"load <area:id>", "load <name>"},
		help: "Make an item in your inventory, or an NPC in the room. Unless you are an admin, it is a prop: " +
			"an item sells for nothing and fades outside the area, and an NPC leaves no loot.",
		role: def.Builder,
		run:  inMyArea(runLoad),
	}, {
		name:   "purge",
		syntax: []string{"purge", "purge <NPC or item>", "purge #<serial>"},
		help: "Remove an NPC or an item, or clear the room. Clearing spares fixtures, and what a player has won, left on their corpse or set. " +
			"What the room places comes back in its own time. By its serial, an item is found wherever it is.",
		role:  def.Builder,
		flags: wholeWord,
		run:   inMyArea(runPurge),
	}, {
		name:   "restore",
		syntax: []string{"restore <who>"},
		help:   "Fill someone's health, sap and guild points.",
		role:   def.Builder,
		run:    runRestore,
	}, {
		name:   "slay",
		syntax: []string{"slay <who>"},
		help:   "Kill someone outright. Nobody is paid for it, and a player's coin waits in their corpse.",
		role:   def.Builder,
		flags:  wholeWord,
		run:    onTarget(runSlay),
	}, {
		name:   "peace",
		syntax: []string{"peace"},
		help:   "End every fight in the room.",
		role:   def.Builder,
		run:    inMyArea(runPeace),
	}, {
		name:   "reset",
		syntax: []string{"reset", "reset area"},
		help:   "Bring back what the room or the area lacks, and reset its doors.",
		role:   def.Builder,
		flags:  wholeWord,
		run:    inMyArea(runReset),
	}}
}

// inMyArea makes a verb that works on the room that I am in.
func inMyArea(run func(*call) error) func(*call) error {
	return func(c *call) error {
		if err := c.mayWorkIn(c.me.Room); err != nil {
			return err
		}
		return run(c)
	}
}

func runLoad(c *call) error {
	if len(c.args) == 0 {
		return c.usage()
	}
	defs, phrase := c.world.Defs, strings.Join(c.args, " ")
	item, d := lookUp(c, defs.Items, phrase), lookUp(c, defs.NPCs, phrase)
	if item == nil && d == nil {
		item = byName(c, defs.Items, phrase, func(d *def.Item) string { return d.Name })
		d = byName(c, defs.NPCs, phrase, func(d *def.NPC) string { return d.Name })
	}
	if item != nil {
		return c.loadItem(item)
	}
	if d == nil {
		return unknownID("item or NPC", phrase, append(idsOf(defs.Items), idsOf(defs.NPCs)...))
	}
	// Another area's NPC would bring its shop and its quests along.
	if area, _ := def.Split(d.ID); !c.worksIn(area) {
		return entity.Refuse("You can load only the NPCs of your own areas: %s.", areasOf(c.me))
	}
	npc.Summon(d, c.me.Room, 0).Mind.ForTesting = !c.makesRealItems()
	return nil
}

func (c *call) loadItem(d *def.Item) error {
	if err := gear.HasSlotFor(c.me, d); err != nil {
		return err
	}
	it := c.world.NewItem(d).Mint("loaded by " + c.me.Name)
	it.MoveTo(entity.PackOf(c.me))
	if c.makesRealItems() {
		c.me.Tellf("You make %s.", d.Name)
		return nil
	}
	staff.MakeTestItem(it, c.me.Room.Def.Area.ID)
	c.me.Tellf("You make %s. It is a prop, and cannot leave this area.", d.Name)
	return nil
}

// namedItems finds items that are within reach or, by its serial, one anywhere.
func (c *call) namedItems(args []string) ([]*entity.Item, fit) {
	s := c.selector(args)
	if it := c.world.Item(literal(s.phrase).serial); it != nil {
		return []*entity.Item{it}, asShown
	}
	near := slices.Concat(c.me.Room.Items, c.me.Pack, c.me.Worn)
	if found, best := choose(s, near, selector.fitItem); best >= wholeWords {
		return found, best
	}
	return choose(s, append(near, openContents(near)...), selector.fitItem)
}

func parseSerial(args []string) (record.Serial, bool) {
	serial, err := strconv.ParseInt(strings.TrimPrefix(strings.Join(args, " "), "#"), 10, 64)
	return record.Serial(serial), err == nil
}

// mayHandle is mayActOn for an item, which stands for whoever has it or has a right to what is in it.
func (c *call) mayHandle(it *entity.Item) error {
	owners := rightfulOwners(it)
	if holder := it.Holder(); holder != nil {
		owners = append(owners, holder)
	} else if room := it.Outermost().At().Room; !room.Gone && !c.worksIn(room.Def.Area.ID) || room.Gone && c.me.Role() < def.Moderator {
		return entity.Refusal("That item is not in any area of yours.")
	}
	for _, owner := range owners {
		if owner != c.me && c.mayActOn(owner) != nil {
			return entity.Refusal("That item belongs to someone whom you have no say over.")
		}
	}
	return nil
}

func rightfulOwners(it *entity.Item) (owners []*entity.Creature) {
	for _, id := range []record.CharacterID{it.Claim, it.SetBy} {
		if owner := it.World.Creature(entity.ID(id)); owner != nil {
			owners = append(owners, owner)
		}
	}
	for _, inside := range it.Contents {
		owners = append(owners, rightfulOwners(inside)...)
	}
	return owners
}

func runPurge(c *call) error {
	if len(c.args) == 0 || len(c.args) == 1 && c.selectorKeepingIt(c.args).everything() {
		c.clearRoom()
		return nil
	}
	npcs, npcFit := choose(c.selector(c.args), filter(c.present(), isNPC), selector.fitCreature)
	items, itemFit := c.namedItems(c.args)
	switch {
	case len(npcs) > 0 && (npcFit >= itemFit || npcFit >= wholeWords && itemFit < asShown):
		for _, who := range npcs {
			purgeNPC(who)
		}
		return nil
	case len(items) == 0:
		return entity.Refuse("There is no NPC or item %s here.", c.selector(c.args))
	case len(items) == 1:
		return c.purgeItem(items[0])
	default:
		return c.each(items, c.purgeItem)
	}
}

func (c *call) purgeItem(it *entity.Item) error {
	if !it.Exists() {
		return nil // it went with its container
	}
	if err := c.mayHandle(it); err != nil {
		return err
	}
	if holder := it.Holder(); holder != nil && holder != c.me {
		holder.Tellf("%s is taken from you by the staff.", it.The())
	}
	c.me.Tellf("You purge %s.", it.The())
	it.Destroy("purged by " + c.me.Name)
	return nil
}

func (c *call) clearRoom() {
	var npcs, items int
	for _, who := range slices.Clone(c.me.Room.Creatures) {
		if who.NPC != nil {
			purgeNPC(who)
			npcs++
		}
	}
	for _, it := range slices.Clone(c.me.Room.Items) {
		if fixture := it.Def.Fixed && it.Serial == 0; !fixture && len(rightfulOwners(it)) == 0 {
			it.Destroy("purged by " + c.me.Name)
			items++
		}
	}
	c.me.Tellf("You purge %s and %s.", text.Count(npcs, "NPC"), text.Count(items, "item"))
}

func purgeNPC(who *entity.Creature) {
	rooms.Narrate(who, "{actor} [vanish].")
	staff.EndFights(who)
	if spawn := who.Spawn(); spawn != nil {
		spawn.Take()
	}
	who.Remove()
}

func runRestore(c *call) error {
	who, err := c.staffTargetInArea(c.args)
	if err != nil {
		return err
	}
	who.Restore()
	who.Save()
	who.Tell("You are restored.")
	if who != c.me {
		c.me.Tellf("%s is restored.", who.The())
	}
	return nil
}

func runSlay(c *call, who *entity.Creature) error {
	return withPresent(who, func() error {
		social.MailIfAway(who, "you were slain in "+who.Room.Def.Name+".")
		c.me.Tell(text.Warning.Paint("You strike " + who.The() + " down."))
		rooms.Scene{Actor: c.me, Target: who, Text: "{actor} [strike] {target} down.", Style: text.Warning, Onlookers: true}.Play()
		who.Credits = nil
		combat.Slay(who)
		return nil
	})
}

func runPeace(c *call) error {
	for _, who := range c.me.Room.Creatures {
		if who.Role() <= c.me.Role() && (who.Fight != entity.Fight{} || who.Mind.Target != 0) {
			staff.EndFights(who)
		}
	}
	rooms.Echo(c.me.Room, "A great calm falls, and the fighting stops.")
	return nil
}

func runReset(c *call) error {
	places, what := []*entity.Room{c.me.Room}, "room"
	switch strings.Join(c.args, " ") {
	case "", "room", "here":
	case "area":
		places, what = c.me.Room.Area.Rooms, "area"
	default:
		return c.usage()
	}
	for _, room := range places {
		npc.Respawn(room, true)
		resetDoors(room)
	}
	c.me.Tellf("The %s is reset.", what)
	return nil
}

// resetDoors resets the far side of each door too, since the two are kept alike.
func resetDoors(room *entity.Room) {
	for exit := range room.Ways() {
		for _, side := range []*entity.Exit{exit, exit.Back()} {
			if side != nil && side.ResetsAt != 0 {
				side.ResetsAt = room.World.Now
				rooms.ResetExits(side.From)
			}
		}
	}
}
