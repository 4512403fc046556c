package dg

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"cragwood/internal/base/lists"
	"cragwood/internal/tools/importer/diku"
	"cragwood/internal/tools/importer/match"
)

// evaluate works an expression out as the interpreter does: it splits at the first
// of the loosest operator, so that a - b - c is a - (b - c), and pastes in variables last.
func (r *run) evaluate(line string) string {
	line = strings.TrimSpace(line)
	if !r.spend() {
		return ""
	}
	starts := tokenStarts(line)
	for _, op := range []string{"||", "&&", "==", "!=", "<=", ">=", "<", ">", "/=", "-", "+", "/", "*", "!"} {
		for _, at := range starts {
			if strings.HasPrefix(line[at:], op) {
				return r.apply(op, line[:at], line[at+len(op):])
			}
		}
	}
	if strings.HasPrefix(line, "(") {
		return r.evaluate(strings.TrimSuffix(line[1:closing(line)], ")"))
	}
	return strings.TrimSpace(r.substitute(line))
}

// tokenStarts lists where an operator could be: outside brackets and quotes.
func tokenStarts(line string) (starts []int) {
	for at := 0; at < len(line); {
		starts = append(starts, at)
		if line[at] == '(' || line[at] == '"' {
			at += closing(line[at:])
		} else {
			at++
		}
	}
	return starts
}

// closing is the length of the bracket or the quotation that s begins with. One that is left open takes all of s.
func closing(s string) int {
	if s[0] == '"' {
		if end := strings.IndexByte(s[1:], '"'); end >= 0 {
			return end + len(`""`)
		}
		return len(s)
	}
	depth := 0
	for i, c := range s {
		switch c {
		case '(':
			depth++
		case ')':
			depth--
		}
		if depth == 0 {
			return i + 1
		}
	}
	return len(s)
}

func (r *run) apply(op, left, right string) string {
	switch op {
	case "!":
		return r.not(r.truth(r.evaluate(right)))
	case "||", "&&":
		// What is never asked need not be translatable.
		a := r.truth(r.evaluate(left))
		if a == map[string]string{"||": "1", "&&": "0"}[op] {
			return a
		}
		return r.logic(op, a, r.truth(r.evaluate(right)))
	case "/=":
		return r.contains(r.evaluate(left), r.evaluate(right))
	case "+", "-", "*", "/":
		return r.arithmetic(op, r.evaluate(left), r.evaluate(right))
	default:
		return r.compare(op, r.evaluate(left), r.evaluate(right))
	}
}

func digit(b bool) string {
	if b {
		return "1"
	}
	return "0"
}

func (r *run) not(truth string) string {
	t, ok := r.single(truth)
	if !ok {
		return digit(truth == "0")
	}
	if inner, negated := strings.CutPrefix(t.source, "not "); negated && t.level == notLevel {
		return r.test(atomLevel, "%s", inner)
	}
	for _, pair := range [][2]string{{" == ", " != "}, {" != ", " == "}} {
		if t.level == compareLevel && strings.Count(t.source, pair[0]) == 1 && !strings.ContainsAny(t.source, "<>") && !strings.Contains(t.source, pair[1]) && !strings.Contains(t.source, " contains ") {
			return r.test(compareLevel, "%s", strings.Replace(t.source, pair[0], pair[1], 1))
		}
	}
	return r.test(notLevel, "not %s", r.expression(truth, atomLevel))
}

// logic joins two truths.
func (r *run) logic(op, a, b string) string {
	decisive, word, level := "1", "or", orLevel
	if op == "&&" {
		decisive, word, level = "0", "and", andLevel
	}
	switch {
	case a == decisive || b == decisive:
		return decisive
	case isConstant(a):
		return b
	case isConstant(b):
		return a
	}
	left, right := r.expression(a, level), r.expression(b, level)
	if slices.Contains(strings.Split(left, " "+word+" "), right) {
		return a
	}
	return r.test(level, "%s %s %s", left, word, right)
}

// contains is false for an empty part, as in the interpreter.
func (r *run) contains(whole, part string) string {
	if isConstant(whole) && isConstant(part) {
		return digit(part != "" && strings.Contains(strings.ToLower(diku.Plain(whole)), strings.ToLower(diku.Plain(part))))
	}
	if whole == "" || part == "" {
		return "0"
	}
	// A sign pasted before each word, and before what was typed, is the idiom for an abbreviation.
	if sign, typed := part[:1], part[1:]; isConstant(whole) && !isWord(sign) && strings.HasPrefix(whole, sign) && r.kindOf(typed) == computed {
		return r.test(compareLevel, "%s contains %s", r.quoted(strings.ReplaceAll(whole, sign, "")), r.quoted(typed))
	}
	holds := r.test(compareLevel, "%s contains %s", r.quoted(whole), r.quoted(part))
	if isConstant(part) {
		return holds
	}
	return r.logic("&&", r.truth(part), holds)
}

func (r *run) quoted(value string) string {
	if isConstant(value) {
		return strconv.Quote(strings.TrimSpace(diku.Plain(value)))
	}
	return r.expression(value, sumLevel)
}

func (r *run) compare(op, a, b string) string {
	if isConstant(a) && isConstant(b) {
		return digit(holds(op, a, b))
	}
	if isConstant(a) {
		mirrored := map[string]string{"<": ">", ">": "<", "<=": ">=", ">=": "<="}[op]
		return r.compare(cmp.Or(mirrored, op), b, a)
	}
	t, _ := r.single(a)
	if t.kind != computed && t.kind != wording {
		return r.identify(op, t, b)
	}
	if isConstant(b) && len(t.choices) > 0 && t.unit != levelUnit {
		answers := lists.Map(t.choices, func(choice string) bool { return holds(op, choice, b) })
		if !slices.Contains(answers, !answers[0]) {
			return digit(answers[0])
		}
	}
	if t.unit == levelUnit && t.source == levelSource && isNumber(b) {
		return r.compareLevel(op, atoi(b))
	}
	return r.test(compareLevel, "%s %s %s", r.expression(a, sumLevel), op, r.expression(inUnit(t.unit, b), sumLevel))
}

