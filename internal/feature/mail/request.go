package mail

import (
	"slices"
	"strconv"
	"strings"

	"cragwood/ext"
)

// action is what can be done with a mailbox or the board.
type action uint8

const (
	noAction action = iota
	listLetters
	readLetters
	answerLetter
	discardLetters
)

// request is the arguments of mail or board: "delete 1 2", "reply 3 hello".
type request struct {
	action  action
	numbers []int
	all     bool
	// hasWords is whether a reply says anything.
	hasWords bool
	// garbled is set when an action's word is followed by what does not suit it. It may be a player's name.
	garbled bool
}

func parseRequest(args []string) request {
	if len(args) == 0 || slices.Equal(args, []string{"list"}) {
		return request{action: listLetters}
	}
	r, which := request{action: readLetters}, args[1:]
	switch args[0] {
	case "read":
	case "delete", "remove":
		r.action = discardLetters
	case "reply":
		r.action, r.hasWords, which = answerLetter, len(which) > 1, which[:min(1, len(which))]
	default:
		which = args
	}
	if len(which) < len(args) && r.action != answerLetter && slices.Equal(which, []string{"all"}) {
		r.all = true
		return r
	}
	for word := range strings.FieldsSeq(strings.ReplaceAll(strings.Join(which, " "), ",", " ")) {
		n, err := strconv.Atoi(strings.Trim(word, "#.:"))
		if err != nil {
			return request{garbled: len(which) < len(args)}
		}
		r.numbers = append(r.numbers, n)
	}
	return r
}

// onlyLooks reports whether the request sends nothing to anyone.
func (r request) onlyLooks() bool { return r.action != noAction && r.action != answerLetter }

// complete reports whether the request has all that its action needs.
func (r request) complete() bool {
	switch {
	case r.action == noAction, slices.ContainsFunc(r.numbers, func(n int) bool { return n < 1 }):
		return false
	case r.action == answerLetter:
		return len(r.numbers) == 1 && r.hasWords
	default:
		return r.action != discardLetters || r.all || len(r.numbers) > 0
	}
}

// pick is the letters that a complete request names, each once, by the numbers that they had when it was typed.
func (r request) pick(letters []row) ([]row, error) {
	if r.all {
		return letters, nil
	}
	var picked []row
	for _, n := range slices.Compact(slices.Sorted(slices.Values(r.numbers))) {
		if n > len(letters) {
			return nil, ext.Refuse("Give a number from 1 to %d.", len(letters))
		}
		picked = append(picked, letters[n-1])
	}
	return picked, nil
}
