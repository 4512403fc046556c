package formula

import (
	"slices"
	"strconv"
	"strings"
)

// Facts answers an expression's queries.
type Facts func(Query) Value

// Ranges gives the least and the most that the answer to a query can be. Either may be infinite, and both are for what may be text.
type Ranges func(Query) (low, high float64)

// Expression works out a Value from facts about the game. The zero Expression is 0.
type Expression struct {
	source string
	root   *node
}

// CompileExpression reads source, such as `health / 2` or `has("key") and not done("cellar")`.
// The added names are facts too, in place of any fact or function that has the same name.
func CompileExpression(source string, resolve Resolver, added ...string) (Expression, error) {
	root, err := (&compiler{resolve: resolve, added: added}).parse(source)
	if err != nil {
		return Expression{}, err
	}
	if _, err := root.bounds(nil, nil); err != nil {
		return Expression{}, err
	}
	return Expression{source: source, root: root}, nil
}

// Constant is the expression for a number.
func Constant(n int) Expression {
	if n == 0 {
		return Expression{}
	}
	return Expression{source: strconv.Itoa(n), root: number(float64(n))}
}

// IsZero reports whether e was left out, or is a plain 0.
func (e Expression) IsZero() bool { return e.root == nil }

// Constant is e's number, if it is nothing more than that.
func (e Expression) Constant() (n int, ok bool) {
	if e.root == nil {
		return 0, true
	}
	if n = int(e.root.number); e.root.op == opNumber && n != 0 && e.source == strconv.Itoa(n) {
		return n, true
	}
	return 0, false
}

// Value works e out.
func (e Expression) Value(facts Facts) Value {
	if e.root == nil {
		return Value{}
	}
	return e.root.value(facts)
}

// Range is the least and the most that e can be, with its facts within their ranges.
func (e Expression) Range(facts Ranges) (low, high float64) {
	if e.root == nil {
		return 0, 0
	}
	span, err := e.root.bounds(nil, facts)
	if err != nil {
		return -huge, huge
	}
	return span.low, span.high
}

// Queries lists all that e can ask.
func (e Expression) Queries() (all []Query) {
	e.root.each(func(n *node) {
		if n.op == opFact {
			all = append(all, n.query)
		}
	})
	return all
}

// Comparison is a fact that an expression compares with a text that it spells out.
type Comparison struct {
	Query
	Text string
}

// Comparisons lists those of e, so that a text which a fact can never be is found before play.
func (e Expression) Comparisons() (all []Comparison) {
	compare := func(fact, literal *node) {
		if fact.op == opFact && literal.op == opText {
			all = append(all, Comparison{fact.query, literal.text})
		}
	}
	e.root.each(func(n *node) {
		if n.op == opEqual {
			compare(n.a, n.b)
			compare(n.b, n.a)
		}
		for _, option := range n.list {
			compare(n.a, option)
		}
	})
	return all
}

// String is e as it was written.
func (e Expression) String() string { return e.source }

// Condition is an Expression that is used as a test. The zero Condition always holds.
type Condition struct{ Expression }

// CompileCondition is CompileExpression for a test.
func CompileCondition(source string, resolve Resolver, added ...string) (Condition, error) {
	e, err := CompileExpression(source, resolve, added...)
	return Condition{e}, err
}

// Holds reports whether the condition is true of facts.
func (c Condition) Holds(facts Facts) bool { return c.root == nil || c.Value(facts).True() }

// MayHold is false only if no facts within their ranges make the condition true.
func (c Condition) MayHold(facts Ranges) bool {
	low, high := c.Range(facts)
	return c.root == nil || low != 0 || high != 0
}

// value is eval for an expression, whose parts may be text.
func (n *node) value(facts Facts) Value {
	switch n.op {
	case opNumber:
		return Value{number: n.number}
	case opText:
		return TextValue(n.text)
	case opFact:
		return facts(n.query)
	case opChoose:
		if n.a.value(facts).True() {
			return n.b.value(facts)
		}
		return n.c.value(facts)
	case opEqual:
		return TruthValue(n.a.value(facts).equals(n.b.value(facts)))
	case opContains:
		return TruthValue(strings.Contains(strings.ToLower(n.a.value(facts).String()), strings.ToLower(n.b.value(facts).String())))
	case opWord:
		return n.a.value(facts).word(n.b.value(facts).Int())
	case opIn:
		v := n.a.value(facts)
		return TruthValue(slices.ContainsFunc(n.list, func(option *node) bool { return v.equals(option.value(facts)) }))
	case opAbs, opFloor, opCeil:
		return Value{number: n.op.apply(n.a.value(facts).number, 0)}
	default:
		return Value{number: n.op.apply(n.a.value(facts).number, n.b.value(facts).number)}
	}
}

func (n *node) each(visit func(*node)) {
	if n == nil {
		return
	}
	visit(n)
	n.a.each(visit)
	n.b.each(visit)
	n.c.each(visit)
	for _, operand := range n.list {
		operand.each(visit)
	}
}
