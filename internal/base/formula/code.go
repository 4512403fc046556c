package formula

import (
	"encoding/json"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/expr-lang/expr/parser"

	"cragwood/internal/base/lists"
)

// This file writes an expression down in a form that means the same in any area and any later
// release, since a trigger that waits is saved with its expressions.

// Code is e with every id in full and every operation in brackets. It has no braces or backticks, so it can stand in a message.
func (e Expression) Code() string {
	if e.root == nil {
		return "0"
	}
	return e.root.code()
}

// FromCode reads what Code wrote.
func FromCode(code string) (Expression, error) {
	tree, err := parser.Parse(code)
	if err != nil {
		return Expression{}, fmt.Errorf("cannot read %q: %w", code, err)
	}
	root, err := (&compiler{canonical: true, resolve: func(q Query) (string, error) { return q.Name, nil }}).compile(tree.Node)
	return Expression{source: code, root: root}, err
}

func (n *node) code() string {
	switch n.op {
	case opNumber:
		digits := strconv.FormatFloat(n.number, 'f', -1, 64)
		if math.Abs(n.number) > MaxNumber {
			digits = strconv.FormatFloat(n.number, 'e', -1, 64) // or it could be too large for an int
		}
		return digits
	case opText:
		return quote(n.text)
	case opFact:
		return n.query.Code()
	case opChoose:
		return "(" + n.a.code() + " ? " + n.b.code() + " : " + n.c.code() + ")"
	case opIn:
		return "(" + n.a.code() + " in [" + strings.Join(lists.Map(n.list, (*node).code), ", ") + "])"
	case opAbs, opFloor, opCeil:
		return symbols()[n.op] + "(" + n.a.code() + ")"
	case opMin, opMax, opWord:
		return symbols()[n.op] + "(" + n.a.code() + ", " + n.b.code() + ")"
	default:
		return "(" + n.a.code() + " " + symbols()[n.op] + " " + n.b.code() + ")"
	}
}

// Code is q as an expression would ask it, with its ids in full.
func (q Query) Code() string {
	var args []string
	switch {
	case q.Fact == Local:
		return "$" + q.Name
	case q.Fact == Added:
		args = []string{quote(q.Term), quote(q.Name)}
	case q.Fact == Chance:
		args = []string{number(q.Percent).code()}
	case q.Fact.takesName():
		args = []string{quote(q.Name)}
	}
	if q.Room != "" {
		args = append(args, quote(q.Room))
	}
	call := string(q.Fact) + "(" + strings.Join(args, ", ") + ")"
	if q.Self {
		return "self." + call
	}
	return call
}

func quote(s string) string {
	return strings.NewReplacer("{", `\u007b`, "}", `\u007d`, "`", `\u0060`).Replace(strconv.Quote(s))
}

// storedExpression is the JSON of an expression that is more than a number.
type storedExpression struct {
	Source string `json:"source"`
	Code   string `json:"code"`
}

// MarshalJSON writes a constant as a plain number.
func (e Expression) MarshalJSON() ([]byte, error) {
	if n, ok := e.Constant(); ok {
		return json.Marshal(n)
	}
	return json.Marshal(storedExpression{e.source, e.Code()})
}

// UnmarshalJSON reads what MarshalJSON wrote.
func (e *Expression) UnmarshalJSON(data []byte) error {
	var n int
	if json.Unmarshal(data, &n) == nil {
		*e = Constant(n)
		return nil
	}
	var stored storedExpression
	if err := json.Unmarshal(data, &stored); err != nil {
		return err
	}
	read, err := FromCode(stored.Code)
	*e = Expression{source: stored.Source, root: read.root}
	return err
}

// Renamed is e with the names that now gives for its queries. A query's room is asked for as the fact At.
func (e Expression) Renamed(now func(Query) string) (_ Expression, changed bool) {
	e.root.each(func(n *node) {
		q := n.query
		changed = changed || n.op == opFact && (now(q) != q.Name || now(Query{Fact: At, Name: q.Room}) != q.Room)
	})
	if !changed {
		return e, false
	}
	copied, _ := FromCode(e.Code()) // Code wrote it
	copied.root.each(func(n *node) {
		n.query.Name, n.query.Room = now(n.query), now(Query{Fact: At, Name: n.query.Room})
	})
	return Expression{source: e.source, root: copied.root}, true
}
