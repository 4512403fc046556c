package rooms

import (
	"strings"

	"cragwood/internal/base/formula"
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
)

// usualLines is room for most lists of lines, which then stay on the stack.
const usualLines = 16

// Describe is viewer's room as they perceive it. Clients' mappers rely on its
// shape: the name first, and one plain line of exits.
func Describe(viewer *entity.Creature, brief bool) string {
	if viewer.Has(def.Blind) {
		return "You are blind, and see nothing."
	}
	room := viewer.Room
	if !viewer.SeesIn(room) {
		return describeDarkness(viewer)
	}
	lines := append(make([]string, 0, usualLines), text.Heading.Paint(room.Def.Name))
	switch {
	case room.Smoky():
		lines = append(lines, "Thick smoke hides everything, and hides you.")
	case !brief:
		if description := viewer.Prose(room.Def.Description, entity.Owner{}); description != "" {
			lines = append(lines, description)
		}
	}
	lines = appendGround(appendWeather(lines, room), room, true)
	lines = append(lines, exitsLine(room))
	if !room.Smoky() {
		lines = appendExitNotes(lines, room)
		lines = append(lines, viewer.ExtensionNotes()...)
		lines = appendItems(lines, viewer)
		lines = appendCreatures(lines, viewer)
	}
	return strings.Join(lines, "\n")
}

func appendGround(notes []string, room *entity.Room, lit bool) []string {
	switch {
	case room.Burning():
		notes = append(notes, text.Fire.Paint("The "+string(room.Def.Ground)+" is on fire!"))
	case room.Threatened():
		notes = append(notes, text.Warning.Paint("Fire is about to spread here!"))
	case room.Scorched() && lit:
		notes = append(notes, text.Faint.Paint("The ground is scorched black."))
	}
	switch {
	case room.Def.Cling:
		notes = append(notes, text.Warning.Paint("There is no footing here: you are clinging on."))
	case room.Def.Haven:
		notes = append(notes, text.Faint.Paint("This is "+room.World.Rules.Words.Haven.A()+"."))
	}
	if room.Def.Route != nil && lit {
		notes = append(notes, text.Nature.Paint("A route starts here: ")+text.Command.Paint("assess route")+text.Nature.Paint(" sizes it up."))
	}
	if room.PvP() && !room.Def.Haven {
		notes = append(notes, text.Faint.Paint("Players can attack each other here."))
	}
	return notes
}

func exitsLine(room *entity.Room) string {
	names := ExitNames(room)
	if len(names) == 0 {
		return "Exits: none"
	}
	return "Exits: " + text.Exit.Paint(strings.Join(names, ", "))
}

func appendExitNotes(notes []string, room *entity.Room) []string {
	for exit := range room.Ways() {
		if exit.Concealed {
			continue
		}
		if exit.Closed {
			notes = append(notes, text.Capitalise(DoorName(exit))+" is closed.")
			continue
		}
		if exit.IsClimb() {
			notes = append(notes, text.Nature.Paint(climbNote(exit)))
		}
		if exit.To.Flooded() {
			notes = append(notes, text.Warning.Paint("The tide is over the way "+exit.Heading()+"."))
		}
		if exit.To.Burning() && !exit.Named() {
			notes = append(notes, text.Fire.Paint("Flames leap "+exit.Way.Toward()+"."))
		}
	}
	return notes
}

func climbNote(exit *entity.Exit) string {
	kind := "a "
	if exit.Def.Exposed {
		kind = "an exposed "
	}
	note := "The way " + exit.Way.String() + " is " + kind + string(exit.Def.Climb) + " climb of " + formula.Number(exit.Def.Height) + " m"
	if exit.Way.Level() && exit.Descends() {
		note += ", going down"
	}
	if exit.Rope() != nil {
		return note + ", with a rope fixed to it."
	}
	return note + "."
}

func appendItems(view []string, viewer *entity.Creature) []string {
	lines := make([]string, 0, usualLines)
	for _, it := range VisibleItems(viewer) {
		name, presence := text.Capitalise(it.Name()), ""
		if it.Serial == 0 {
			presence = viewer.Prose(it.Def.Presence, entity.Owner{Item: it})
		}
		switch {
		case it.IsTrap():
			lines = append(lines, text.Warning.Paint(name+" is set here."))
		case it.SetBy() != 0 && it.Def.Anchor == def.PitonAnchor:
			lines = append(lines, text.Item.Paint(name+" is driven in here."))
		case it.SetBy() != 0: // a rope is in its climb's note
		case presence != "":
			lines = append(lines, text.Item.Paint(presence))
		case it.Def.ID == entity.CoinsItem:
			lines = append(lines, text.Coin.Paint("A pile of "+it.Name()+" lies here."))
		default:
			lines = append(lines, text.Item.Paint(name+" lies here."))
		}
	}
	return append(view, text.Fold(lines)...)
}
