package content

import (
	"cmp"
	"reflect"
	"slices"

	"cragwood/internal/base/text"
	"cragwood/internal/content/structtag"
	"cragwood/internal/model/def"
)

// decodeExits reads a room's exits by what they are called, and gives each its place in the room.
func (d *decoder) decodeExits(v reflect.Value, s *structtag.Shape, f *structtag.Field, layers []pair) {
	var written map[def.Way]*def.Exit
	byWay := structtag.Shape{
		Type: reflect.TypeOf(written), Kind: structtag.Map, Elem: s.Elem,
		Key: &structtag.Shape{Type: reflect.TypeFor[def.Way](), Kind: structtag.Choice},
	}
	d.decodeMap(reflect.ValueOf(&written).Elem(), &byWay, f, layers)
	room := def.Room{Exits: make(map[def.Direction]*def.Exit, len(written))}
	v.Set(reflect.ValueOf(room.Exits))
	for _, layer := range layers {
		for _, p := range layer.value.pairs {
			way := def.WayOf(p.key.value)
			exit := written[way]
			delete(written, way)
			if exit != nil && !room.AddExit(way, exit) {
				d.problems.Errorf(p.key.position(), "a room can have at most %d exits with names", def.MaxNamedExits)
				return
			}
			if exit != nil {
				d.finishExit(exit, p.key)
			}
		}
	}
}

// finishExit makes the checks that depend on whether an exit has a name.
func (d *decoder) finishExit(exit *def.Exit, key *node) {
	switch {
	case exit.Name == "" && exit.Back != "":
		d.problems.Errorf(key.position(), `"back" is only for an exit with a name; the way back from a direction is its opposite`)
	case exit.Back != "" && !exit.Back.Named():
		d.problems.Errorf(key.position(), `"back" takes a name; to come back by going %s, write that exit too, and make both one_way`, exit.Back)
	case exit.Name != "" && exit.Climb != "":
		d.problems.Errorf(key.position(), "a climb needs a direction, which says where a fall goes, so %q cannot be one", exit.Name)
	case exit.Door != nil && exit.Door.Name == "door" && exit.Name != "" && exit.Name.Thing():
		exit.Door.Name = string(exit.Name)
	}
}

func (d *decoder) mentionWay(way def.Way, n *node) {
	if way != "" && way.Named() {
		d.ways = append(d.ways, mention[def.Way]{way, n.position()})
	}
}

// checkExitNames makes sure that some exit has each name that a trigger or a condition uses.
func (l *loader) checkExitNames() {
	if len(l.ways) == 0 {
		return
	}
	names := l.world.ExitNames()
	for _, way := range l.ways {
		if _, found := slices.BinarySearch(names, string(way.name)); !found {
			hint := cmp.Or(text.DidYouMean(string(way.name), names), "; use a direction, or the name of an exit")
			l.problems.Errorf(way.at, "unknown direction %q%s", way.name, hint)
		}
	}
}
