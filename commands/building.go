package commands

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/internal/model/gameio"
	"cragwood/rooms"
)

// buildPatience is the longest that a builder's next action waits for the files.
// Only an answer that a restart has lost should outlast it, even with a fast --tick.
const buildPatience = 5 * def.Minute

func buildingVerbs() []verb {
	verbs := []verb{{
		name:   "dig",
		syntax: []string{"dig <direction> <name>", "dig <direction> <area:id> [name]"},
		help:   "Make a room, with an exit to it and a way back: dig north The old mill. Its id comes from its name unless you give one. An id in a new area starts that area.",
		run:    runDig,
	}, {
		name:   "link",
		syntax: []string{"link <direction> <room> [oneway]"},
		help:   "Make an exit from here to a room that exists, with a way back unless you say oneway.",
		run:    runLink,
	}, {
		name:   "unlink",
		syntax: []string{"unlink <direction>"},
		help:   "Remove an exit from here, and its way back.",
		run:    runUnlink,
	}, {
		name:   "edit",
		syntax: []string{"edit here [key] [value]", "edit room|npc|item|quest|grid <id> [key] [value]", "edit area [key] [value]"},
		help: "Change any key of a definition in its file, or with no value, show it. Dots lead inside a key: edit npc wolf stats.health 60, edit here exits.up.climb rock. " +
			"A list takes add: edit here npcs add wolf. The value unset removes a key, and edit npc wolf unset the whole NPC. Giving a new id a name makes it: edit item horn name a ram's horn.",
		flags: freeText,
		run:   runEdit,
	}, {
		name:   "describe",
		syntax: []string{"describe <text>"},
		help:   `Write this room's description. \n starts a new line.`,
		flags:  freeText,
		run:    runDescribeRoom,
	}, {
		name:   "undo",
		syntax: []string{"undo"},
		help:   "Take back your last dig, link, unlink, describe or edit. Type it again to go further back.",
		run:    func(c *call) error { return c.build(gameio.Undo{}) },
	}}
	for i := range verbs {
		verbs[i].role, verbs[i].pace = def.Builder, recovered
		verbs[i].flags |= wholeWord
	}
	return verbs
}

// build sends an order to the workshop. My next actions wait for its answer, so
// that a pasted "dig north Cave", "north", "describe ..." describes the cave.
func (c *call) build(order gameio.Order) error {
	c.world.Request(gameio.Build{By: c.me.CharacterID(), Areas: slices.Clone(c.me.Player.Standing.Areas), Anywhere: c.me.BuildsAnywhere(), Order: order})
	c.me.Recover(buildPatience)
	return nil
}

// wholeID adds my room's area to a bare id.
func (c *call) wholeID(id string) string {
	if strings.Contains(id, ":") {
		return id
	}
	return string(c.me.Room.Def.Area.ID) + ":" + id
}

func runDig(c *call) error {
	way, ok := direction(c.args[:min(1, len(c.args))])
	if !ok || len(c.args) < 2 {
		return c.usage()
	}
	_, title := firstWord(c.rest)
	order := gameio.Link{From: c.me.Room.ID, Way: way}
	if area, name := def.Split(c.args[1]); area != "" && name != "" {
		_, title = firstWord(title)
		order.To, title = def.RoomID(c.args[1]), cmp.Or(title, strings.ReplaceAll(name, "-", " "))
	} else {
		order.To = c.freeRoomID(text.Unquote(title))
	}
	order.Name = text.Capitalise(text.Unquote(title))
	return c.build(order)
}

// freeRoomID makes "old-mill" of "The old mill", or "old-mill-2" if that is taken.
func (c *call) freeRoomID(title string) def.RoomID {
	const mostWords = 4
	bare := strings.ToLower(strings.ReplaceAll(text.Bare(title), "'", ""))
	words := strings.FieldsFunc(bare, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	stem := c.wholeID(cmp.Or(strings.Join(words[:min(len(words), mostWords)], "-"), "room"))
	id := def.RoomID(stem)
	for n := 2; c.world.Room(id) != nil; n++ {
		id = def.RoomID(stem + "-" + strconv.Itoa(n))
	}
	return id
}

func runLink(c *call) error {
	args := slices.DeleteFunc(slices.Clone(c.args), func(arg string) bool { return arg == "to" })
	oneWay := len(args) == 3 && slices.Contains([]string{"oneway", "one-way", "one_way"}, args[2])
	if len(args) != 2 && !oneWay {
		return c.usage()
	}
	way, ok := direction(args[:1])
	if !ok {
		return c.usage()
	}
	return c.build(gameio.Link{From: c.me.Room.ID, To: def.RoomID(c.wholeID(args[1])), Way: way, OneWay: oneWay})
}

func runUnlink(c *call) error {
	way, ok := direction(c.args)
	if !ok {
		return c.usage()
	}
	return c.build(gameio.Unlink{From: c.me.Room.ID, Way: way})
}

func runDescribeRoom(c *call) error {
	if c.rest == "" {
		return c.usage()
	}
	area, name := def.Split(c.me.Room.ID)
	return c.build(gameio.Edit{Area: area, Section: "rooms", Name: name, Key: "description", Value: c.rest})
}

// editKey matches a dotted key, any part of which may be in quotes: details."old cart".
var editKey = regexp.MustCompile(`^((^|\.)("[^"]+"|'[^']+'|“[^”]+”|‘[^’]+’)|\S)*`)

func runEdit(c *call) error {
	kind, rest := firstWord(c.rest)
	order := gameio.Edit{Area: c.me.Room.Def.Area.ID}
	switch kind = strings.ToLower(kind); kind {
	case "area":
	case "here":
		order.Section = "rooms"
		_, order.Name = def.Split(c.me.Room.ID)
	case "room", "npc", "item", "quest", "grid":
		var id string
		if id, rest = firstWord(rest); id == "" {
			return c.usage()
		}
		order.Section = kind + "s"
		order.Area, order.Name = def.Split(c.definitionID(kind, strings.ToLower(id)))
	default:
		return c.usage()
	}
	order.Key = editKey.FindString(rest)
	order.Value = strings.TrimSpace(rest[len(order.Key):])
	if order.Value != "" && !c.me.Builds(order.Area) {
		return entity.Refuse("The area %s is not yours to change.", text.Shorten(string(order.Area), 40))
	}
	return c.build(order)
}

// definitionID reads a word as an id, or failing that, as the name of an NPC or an item that is here.
func (c *call) definitionID(kind, word string) string {
	id, s := c.wholeID(word), parseSelector(word)
	switch defs := c.world.Defs; {
	case kind == "room" && word == "here":
		return string(c.me.Room.ID)
	case kind == "npc" && defs.NPCs[def.NPCID(id)] == nil:
		if npc := s.creature(rooms.Visible(c.me, c.me.Room)); npc != nil && npc.NPC != nil && s.fitCreature(npc) >= wholeWords {
			return string(npc.NPC.ID)
		}
	case kind == "item" && defs.Items[def.ItemID(id)] == nil:
		if it := s.item(c.withinReach()); it != nil && defs.Items[it.Def.ID] != nil && s.fitItem(it) >= wholeWords {
			return string(it.Def.ID)
		}
	}
	return id
}
