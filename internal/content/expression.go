package content

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"strings"

	"cragwood/internal/base/dice"
	"cragwood/internal/base/formula"
	"cragwood/internal/base/text"
	"cragwood/internal/content/structtag"
	"cragwood/internal/model/def"
)

// This file reads expressions: as conditions, as amounts, and inside text.

func (d *decoder) expression(source string, n *node) (formula.Expression, error) {
	d.effort += len(source)
	if text.Plain(source) != source {
		return formula.Expression{}, errors.New("colour goes round an expression, and cannot be inside one")
	}
	straight := strings.NewReplacer("“", `"`, "”", `"`, "‘", "'", "’", "'").Replace(oneLine(source))
	e, err := formula.CompileExpression(straight, d.resolver(n), d.addedFacts(n)...)
	for _, c := range e.Comparisons() {
		if c.Fact == formula.Choice {
			d.answers = append(d.answers, mention[formula.Comparison]{c, n.position()})
		}
	}
	return e, err
}

// numberLike matches what was meant as a plain number, rightly written or not: 1500, 1,500 or 15 coins.
var numberLike = regexp.MustCompile(`^[-+]?[\d.][\d.,_]*([eE][-+]?\d+)?[ a-zA-Z]*$`)

// amount reads a whole number, dice, or an expression.
func (d *decoder) amount(source string, f *structtag.Field, n *node) (formula.Expression, error) {
	if numberLike.MatchString(source) {
		var number int
		err := parseNumber(reflect.ValueOf(&number).Elem(), f, source)
		return formula.Constant(number), err
	}
	if new(dice.Dice).UnmarshalText([]byte(source)) == nil {
		source = fmt.Sprintf("roll(%q)", source)
	}
	return d.expression(source, n)
}

// message checks a template, and compiles its expressions if it may have any.
func (d *decoder) message(t text.Template, f *structtag.Field, n *node) (_ text.Template, err error) {
	if !f.Values {
		// The engine's own words are filled in before the rest is checked.
		unfilled := t
		for n := range f.Words {
			unfilled = text.Template(strings.ReplaceAll(string(unfilled), fmt.Sprintf("{%d}", n+1), ""))
		}
		return t, unfilled.Check()
	}
	compiled := t.Replace(func(field string) string {
		e, invalid := d.expression(field, n)
		switch {
		case invalid != nil && !strings.ContainsAny(field, "($"):
			err = cmp.Or(err, text.Template("{"+field+"}").Check())
		case invalid != nil:
			err = cmp.Or(err, fmt.Errorf("in {%s}: %w", text.Plain(field), invalid))
		case len(e.Queries()) == 0:
			err = cmp.Or(err, text.Template("{"+field+"}").Check())
		}
		return def.Placeholder(e)
	})
	return compiled, err
}

// flagInProse matches an expression in a description. It must begin with a flag or the time, since other braces there are plain text.
var flagInProse = regexp.MustCompile(`\{(flag|world|own|room|during|clock|hour|minute|period|day|today|weekday|month|season|year)\([^{}]*\}`)

// describe compiles the expressions in a description, if it may have any.
func (d *decoder) describe(prose string, f *structtag.Field, n *node) (_ string, err error) {
	if !f.Values || !strings.Contains(prose, "{") {
		return prose, nil
	}
	compiled := flagInProse.ReplaceAllStringFunc(prose, func(found string) string {
		e, invalid := d.expression(found[1:len(found)-1], n)
		if invalid != nil {
			err = cmp.Or(err, fmt.Errorf("in %s: %w", text.Plain(found), invalid))
		}
		return "{" + def.Placeholder(e) + "}"
	})
	return compiled, err
}

// resolver checks the names in an expression that was written in n.
func (d *decoder) resolver(n *node) formula.Resolver {
	return func(q formula.Query) (string, error) {
		var kind *structtag.Shape
		switch q.Fact {
		case formula.Added:
			return d.factArgument(q, n)
		case formula.Skill:
			return d.sheetEntry(structtag.Of[def.SkillID](), q.Name)
		case formula.Stat:
			return d.sheetEntry(structtag.Of[def.StatID](), q.Name)
		case formula.Roll:
			var d dice.Dice
			err := d.UnmarshalText([]byte(q.Name))
			return d.String(), err
		case formula.Slot:
			return d.sheetEntry(structtag.Of[def.Slot](), q.Name)
		case formula.During:
			d.times = append(d.times, mention[string]{fold(q.Name), n.position()})
			return fold(q.Name), nil
		case formula.Exit, formula.Closed:
			var way def.Way
			err := way.UnmarshalText([]byte(q.Name))
			d.mentionWay(way, n)
			return string(way), err
		case formula.Choice:
			kind = structtag.Of[def.QuestionID]()
		case formula.Class:
			kind = structtag.Of[def.ClassID]()
		case formula.Knows:
			kind = structtag.Of[def.TechniqueID]()
		case formula.Under:
			kind = structtag.Of[def.EffectID]()
		default:
			kind = shapeOfID(def.KindOfFact(q.Fact))
		}
		if kind == nil {
			return "", fmt.Errorf("the loader has no case for what %s names", q.Fact)
		}
		return d.resolve(kind, q.Name, n)
	}
}

func shapeOfID(kind def.IDKind) *structtag.Shape {
	switch kind {
	case def.RoomKind:
		return structtag.Of[def.RoomID]()
	case def.NPCKind:
		return structtag.Of[def.NPCID]()
	case def.ItemKind:
		return structtag.Of[def.ItemID]()
	case def.QuestKind:
		return structtag.Of[def.QuestID]()
	case def.FlagKind:
		return structtag.Of[def.FlagID]()
	default:
		return nil
	}
}
