package commands

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"cragwood/internal/def"
	"cragwood/internal/entity"
	"cragwood/internal/gear"
	"cragwood/internal/npc"
	"cragwood/internal/step"
	"cragwood/internal/text"
	"cragwood/rooms"
)

func wizardVerbs() []verb {
	return []verb{{
		name:   "goto",
		syntax: []string{"goto <area:room>", "goto <player>"},
		help:   "Go straight to a room or a player. Within an area, the room's own name is enough.",
		role:   def.Builder,
		run:    runGoto,
	}, {
		name:   "transfer",
		syntax: []string{"transfer <player>"},
		help:   "Bring a player to your room. One who is absent will come back here.",
		role:   def.Moderator,
		run:    runTransfer,
	}, {
		name:   "load",
		syntax: []string{"load <area:id>"},
		help:   "Make an item in your inventory, or an NPC in the room.",
		role:   def.Builder,
		run:    runLoad,
	}, {
		name:   "setstat",
		syntax: []string{"setstat <who> <name> <value>"},
		help:   "Set a stat, an attribute, a skill, gp or coin. A stat is set before equipment, which still adds to it; setting health or sap also fills it.",
		role:   def.Admin,
		run:    runSetstat,
	}, {
		name:   "restore",
		syntax: []string{"restore <who>"},
		help:   "Fill someone's health, sap and guild points.",
		role:   def.Moderator,
		run:    runRestore,
	}, {
		name:   "reload",
		syntax: []string{"reload"},
		help:   "Read the areas and rules again, and apply all of the changes or none.",
		role:   def.Builder,
		run: func(c *call) error {
			c.world.Request(step.Reload{By: c.me.CharacterID()})
			return nil
		},
	}}
}

// subject finds whom a wizard command is for: me, a character, present or not,
// or an NPC here. Nobody acts on a higher role.
func (c *call) subject(args []string) (*entity.Creature, error) {
	who := c.world.Character(strings.Join(args, " "))
	if who == nil {
		var err error
		if who, err = c.someoneHere(args); err != nil {
			return nil, err
		}
	}
	if who.Role() > c.me.Role() {
		return nil, entity.Refuse("%s outranks you.", who.Name)
	}
	return who, nil
}

// lookUp finds a definition by its whole id, by its name in me's area, or by a name that only one area has.
func lookUp[ID ~string, Def any](c *call, defs map[ID]*Def, word string) *Def {
	for _, id := range []string{word, string(c.me.Room.Def.Area.ID) + ":" + word} {
		if d := defs[ID(id)]; d != nil {
			return d
		}
	}
	var only *Def
	for id, d := range defs {
		if _, name := def.Split(id); name == word {
			if only != nil {
				return nil
			}
			only = d
		}
	}
	return only
}

func idsOf[ID ~string, Def any](defs map[ID]Def) []string {
	var ids []string
	for _, id := range slices.Sorted(maps.Keys(defs)) {
		ids = append(ids, string(id))
	}
	return ids
}

func unknownID(what, word string, ids []string) error {
	return entity.Refuse("There is no %s %q%s", what, text.Shorten(word, 60), cmp.Or(text.DidYouMean(word, ids), "; write it as area:name."))
}

// destination is the room that a wizard names, or the room of the player that they name.
func (c *call) destination(word string) (*entity.Room, error) {
	if who := c.world.Character(word); who != nil && !rooms.Hidden(c.me, who) {
		return who.LastRoom(), nil
	}
	if d := lookUp(c, c.world.Defs.Rooms, word); d != nil {
		return c.world.Room(d.ID), nil
	}
	return nil, unknownID("room", word, idsOf(c.world.Defs.Rooms))
}

func runGoto(c *call) error {
	if len(c.args) != 1 {
		return c.usage()
	}
	room, err := c.destination(c.args[0])
	if err == nil {
		rooms.Teleport(c.me, room)
	}
	return err
}

