package wizard

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/interp"
	"cragwood/internal/model/def"
	"cragwood/internal/model/gameio"
	"cragwood/rooms"
)

// buildTimeout is the longest that a builder's next action waits for the files.
// Only an answer that a restart has lost should outlast it, even with a fast --tick.
const buildTimeout = 5 * def.Minute

// BuildingVerbs are the verbs that change the area files from inside the game.
func BuildingVerbs() []interp.Verb {
	verbs := []interp.Verb{{
		Name:   "dig",
		Syntax: []string{"dig <direction> <name>", "dig <direction> <area:id> [name]", "dig named <exit> <name>"},
		Help:   "Make a room, with an exit to it and a way back: dig north The old mill. Its id comes from its name unless you give one. An id in a new area starts that area. For an exit with a name: dig named hatch The hold.",
		Run:    runDig,
	}, {
		Name:   "link",
		Syntax: []string{"link <direction> <room> [oneway]", "link named <exit> <room> [oneway]"},
		Help:   "Make an exit from here to a room that exists, with a way back unless you say oneway.",
		Run:    runLink,
	}, {
		Name:   "unlink",
		Syntax: []string{"unlink <direction>", "unlink <exit>"},
		Help:   "Remove an exit from here, and its way back.",
		Run:    runUnlink,
	}, {
		Name:   "edit",
		Syntax: []string{"edit here [key] [value]", "edit room|npc|item|quest|grid|routine <id> [key] [value]", "edit area [key] [value]"},
		Help: "Change any key of a definition in its file, or with no value, show it. Dots lead inside a key: edit npc ${words.foe} stats.health 60, edit here exits.up.climb rock. " +
			"A list takes add: edit here npcs add ${words.foe}. The value unset removes a key, and edit npc ${words.foe} unset the whole NPC. Giving a new id a name makes it: edit item horn name a ram's horn.",
		Flags: interp.FreeText,
		Run:   runEdit,
	}, {
		Name:   "describe",
		Syntax: []string{"describe <text>"},
		Help:   `Write this room's description. \n starts a new line.`,
		Flags:  interp.FreeText,
		Run:    runDescribeRoom,
	}, {
		Name:   "undo",
		Syntax: []string{"undo", "undo list", "undo forget"},
		Help:   "Take back your last dig, link, unlink, describe, edit, compose or reid. Type it again to go further back. List shows what it would take back, and forget passes over the last change.",
		Run:    runUndo,
	}, composeVerb(), reidVerb()}
	for i := range verbs {
		verbs[i].Role, verbs[i].Pace = def.Builder, interp.AfterRecovery
		verbs[i].Flags |= interp.NoAbbreviation
	}
	return verbs
}

// build asks the server to edit the files. The builder's next actions wait for its answer, so
// that a pasted "dig north Cave", "north", "describe ..." describes the cave.
func build(c *interp.Call, order gameio.Order) error {
	c.World.Request(gameio.Build{By: c.Me.CharacterID(), Name: c.Me.Name, Room: c.Me.Room.ID, Areas: slices.Clone(c.Me.Player.Standing().Areas), Anywhere: c.Me.BuildsAnywhere(), Order: order})
	c.Me.Recover(buildTimeout)
	return nil
}

func runUndo(c *interp.Call) error {
	switch strings.Join(c.Args, " ") {
	case "":
		return build(c, gameio.Undo{})
	case "list", "forget":
		return build(c, gameio.Review{Forget: c.Args[0] == "forget"})
	default:
		return c.Usage()
	}
}

// wholeID adds my room's area to a bare id.
func wholeID(c *interp.Call, id string) string {
	if strings.Contains(id, ":") {
		return id
	}
	return string(c.Me.Room.Def.Area.ID) + ":" + id
}

func runDig(c *interp.Call) error {
	way, args, err := cutWay(c, c.Args)
	if err != nil || len(args) == 0 {
		return cmp.Or(err, c.Usage())
	}
	_, title := interp.CutWord(c.Rest)
	if way.Named() {
		_, afterName, quoted := text.CutQuoted(title)
		if !quoted {
			_, afterName = interp.CutWord(title)
		}
		title = strings.TrimSpace(afterName)
	}
	order := gameio.Link{From: c.Me.Room.ID, Way: way}
	if area, name := def.Split(args[0]); area != "" && name != "" {
		_, title = interp.CutWord(title)
		order.To, title = def.RoomID(args[0]), cmp.Or(title, strings.ReplaceAll(name, "-", " "))
	} else {
		order.To = freeRoomID(c, text.Unquote(title))
	}
	order.Name = text.Capitalise(text.Unquote(title))
	return build(c, order)
}

