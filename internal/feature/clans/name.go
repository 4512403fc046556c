package clans

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"cragwood/ext"
)

// This file is what players write: names, tags and mottoes.

const longestMotto = 100

// Names and tags are ASCII, so that no other script can pass for them.
var (
	tagShape  = regexp.MustCompile(`^[A-Za-z]{2,4}$`)
	nameShape = regexp.MustCompile(`^[A-Za-z][A-Za-z' -]{1,22}[A-Za-z]$`)
)

// skeleton is the same for names that could be taken for each other: "The Wolves", "wolves", "VVoIves".
func skeleton(name string) string {
	name = strings.TrimPrefix(strings.ToLower(name), "the ")
	name = strings.NewReplacer(" ", "", "'", "", "-", "").Replace(name)
	return strings.TrimSuffix(strings.NewReplacer("l", "i", "rn", "m", "vv", "w").Replace(name), "s")
}

// checkNames refuses a name and a tag that the clan with an id, or for 0 a new one, may not have.
func checkNames(game ext.Game, id int64, name, tag string) error {
	switch {
	case !tagShape.MatchString(tag):
		return ext.Refuse("A tag is 2 to 4 letters, from A to Z.")
	case !nameShape.MatchString(name):
		return ext.Refuse("A clan's name is 3 to 24 letters, from A to Z, with spaces, hyphens or apostrophes between them.")
	}
	shape := skeleton(name)
	if slices.ContainsFunc(rules.Of(game).Reserved, func(word string) bool { return skeleton(word) == shape || strings.EqualFold(word, tag) }) {
		return ext.Refuse("That could be taken for the game's own voice. Choose another.")
	}
	for _, k := range all(game) {
		if k.ID != id && (strings.EqualFold(k.Value().Tag, tag) || skeleton(k.Value().Name) == shape) {
			return ext.Refuse("That is too like %s.", k.label())
		}
	}
	return nil
}

// named finds a clan by its tag, or else by its whole name.
func named(game ext.Game, words string) (clan, error) {
	clans, tag, shape := all(game), strings.Trim(words, "[]"), skeleton(words)
	i := slices.IndexFunc(clans, func(k clan) bool { return strings.EqualFold(k.Value().Tag, tag) })
	if i < 0 {
		i = slices.IndexFunc(clans, func(k clan) bool { return skeleton(k.Value().Name) == shape })
	}
	if i < 0 || len(clans[i].members()) == 0 {
		return clan{}, ext.Refuse("There is no such clan. Try %s.", ext.Command.Paint("clans"))
	}
	return clans[i], nil
}

func (k clan) setMotto(by ext.Player, words string) error {
	if strings.EqualFold(words, "none") {
		empty(k.game, k.motto())
		by.Tell("%s has no motto now.", k.Value().Name)
		return nil
	}
	if err := by.MaySpeak(); err != nil {
		return err
	}
	if n := utf8.RuneCountInString(words); n > longestMotto {
		return ext.Refuse("That is %d characters, and the most is %d.", n, longestMotto)
	}
	empty(k.game, k.motto())
	k.motto().Add(k.game, by, words)
	by.Tell("The motto of %s is now: %s", k.Value().Name, words)
	return nil
}