func runTransfer(c *call) error {
	who, err := c.subject(c.args)
	switch {
	case err != nil:
		return err
	case who.Room == c.me.Room:
		return entity.Refuse("%s is already here.", who.The())
	case who.Room == nil:
		who.SetLastRoom(c.me.Room)
		c.me.Tellf("%s is absent, and will come back here.", who.Name)
	default:
		who.Tellf("%s has summoned you.", rooms.NameFor(who, c.me))
		rooms.Teleport(who, c.me.Room)
	}
	return nil
}

func runLoad(c *call) error {
	if len(c.args) != 1 {
		return c.usage()
	}
	defs := c.world.Defs
	if d := lookUp(c, defs.Items, c.args[0]); d != nil {
		if err := gear.HasSlotFor(c.me, d); err != nil {
			return err
		}
		c.world.NewItem(d).Mint("loaded by " + c.me.Name).MoveTo(entity.PackOf(c.me))
		c.me.Tellf("You make %s.", d.Name)
		return nil
	}
	if d := lookUp(c, defs.NPCs, c.args[0]); d != nil {
		npc.Summon(d, c.me.Room, 0)
		return nil
	}
	return unknownID("item or NPC", c.args[0], append(idsOf(defs.Items), idsOf(defs.NPCs)...))
}

func runRestore(c *call) error {
	who, err := c.subject(c.args)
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

func runSetstat(c *call) error {
	const most = 1_000_000_000
	n := len(c.args)
	if n < 3 {
		return c.usage()
	}
	who, err := c.subject(c.args[:n-2])
	if err != nil {
		return err
	}
	name := c.args[n-2]
	value, err := strconv.Atoi(c.args[n-1])
	if err != nil || value > most || value < -most {
		return entity.Refuse("The value must be a whole number, no larger than %d.", most)
	}
	if err := setNumber(who, name, value); err != nil {
		return err
	}
	who.Save()
	who.SaveProfile()
	c.me.Tellf("%s's %s is now %d.", who.The(), name, value)
	return nil
}

func setNumber(who *entity.Creature, name string, value int) error {
	var (
		stat  def.Stat
		skill def.Skill
	)
	switch {
	case stat.UnmarshalText([]byte(name)) == nil:
		return setStat(who, stat, value)
	case value < 0:
		return entity.Refusal("That can't be below 0.")
	case name == "gp":
		who.GP = value
		who.Stir()
	case name == "coin" && who.Player != nil:
		who.Player.Coin = value
	case skill.UnmarshalText([]byte(name)) != nil:
		names := slices.Concat(stat.Choices(), skill.Choices(), []string{"gp", "coin"})
		return entity.Refuse("There is no %q to set%s", text.Shorten(name, 30), cmp.Or(text.DidYouMean(name, names), "; there are "+text.List(names, "and")+"."))
	case value > def.MaxSkill:
		return entity.Refuse("Skills run from 0 to %d.", def.MaxSkill)
	default:
		who.Skills[skill] = float64(value)
		who.Stir()
		if who.NPC != nil {
			who.Mind.Trained = with(who.Mind.Trained, skill, value)
		}
	}
	return nil
}

func setStat(who *entity.Creature, stat def.Stat, value int) error {
	switch {
	case (stat == def.Strength || stat == def.Dexterity) && (value < 10 || value > 100):
		return entity.Refuse("%s runs from 10 to 100.", stat)
	case stat == def.Health && value < 1, stat == def.Sap && value < 0:
		return entity.Refuse("%s can't be that low.", stat)
	case who.NPC != nil:
		who.Mind.Innate = with(who.Mind.Innate, stat, value)
	default:
		who.Player.Innate = with(who.Player.Innate, stat, value)
	}
	who.Refresh()
	switch stat {
	case def.Health:
		who.Health = who.Stat(def.Health)
	case def.Sap:
		who.Sap = who.Stat(def.Sap)
	}
	return nil
}

// with sets a key in a map that may not have been made yet.
func with[M ~map[K]V, K comparable, V any](m M, key K, value V) M {
	if m == nil {
		m = M{}
	}
	m[key] = value
	return m
}
