package olc

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"cragwood/internal/base/formula"
	"cragwood/internal/base/text"
	"cragwood/internal/content/splice"
	"cragwood/internal/model/def"
	"cragwood/internal/model/gameio"
)

// room finds a room in the files, as the builder saw it.
func (j *job) room(id def.RoomID) (*def.Room, error) {
	area, name := def.Split(id)
	if err := j.checkUnchanged(area, "rooms", name); err != nil {
		return nil, err
	}
	if j.saved.Rooms[id] == nil {
		return nil, j.noRoom(id)
	}
	return j.saved.Rooms[id], nil
}

func (j *job) noRoom(id def.RoomID) error {
	area, name := def.Split(id)
	var names []string
	if a := j.saved.Areas[area]; a != nil {
		names = slices.Sorted(maps.Keys(a.Rooms))
	}
	return fmt.Errorf("there is no room %s%s", id, text.DidYouMean(name, names))
}

// gridOf names the grid that draws a room, or is empty for a room that is written out.
func (j *job) gridOf(room *def.Room) string { return j.layout.Grid(room.ID) }

func drawnError(room *def.Room, grid string) error {
	return fmt.Errorf("%s is a cell of the grid %s. To change every cell of its kind, see: edit grid %s legend", room.ID, grid, grid)
}

// relative is an id as it is written in an area's file.
func relative(id def.RoomID, within def.AreaID) splice.Value {
	if area, name := def.Split(id); area == within {
		return splice.Text(name)
	}
	return splice.Text(string(id))
}

func exitKeys(from def.RoomID, way def.Way) []string {
	_, name := def.Split(from)
	return []string{"rooms", name, "exits", string(way)}
}

func (j *job) link(o gameio.Link) (string, error) {
	from, err := j.room(o.From)
	if err != nil {
		return "", err
	}
	if exit := from.Exit(o.Way); exit != nil {
		return "", fmt.Errorf("%s leads to %s already. Type unlink %s first", o.Way, exit.To, o.Way)
	}
	summary := fmt.Sprintf("Linked %s %s to %s.", o.From, o.Way, o.To)
	to := j.saved.Rooms[o.To]
	switch {
	case o.Name != "":
		summary, err = fmt.Sprintf("Dug %s from %s to the new room %s.", o.Way, o.From, o.To), j.addRoom(o.To, o.Name)
	case to == nil:
		err = j.noRoom(o.To)
	case !o.OneWay && to.Exit(o.Way.Opposite()) != nil && to.Exit(o.Way.Opposite()).To != o.From:
		err = fmt.Errorf("the way back is taken: %s from %s leads to %s. Choose another direction, or add oneway", o.Way.Opposite(), o.To, to.Exit(o.Way.Opposite()).To)
	}
	if err != nil {
		return "", err
	}
	if grid := j.gridOf(from); grid != "" {
		// A cell has no lines of its own, but it can be given the way back of an exit.
		if o.OneWay || to != nil && j.gridOf(to) != "" {
			return "", drawnError(from, grid)
		}
		o.From, o.To, o.Way = o.To, o.From, o.Way.Opposite()
	}
	area, _ := def.Split(o.From)
	d, err := j.open(area)
	if err != nil {
		return "", err
	}
	exit := relative(o.To, area)
	if o.OneWay {
		exit = splice.Map(splice.Entry{Key: "to", Value: exit}, plain("one_way", "true")).Inline()
	}
	return summary, d.set(exit, exitKeys(o.From, o.Way)...)
}

// plain is a key whose value is a word or a number.
func plain(key, value string) splice.Entry {
	v, _ := splice.Parse(value) // a word always parses
	return splice.Entry{Key: key, Value: v}
}

func (j *job) addRoom(id def.RoomID, title string) error {
	if j.saved.Rooms[id] != nil {
		return fmt.Errorf("there is a room %s already. Use link to join it", id)
	}
	area, name := def.Split(id)
	d, err := j.open(area)
	if err != nil {
		return err
	}
	return d.set(splice.Map(splice.Entry{Key: "name", Value: splice.Text(title)}), "rooms", name)
}

func (j *job) unlink(o gameio.Unlink) (string, error) {
	from, err := j.room(o.From)
	if err != nil {
		return "", err
	}
	exit := from.Exit(o.Way)
	if exit == nil {
		return "", fmt.Errorf("%s has no exit %s", o.From, o.Way)
	}
	removed, err := j.removeExit(from, o.Way)
	if back := j.wayBack(from, o.Way); err == nil && back != nil {
		var alsoRemoved bool
		alsoRemoved, err = j.removeExit(j.saved.Rooms[exit.To], backOf(exit, o.Way))
		removed = removed || alsoRemoved
	}
	if err == nil && !removed {
		err = drawnError(from, cmp.Or(j.gridOf(from), j.gridOf(j.saved.Rooms[exit.To])))
	}
	return fmt.Sprintf("Unlinked %s from %s, which lay %s.", o.From, exit.To, o.Way.Heading()), err
}

func backOf(exit *def.Exit, way def.Way) def.Way { return cmp.Or(exit.Back, way.Opposite()) }

// wayBack is the far side of an exit, or nil. Two one-way exits are not each other's.
func (j *job) wayBack(from *def.Room, way def.Way) *def.Exit {
	exit := from.Exit(way)
	if back := j.saved.Rooms[exit.To].Exit(backOf(exit, way)); back != nil && back.To == from.ID && (!exit.OneWay || !back.OneWay) {
		return back
	}
	return nil
}

// removeExit takes an exit out of its file, if it was written there.
func (j *job) removeExit(room *def.Room, way def.Way) (removed bool, err error) {
	d, err := j.open(room.Area.ID)
	if err != nil {
		return false, err
	}
	keys := exitKeys(room.ID, way)
	exits := keys[:len(keys)-1]
	if written, err := d.format.Get(d.after, exits...); err == nil && written.Len() == 1 && d.has(keys...) {
		keys = exits
	}
	if err = d.remove(keys...); errors.Is(err, splice.ErrMissing) {
		return false, nil
	}
	return err == nil, err
}

// towardExit prepares to edit one key of a return exit that the loader added, and so is in no file. A key that
// both sides share is edited on the written side. For any other, the return exit is first written into its room.
func (j *job) towardExit(d *draft, room *def.Room, keys []string) (*draft, []string, error) {
	const depth = 4 // rooms, the room, exits, the direction
	way := def.WayOf(keys[depth-1])
	exit := room.Exit(way)
	if exit == nil || d.has(keys[:depth]...) || j.wayBack(room, way) == nil {
		return d, keys, nil
	}
	far := j.saved.Rooms[exit.To]
	if slices.Contains([]string{"door", "climb", "difficulty", "height", "no_float", "no_aids"}, keys[depth]) && j.gridOf(far) == "" {
		d, err := j.open(far.Area.ID)
		return d, append(exitKeys(far.ID, backOf(exit, way)), keys[depth:]...), err
	}
	entries := []splice.Entry{{Key: "to", Value: relative(exit.To, d.area)}}
	if exit.Climb != "" {
		entries = append(entries, plain("climb", string(exit.Climb)), plain("difficulty", strconv.Itoa(exit.Difficulty)), plain("height", formula.Number(exit.Height)))
	}
	for _, option := range []struct {
		key string
		set bool
	}{{"descends", exit.Descends && way != def.Down.Way()}, {"no_float", exit.NoFloat}, {"no_aids", exit.NoAids}} {
		if option.set {
			entries = append(entries, plain(option.key, "true"))
		}
	}
	return d, keys, d.set(splice.Map(entries...).Inline(), keys[:depth]...)
}