// freeRoomID makes "old-mill" of "The old mill", or "old-mill-2" if that is taken.
func freeRoomID(c *interp.Call, title string) def.RoomID {
	const maxWords = 4
	bare := strings.ToLower(strings.ReplaceAll(text.Bare(title), "'", ""))
	words := strings.FieldsFunc(bare, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	stem := wholeID(c, cmp.Or(strings.Join(words[:min(len(words), maxWords)], "-"), "room"))
	id := def.RoomID(stem)
	for n := 2; c.World.Room(id) != nil; n++ {
		id = def.RoomID(stem + "-" + strconv.Itoa(n))
	}
	return id
}

func runLink(c *interp.Call) error {
	way, args, err := cutWay(c, slices.DeleteFunc(slices.Clone(c.Args), func(arg string) bool { return arg == "to" }))
	oneWay := len(args) == 2 && slices.Contains([]string{"oneway", "one-way", "one_way"}, args[1])
	if err != nil || len(args) != 1 && !oneWay {
		return cmp.Or(err, c.Usage())
	}
	return build(c, gameio.Link{From: c.Me.Room.ID, To: def.RoomID(wholeID(c, args[0])), Way: way, OneWay: oneWay})
}

func runUnlink(c *interp.Call) error {
	way := def.WayOf(strings.Join(interp.SkipWord(c.Args, "named"), " "))
	if direction, ok := interp.ParseWay(c.Args); ok {
		way = direction.Way()
	} else if c.Me.Room.Find(way) == nil {
		return c.Usage()
	}
	return build(c, gameio.Unlink{From: c.Me.Room.ID, Way: way})
}

// cutWay reads "north" or "named portal". Without that word, a forgotten direction would make an exit of the room's title.
func cutWay(c *interp.Call, args []string) (way def.Way, rest []string, err error) {
	if len(args) > 1 && args[0] == "named" {
		if err := way.UnmarshalText([]byte(args[1])); err != nil {
			return "", nil, entity.Refusal(text.Capitalise(err.Error()))
		}
		if !way.Named() {
			return "", nil, c.Usage()
		}
		return way, args[2:], nil
	}
	direction, ok := interp.ParseWay(args[:min(1, len(args))])
	if !ok {
		return "", nil, c.Usage()
	}
	return direction.Way(), args[1:], nil
}

func runDescribeRoom(c *interp.Call) error {
	if c.Rest == "" {
		return c.Usage()
	}
	area, name := def.Split(c.Me.Room.ID)
	return build(c, gameio.Edit{Area: area, Section: "rooms", Name: name, Key: "description", Value: c.Rest})
}

// editKey matches a dotted key, any part of which may be in quotes: details."old cart".
var editKey = regexp.MustCompile(`^((^|\.)("[^"]+"|'[^']+'|“[^”]+”|‘[^’]+’)|\S)*`)

func runEdit(c *interp.Call) error {
	order, err := parseEdit(c, c.Rest)
	if err != nil {
		return err
	}
	if order.Value != "" && !c.Me.Builds(order.Area) {
		return notYours(order.Area)
	}
	return build(c, order)
}

func notYours(area def.AreaID) error {
	return entity.Refuse("The area %s is not yours to change.", text.Shorten(string(area), 40))
}

// parseEdit reads a definition, a key and a value.
func parseEdit(c *interp.Call, typed string) (gameio.Edit, error) {
	kind, rest := interp.CutWord(typed)
	order := gameio.Edit{Area: c.Me.Room.Def.Area.ID}
	kind = strings.ToLower(kind)
	switch kind {
	case "area":
	case "here":
		order.Section = "rooms"
		_, order.Name = def.Split(c.Me.Room.ID)
	case "room", "npc", "item", "quest", "grid", "routine":
		var id string
		id, rest = interp.CutWord(rest)
		if id == "" {
			return order, c.Usage()
		}
		order.Section = kind + "s"
		order.Area, order.Name = def.Split(definitionID(c, kind, strings.ToLower(id)))
	default:
		return order, c.Usage()
	}
	order.Key = editKey.FindString(rest)
	order.Value = strings.TrimSpace(rest[len(order.Key):])
	// What a builder can use of another area's items is no secret. Its rooms and NPCs are.
	if !c.Me.Builds(order.Area) && (kind != "item" || !mayKnow(c, string(order.Area)+":"+order.Name)) {
		return order, entity.Refuse("The area %s is not yours to read or change.", text.Shorten(string(order.Area), 40))
	}
	return order, nil
}

// definitionID reads a word as an id, or failing that, as the name of an NPC or an item that is here.
func definitionID(c *interp.Call, kind, word string) string {
	id, s := wholeID(c, word), interp.ParseSelector(word)
	switch defs := c.World.Defs; {
	case kind == "room" && word == "here":
		return string(c.Me.Room.ID)
	case kind == "npc" && defs.NPCs[def.NPCID(id)] == nil:
		if npc := s.Creature(rooms.Visible(c.Me, c.Me.Room)); npc != nil && npc.NPC != nil && s.FitCreature(npc) >= interp.KeywordFit {
			return string(npc.NPC.ID)
		}
	case kind == "item" && defs.Items[def.ItemID(id)] == nil:
		if it := s.Item(c.WithinReach()); it != nil && defs.Items[it.Def.ID] != nil && s.FitItem(it) >= interp.KeywordFit {
			return string(it.Def.ID)
		}
	}
	return id
}
