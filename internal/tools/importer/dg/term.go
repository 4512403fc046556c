package dg

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"cragwood/internal/base/formula"
	"cragwood/internal/base/lists"
	"cragwood/internal/model/def"
	"cragwood/internal/tools/importer/diku"
	"cragwood/internal/tools/importer/match"
)

// In DG every value is text, which is pasted into a line before the line is read.
// So it is here, with one private character standing for each thing that only play can tell: a term.

const firstTerm = '\U000f0000'

func isTerm(r rune) bool { return r >= firstTerm }

func isConstant(value string) bool { return !strings.ContainsFunc(value, isTerm) }

// termKind says which of a term's fields count.
type termKind int

const (
	computed   termKind = iota // an expression
	wording                    // a name or a pronoun, which reads best as a template's placeholder
	player                     // the trigger's player
	owner                      // the mob that has the script
	foe                        // whom the player is fighting
	item                       // an object of a known kind, or else the one that is handled
	room                       // a known room, or else where someone is
	roomNumber                 // the vnum of where someone is
	itemNumber                 // the vnum of what the player wears, or of a handled item that the script never asks for
	class                      // the player's
	sex                        // likewise
	anyone                     // someone in the room at random, not yet chosen
	crowd                      // those in the room whom a loop has yet to visit
	unknown                    // what cannot be used, for the reason in source
)

// Precedences of expressions, loosest first.
const (
	orLevel = iota
	andLevel
	notLevel
	compareLevel
	sumLevel
	productLevel
	atomLevel
)

// unit is a scale on which this game's numbers differ from the old ones.
type unit int

const (
	plainUnit unit = iota
	textUnit
	sideUnit // the way that someone came from, which is 0 where the interpreter has "none"
	levelUnit
	coinUnit
	healthUnit
	allHealthUnit // exactly the health that the player has left
	attributeUnit
)

// whereabouts is where an item term's object is.
type whereabouts int

const (
	itself whereabouts = iota // it has the script
	handled
	withPlayer
)

type term struct {
	kind termKind
	// source is an expression for the value or, for a creature or an item, for whether there is one.
	source string
	level  int
	unit   unit
	// choices has all that a computed term can be, if that is known.
	choices []string
	// sides is set for a value that is nothing but a random number up to it.
	sides int
	// template is a wording's, and about is the creature that it is of.
	template string
	about    termKind
	// turn tells one player from another, when a script changes whom it is about.
	turn   int
	room   *diku.Room
	object *diku.Object
	where  whereabouts
}

// add makes a value of a term.
func (r *run) add(t term) string {
	r.terms = append(r.terms, t)
	return string(firstTerm + rune(len(r.terms)-1)) //nolint:gosec // the budget keeps it small
}

func (r *run) fact(format string, args ...any) string {
	return r.add(term{source: fmt.Sprintf(format, args...), level: atomLevel})
}

func (r *run) test(level int, format string, args ...any) string {
	return r.add(term{source: fmt.Sprintf(format, args...), level: level, choices: []string{"0", "1"}})
}

func (r *run) measure(u unit, source string) string {
	return r.add(term{source: source, level: atomLevel, unit: u})
}

func (r *run) unusable(format string, args ...any) string {
	return r.add(term{kind: unknown, source: fmt.Sprintf(format, args...)})
}

// termAt is the term that a character stands for, if it can still be used.
func (r *run) termAt(c rune) term {
	t := r.terms[c-firstTerm]
	switch {
	case t.kind == unknown:
		r.fail("%s", t.source)
	case t.turn != 0 && t.turn != r.turn:
		r.fail("it is about two people at once")
	}
	return t
}

// single is the term that a value is, if it is nothing more.
func (r *run) single(value string) (_ term, ok bool) {
	value = strings.TrimSpace(value)
	if c, size := utf8.DecodeRuneInString(value); size == len(value) && isTerm(c) {
		return r.termAt(c), true
	}
	return term{}, false
}

