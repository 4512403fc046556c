package prompt

import (
	"strconv"
	"strings"

	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/rooms"
)

// Tokens explains what a player's own prompt can hold. It quotes the rules.
func Tokens() string {
	return `  %h, %H: ${words.health}, and its most
  %s, %S: ${words.sap}, and its most
  %g, %G: ${words.guild_points}, and their most
  ${on.archery %a: your quiver and its arrows|}
  %f: your foe and its condition
  %c: ${currency}
  %r: the room
  %x: the exits
  %%: a percent sign`
}

// UnknownToken is the first token of a pattern that means nothing, or "".
func UnknownToken(pattern string) string {
	runes := []rune(pattern)
	for i := 0; i < len(runes); i++ {
		if runes[i] != '%' {
			continue
		}
		i++
		if i == len(runes) || !strings.ContainsRune("hHsSgGafcrx%", runes[i]) {
			return string(runes[i-1 : min(i+1, len(runes))])
		}
	}
	return ""
}

func appendPattern(b []byte, c *entity.Creature, pattern string) []byte {
	for i := 0; i < len(pattern); i++ {
		if pattern[i] == '%' && i+1 < len(pattern) {
			i++
			b = appendToken(b, c, pattern[i])
		} else {
			b = append(b, pattern[i])
		}
	}
	return append(b, ' ')
}

func appendToken(b []byte, c *entity.Creature, token byte) []byte {
	switch token {
	case 'h':
		return appendLevel(b, c.Health(), c.Stat(def.Health))
	case 's':
		return appendLevel(b, c.Sap(), c.Stat(def.Sap))
	case 'g':
		return appendLevel(b, c.GP(), c.MaxGP())
	case 'H':
		return appendNumber(b, c.Stat(def.Health))
	case 'S':
		return appendNumber(b, c.Stat(def.Sap))
	case 'G':
		return appendNumber(b, c.MaxGP())
	case 'c':
		return appendNumber(b, c.Player.Coin())
	case 'a':
		return appendQuiver(b, c, "")
	case 'f':
		return appendFoe(b, c, "")
	case 'r', 'x':
		return append(b, surroundings(c, token)...)
	default:
		return append(b, token)
	}
}

func surroundings(c *entity.Creature, token byte) string {
	if c.Room == nil || rooms.Groping(c) {
		return "?"
	}
	if token == 'r' {
		return c.Room.Def.Name
	}
	var ways []string
	for exit := range c.Room.Ways() {
		if !exit.Concealed {
			ways = append(ways, exit.Short())
		}
	}
	return strings.Join(ways, ",")
}

// appendSpoken is the prompt for a screen reader, which is heard after every line, and so says only what is amiss.
func appendSpoken(b []byte, c *entity.Creature) []byte {
	var parts []string
	amiss := func(what def.Noun, now, most int) {
		if now < most {
			parts = append(parts, string(what)+" "+strconv.Itoa(now))
		}
	}
	words := &c.World.Rules.Words
	amiss(words.Health, c.Health(), c.Stat(def.Health))
	amiss(words.Sap, c.Sap(), c.Stat(def.Sap))
	amiss(words.GP, c.GP(), c.MaxGP())
	if foe := foeInView(c); foe != nil {
		parts = append(parts, "foe "+foe.Condition())
	}
	return append(append(b, strings.Join(parts, ", ")...), "> "...)
}

func appendNumber(b []byte, n int) []byte { return strconv.AppendInt(b, int64(n), 10) }
