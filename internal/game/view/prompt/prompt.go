// Package prompt sums a character up for the prompt.
package prompt

import (
	"strconv"
	"unicode"
	"unicode/utf8"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/social"
	"cragwood/internal/model/def"
	"cragwood/rooms"
)

// Prompt is c's own, or else shows health, sap, guild points, the quiver and the foe's condition.
func Prompt(c *entity.Creature) string {
	b := make([]byte, 0, 96)
	pattern := c.Player.Settings().Prompt
	if pattern == "" && !c.ScreenReader() {
		b = append(b, '<') // clients' mappers know a prompt by its angle brackets
	}
	if social.IsAway(c) {
		b = append(b, "(away) "...)
	}
	switch {
	case pattern != "":
		return string(appendPattern(b, c, pattern))
	case c.ScreenReader():
		return string(appendSpoken(b, c))
	}
	words := &c.World.Rules.Words
	b = append(appendGauge(b, c.Health(), c.Stat(def.Health), words.HP), ' ')
	b = append(appendGauge(b, c.Sap(), c.Stat(def.Sap), words.Sap), ' ')
	b = appendLower(appendGauge(b, c.GP(), c.MaxGP(), ""), words.GP)
	b = appendFoe(appendQuiver(b, c, " "), c, " ")
	return string(append(b, "> "...))
}

func appendGauge(b []byte, now, most int, unit def.Noun) []byte {
	return append(appendNumber(append(appendLevel(b, now, most), '/'), most), unit...)
}

// appendLower spares each prompt the garbage of strings.ToLower.
func appendLower(b []byte, word def.Noun) []byte {
	for _, r := range word {
		b = utf8.AppendRune(b, unicode.ToLower(r))
	}
	return b
}

// appendLevel colours a figure once it is low enough to matter.
func appendLevel(b []byte, now, most int) []byte {
	switch {
	case 4*now < most:
		return append(b, text.Harm.Paint(strconv.Itoa(now))...)
	case 2*now < most:
		return append(b, text.Warning.Paint(strconv.Itoa(now))...)
	default:
		return appendNumber(b, now)
	}
}

func appendQuiver(b []byte, c *entity.Creature, gap string) []byte {
	if quiver := c.Quiver(c.Arrow()); quiver != nil {
		return appendNumber(append(append(append(b, gap...), c.Arrow()...), ':'), quiver.Arrows())
	}
	return b
}

func appendFoe(b []byte, c *entity.Creature, gap string) []byte {
	if foe := foeInView(c); foe != nil {
		return append(b, gap+"["+text.Monster.Paint(text.Bare(foe.Name)+": "+foe.Condition())+"]"...)
	}
	return b
}

// foeInView is whom c is fighting and can see, or nil.
func foeInView(c *entity.Creature) *entity.Creature {
	if foe := c.Opponent(); foe != nil && rooms.Sees(c, foe) {
		return foe
	}
	return nil
}
