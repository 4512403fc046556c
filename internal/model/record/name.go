package record

import (
	"errors"
	"fmt"
	"strings"

	"cragwood/internal/model/def"
)

const minName, maxName = 3, 16

// CheckName returns a name as the game spells it, with one capital, or says why nobody can have it.
func CheckName(name string) (string, error) {
	notLetter := func(r rune) bool { return (r < 'a' || r > 'z') && (r < 'A' || r > 'Z') }
	if len(name) < minName || len(name) > maxName || strings.ContainsFunc(name, notLetter) {
		return "", fmt.Errorf("a name is %d to %d letters, from A to Z", minName, maxName)
	}
	name = strings.ToLower(name)
	if reserved(name) {
		return "", errors.New("that word means something else in the game, so choose another name")
	}
	return strings.ToUpper(name[:1]) + name[1:], nil
}

// reserved reports whether a command or a sentence would take the word for something else.
func reserved(word string) bool {
	switch word {
	case "all", "self", "myself", "you", "yourself", "someone", "somebody", "something", "everyone", "nobody",
		"the", "here", "from", "coin", "coins", "corpse", "create", "connect", "quit", "help", "who", "new":
		return true
	default:
		_, isDirection := def.ParseDirection(word)
		return isDirection
	}
}
