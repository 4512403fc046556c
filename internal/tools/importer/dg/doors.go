package dg

import (
	"regexp"
	"slices"
	"strings"

	"cragwood/internal/model/def"
	"cragwood/internal/tools/importer/diku"
)

// Exit flags.
const (
	closedExit diku.Flags = 1 << 1
	lockedExit diku.Flags = 1 << 2
)

var doorLine = regexp.MustCompile(`(?im)^\s*(?:%door%|[mow]door)\s+(\d{1,9})\s+(\w+)\s+(\w+)[ \t]*(.*?)\s*$`)

func direction(word string) (def.Direction, bool) {
	for number := range int(def.Directions) {
		if way, _ := diku.Direction(number); abbreviates(word, way.String()) {
			return way, true
		}
	}
	return 0, false
}

// doorField is the field of an exit that a word begins.
func doorField(word string) string {
	for _, field := range []string{"purge", "description", "flags", "key", "name", "room"} {
		if abbreviates(word, field) {
			return field
		}
	}
	return ""
}

// makeExits adds to the world, as secret ones, the exits that scripts make. Here a trigger can only reveal what is there.
func (t *Translator) makeExits(scripts []*diku.Script) {
	for _, pass := range []string{"room", "flags", "name", "key"} {
		for _, script := range scripts {
			for _, m := range doorLine.FindAllStringSubmatch(script.Body, -1) {
				way, known := direction(m[2])
				if from := t.world.Rooms.Get(diku.Vnum(atoi(m[1]))); from != nil && known && doorField(m[3]) == pass && !strings.Contains(m[4], "%") {
					t.prepareExit(&from.Exits[way], pass, m[4], script)
				}
			}
		}
	}
}

func (t *Translator) prepareExit(place **diku.Exit, field, value string, by *diku.Script) {
	e, number := *place, diku.Vnum(atoi(value))
	flags, _ := diku.ParseFlags(value)
	switch {
	case field == "room" && !t.leads(e) && t.world.Rooms.Get(number) != nil:
		*place = &diku.Exit{At: by.At, To: number, Key: diku.None, Secret: true}
		if e != nil {
			(*place).Description, (*place).Keywords = e.Description, e.Keywords
		}
	case !t.leads(e):
	case field == "flags" && flags.Has(closedExit):
		e.Door = true
	case field == "name" && e.Secret:
		e.Keywords = value
	case field == "key" && e.Key == diku.None:
		e.Key = number
	}
}

func (t *Translator) leads(e *diku.Exit) bool { return e != nil && t.world.Rooms.Get(e.To) != nil }

func (r *run) door(where, rest string) {
	from := r.destination(where)
	word, rest := cutWord(r.constant(rest, "a change to an exit"))
	field, value := cutWord(rest)
	way, known := direction(word)
	field = doorField(field)
	if from == nil || !known || field == "" {
		return
	}
	e, ref := from.Exits[way], &def.ExitRef{Way: way.Way(), Room: r.names.Room(from)}
	switch flags, _ := diku.ParseFlags(value); {
	case !r.leads(e) && field != "room":
	case field == "room" && (!r.leads(e) || e.To != diku.Vnum(atoi(value))):
		r.fail("it changes where an exit leads")
	case field == "room" && e.Secret:
		r.emit(def.Action{Reveal: ref})
	case field == "purge" && e.Secret:
		r.emit(def.Action{Close: ref})
	case field == "purge":
		r.fail("it removes an exit")
	case field == "key" && e.Key != diku.Vnum(atoi(value)):
		r.fail("it changes a door's key")
	case field != "flags":
	case !flags.Has(closedExit):
		r.emit(def.Action{Open: ref})
	case !e.Door:
		r.fail("it shuts an exit that has no door")
	case flags.Has(lockedExit):
		r.emit(def.Action{Lock: ref})
	default:
		r.emit(def.Action{Shut: ref})
	}
}

// workDoor has a mob work a door of the room where it lives.
func (r *run) workDoor(verb, name, side string) {
	name, side = r.constant(name, "a door"), r.constant(side, "a door")
	var ways []def.Direction
	for _, home := range r.owner.Homes {
		for number := range int(def.Directions) {
			way, _ := diku.Direction(number)
			asked, isWay := direction(side)
			if e := home.Exits[way]; r.leads(e) && e.Door && (isWay && asked == way || !isWay && diku.Answers(e.Keywords, name)) {
				ways = append(ways, way)
				break
			}
		}
	}
	ways = slices.Compact(ways)
	if len(ways) != 1 {
		r.fail("its mob would %s %q, which is no door of its room", verb, name)
		return
	}
	switch ref := (&def.ExitRef{Way: ways[0].Way()}); verb {
	case "lock":
		r.emit(def.Action{If: r.condition(r.fact("closed(%q)", ref.Way)), Then: []def.Action{{Lock: ref}}})
	case "unlock":
		r.emit(def.Action{If: r.condition(r.fact("closed(%q)", ref.Way)), Then: []def.Action{{Shut: ref}}})
	default:
		r.act(verb + " " + string(ref.Way))
	}
}