// holds compares numbers as numbers, and all else as text.
func holds(op, a, b string) bool {
	a, b = strings.TrimSpace(diku.Plain(a)), strings.TrimSpace(diku.Plain(b))
	order := strings.Compare(strings.ToLower(a), strings.ToLower(b))
	if isNumber(a) && isNumber(b) {
		order = cmp.Compare(atoi(a), atoi(b))
	} else if op == ">=" {
		op = "<=" // as the interpreter has it
	}
	return map[string]bool{"==": order == 0, "!=": order != 0, "<": order < 0, "<=": order <= 0, ">": order > 0, ">=": order >= 0}[op]
}

// identify compares a creature, a room or the like, which can only be the same as something or not.
func (r *run) identify(op string, t term, other string) string {
	var same string
	switch u, isOne := r.single(other); {
	case t.kind == crowd && op == ">" && other == "0":
		return r.fact("players")
	case op != "==" && op != "!=":
		r.fail("it orders what has no number here")
	case isOne && (t.kind == player || t.kind == owner) && (u.kind == player || u.kind == owner):
		same = digit(t.kind == u.kind)
	case isOne && t.kind == u.kind && (t.kind == room || t.kind == roomNumber):
		same = r.test(compareLevel, "%s == %s", r.placeOf(t), r.placeOf(u))
	case t.kind == roomNumber:
		same = "0"
		if there := r.world.Rooms.Get(r.vnum(other, "a room")); there != nil {
			same = r.fact("%sat(%q)", subject(t.about), r.names.Room(there))
		}
	case t.kind == itemNumber && t.where == withPlayer:
		same = anyOf(r, "wearing", " or ", r.itemIDs(r.vnum(other, "an object")))
	case t.kind == itemNumber:
		same = "0"
		r.askedFor(r.vnum(other, "an object"))
	case t.kind == class:
		same = anyOf(r, "class", " or ", match.Classes(r.constant(other, "a class"), r.rules))
	case t.kind == sex:
		tests := map[string]string{"male": `pronoun == "he"`, "female": `pronoun == "she"`, "neutral": `pronoun in ["they", "it"]`}
		same = "0"
		if test := tests[strings.ToLower(r.constant(other, "a sex"))]; test != "" {
			same = r.test(compareLevel, "%s", test)
		}
	default:
		r.fail("it compares creatures or objects")
	}
	if op == "!=" {
		return r.not(same)
	}
	return same
}

// subject is what goes before a fact about a creature.
func subject(who termKind) string { return map[termKind]string{owner: "self."}[who] }

func (r *run) placeOf(t term) string {
	if t.room != nil {
		return strconv.Quote(string(r.names.Room(t.room)))
	}
	return subject(t.about) + "where"
}

// inUnit scales a number that is compared with a measure, or added to one.
func inUnit(u unit, value string) string {
	scale := map[unit]func(int) int{coinUnit: match.Sum, healthUnit: match.Wound, allHealthUnit: match.Wound, attributeUnit: match.Attribute}[u]
	if u == sideUnit && strings.EqualFold(value, "none") {
		return "0"
	}
	if scale == nil || !isNumber(value) {
		return value
	}
	return strconv.Itoa(scale(atoi(value)))
}

func calculate(op string, a, b int) string {
	result := map[string]int{"+": a + b, "-": a - b, "*": a * b}[op]
	if op == "/" && b != 0 {
		result = a / b
	}
	return strconv.Itoa(int(int32(result))) //nolint:gosec // it overflows in C too
}

func (r *run) arithmetic(op, a, b string) string {
	if isConstant(a) && isConstant(b) {
		return calculate(op, atoi(a), atoi(b))
	}
	s, _ := r.single(a)
	t, _ := r.single(b)
	result := term{level: productLevel, unit: max(s.unit, t.unit)}
	result.unit = map[unit]unit{coinUnit: coinUnit, healthUnit: healthUnit, allHealthUnit: healthUnit}[result.unit]
	if s.unit == attributeUnit || t.unit == attributeUnit {
		r.fail("it computes with an attribute")
	}
	operand := func(value string, level int) string {
		if isConstant(value) {
			value = strconv.Itoa(atoi(value))
		}
		if result.level == sumLevel {
			value = inUnit(result.unit, value)
		}
		return r.expression(value, level)
	}
	if op == "+" || op == "-" {
		result.level = sumLevel
	}
	result.source = fmt.Sprintf("%s %s %s", operand(a, result.level), op, operand(b, result.level+1))
	if op == "/" {
		result.source, result.level = "floor("+result.source+")", atomLevel
	}
	if isConstant(b) {
		result.choices = lists.Map(s.choices, func(choice string) string { return calculate(op, atoi(choice), atoi(b)) })
	} else if isConstant(a) {
		result.choices = lists.Map(t.choices, func(choice string) string { return calculate(op, atoi(a), atoi(choice)) })
	}
	result.choices = distinct(result.choices)
	return r.add(result)
}

func distinct(values []string) (once []string) {
	for _, v := range values {
		if !slices.Contains(once, v) {
			once = append(once, v)
		}
	}
	return once
}

func isWord(s string) bool {
	return s != "" && !strings.ContainsFunc(s, func(c rune) bool { return !unicode.IsLetter(c) && !unicode.IsDigit(c) })
}
