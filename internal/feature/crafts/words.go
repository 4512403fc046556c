package crafts

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"cragwood/ext"
)

// few is the most things that one sentence names.
const few = 6

func sortedIDs[V any](m map[ext.ItemID]V) []ext.ItemID { return slices.Sorted(maps.Keys(m)) }

// shortName is an id without its area, which is what players are shown to type.
func shortName(id ext.ItemID) string {
	_, name, _ := strings.Cut(string(id), ":")
	return name
}

// pick finds the items that some words name. An id, whole or without its area, is taken
// before anything else. Otherwise each word must begin a word of the item's name or id.
func pick(game ext.Game, ids []ext.ItemID, words []string) []ext.ItemID {
	split := func(s string) []string {
		return strings.FieldsFunc(strings.ToLower(s), func(r rune) bool { return r == ' ' || r == '-' })
	}
	words = slices.DeleteFunc(split(strings.Join(words, " ")), func(w string) bool { return slices.Contains([]string{"a", "an", "the", "some"}, w) })
	typed := strings.Join(words, "-")
	var exact, near []ext.ItemID
	for _, id := range ids {
		own := split(game.Kind(id).Name + " " + shortName(id))
		foreign := func(word string) bool {
			return !slices.ContainsFunc(own, func(w string) bool { return strings.HasPrefix(w, word) || w+"s" == word })
		}
		switch {
		case string(id) == typed:
			return []ext.ItemID{id}
		case shortName(id) == typed, shortName(id)+"s" == typed:
			exact = append(exact, id)
		case !slices.ContainsFunc(words, foreign):
			near = append(near, id)
		}
	}
	if len(exact) > 0 {
		return exact
	}
	return near
}

// which is the refusal for words that name several things.
func which(verb string, ids []ext.ItemID) error {
	var commands []string
	for _, id := range ids {
		name := shortName(id)
		if slices.ContainsFunc(ids, func(other ext.ItemID) bool { return other != id && shortName(other) == name }) {
			name = string(id)
		}
		commands = append(commands, ext.Command.Paint(verb+" "+name))
		if len(commands) == few {
			break
		}
	}
	return ext.Refuse("Which? Try %s.", list(commands, len(ids), "or"))
}

// list joins the first few of some phrases, of which there are so many in all.
func list(phrases []string, total int, conjunction string) string {
	if total > few {
		phrases = append(slices.Clip(phrases[:few]), fmt.Sprint(total-few, " more"))
	}
	if last := len(phrases) - 1; last > 0 {
		return strings.Join(phrases[:last], ", ") + " " + conjunction + " " + phrases[last]
	}
	return strings.Join(phrases, "")
}

// counted is a number of one item, as an inventory has it.
func counted(game ext.Game, id ext.ItemID, n int) string {
	if n == 1 {
		return game.Kind(id).Name
	}
	return fmt.Sprintf("%s (x%d)", game.Kind(id).Name, n)
}

func tally(game ext.Game, items map[ext.ItemID]int) string {
	var phrases []string
	for _, id := range sortedIDs(items) {
		phrases = append(phrases, counted(game, id, items[id]))
	}
	return list(phrases, len(phrases), "and")
}

func place(room ext.Room) string { return room.Name() + " (" + room.AreaName() + ")" }

func places(game ext.Game, ids []ext.RoomID) string {
	var names []string
	for _, id := range ids {
		if room, found := game.Room(id); found {
			names = append(names, place(room))
		}
	}
	return list(names, len(names), "or")
}

func skillNames(game ext.Game) string {
	var names []string
	for _, skill := range Section.Of(game).Skills {
		names = append(names, string(skill))
	}
	return list(names, len(names), "or")
}

func minutes(span time.Duration) string {
	return ext.Count(int((span+time.Minute-1)/time.Minute), "minute")
}