// kindOf is the kind of term that a value is, with no check that it can be used. Any other value is unknown.
func (r *run) kindOf(value string) termKind {
	if runes := []rune(strings.TrimSpace(value)); len(runes) == 1 && isTerm(runes[0]) {
		return r.terms[runes[0]-firstTerm].kind
	}
	return unknown
}

// constant is a value that must be known now. If it can only be one of a few, the line is translated again for each.
func (r *run) constant(value, what string) string {
	for _, c := range value {
		if !isTerm(c) {
			continue
		}
		if t := r.termAt(c); t.kind == computed && len(t.choices) > 0 && r.err == nil {
			r.err, r.wanted = errUndecided, t
		}
		r.fail("%s is worked out in play", what)
		return ""
	}
	return strings.TrimSpace(diku.Plain(value))
}

var leadingNumber = regexp.MustCompile(`^\s*[-+]?\d{1,9}`)

// atoi is C's: whatever follows the digits is ignored.
func atoi(s string) int {
	n, _ := strconv.Atoi(strings.TrimSpace(leadingNumber.FindString(s)))
	return n
}

func isNumber(s string) bool { return s != "" && leadingNumber.FindString(s) == s }

func (r *run) vnum(value, what string) diku.Vnum {
	if s := r.constant(value, what); leadingNumber.MatchString(s) {
		return diku.Vnum(atoi(s))
	}
	return diku.None
}

// expression is a value as the source of an expression, in brackets unless it binds at least as tightly as level.
func (r *run) expression(value string, level int) string {
	t, ok := r.single(value)
	switch plain := strings.TrimSpace(diku.Plain(value)); {
	case isConstant(value) && isNumber(plain):
		return strconv.Itoa(atoi(plain))
	case isConstant(value):
		return strconv.Quote(plain)
	case !ok:
		return r.expression(r.constant(value, "a text"), level)
	case t.kind != computed && t.kind != wording || t.source == "":
		r.fail("it computes with a creature, an object or a room")
		return "0"
	case t.kind == computed && t.level < level:
		return "(" + t.source + ")"
	default:
		return t.source
	}
}

func (r *run) compile(source string) formula.Expression {
	e, err := match.Compile(source)
	if err != nil {
		r.fail("one of its expressions cannot be written here: %v", err)
	}
	return e
}

// truth is "0" or "1" for a value that is sure to be so, and otherwise a term for the test.
func (r *run) truth(value string) string {
	value = strings.TrimSpace(value)
	t, ok := r.single(value)
	switch first, _ := utf8.DecodeRuneInString(value); {
	case value == "", first == '0':
		return "0"
	case !isTerm(first):
		return "1"
	case !ok && r.termAt(first).kind == computed:
		return r.truth(r.constant(value, "a text"))
	case !ok:
		return "1"
	case t.kind == computed && t.unit == textUnit:
		return r.test(compareLevel, `%s != ""`, t.source)
	case t.kind == computed:
		return value
	case t.kind == anyone || t.kind == crowd:
		return r.fact("players")
	case t.kind == wording || t.source == "":
		return "1"
	default:
		return r.add(term{source: t.source, level: t.level})
	}
}

func (r *run) condition(truth string) formula.Condition {
	return formula.Condition{Expression: r.compile(r.expression(truth, orLevel))}
}

// anyOf asks one fact about several ids, such as those of a mob's variants.
func anyOf[ID ~string](r *run, fact, joint string, ids []ID, more ...def.RoomID) string {
	var parts []string
	for _, id := range ids {
		args := lists.Map(append([]string{string(id)}, lists.Strings(more)...), strconv.Quote)
		parts = append(parts, fact+"("+strings.Join(args, ", ")+")")
	}
	switch {
	case len(parts) == 0:
		return "0"
	case len(parts) == 1:
		return r.fact("%s", parts[0])
	case joint == " + ":
		return r.add(term{source: strings.Join(parts, joint), level: sumLevel})
	default:
		return r.test(orLevel, "%s", strings.Join(parts, joint))
	}
}
