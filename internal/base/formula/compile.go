package formula

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/file"
	"github.com/expr-lang/expr/parser"

	"cragwood/internal/base/text"
)

const maxSourceLength = 1000

// compiler turns expr's syntax tree into nodes, refusing all that it does not know.
type compiler struct {
	vars []string
	// used lists the names of sheet that have been met. Their values follow those of vars.
	sheet Sheet
	used  []string
	// resolve is set for expressions, which ask for facts in place of variables.
	resolve Resolver
	added   []string
	// canonical is set for what Expression.Code wrote.
	canonical bool
}

func (c *compiler) parse(source string) (*node, error) {
	if len(source) > maxSourceLength {
		return nil, fmt.Errorf("a formula can have at most %d characters", maxSourceLength)
	}
	tree, err := parser.Parse(parenthesizeNots(source))
	if syntax, ok := errors.AsType[*file.Error](err); ok {
		if strings.Contains(syntax.Message, `Operator("=")`) {
			syntax.Message = "write == to compare"
		}
		return nil, fmt.Errorf("cannot read %q: %s", source, syntax.Message)
	} else if err != nil {
		return nil, fmt.Errorf("cannot read %q: %w", source, err)
	}
	return c.compile(tree.Node)
}

func (c *compiler) compile(n ast.Node) (*node, error) {
	switch n := n.(type) {
	case *ast.IntegerNode:
		return number(float64(n.Value)), nil
	case *ast.FloatNode:
		return number(n.Value), nil
	case *ast.BoolNode:
		return number(Truth(n.Value)), nil
	case *ast.IdentifierNode:
		return c.name(n.Value)
	case *ast.UnaryNode:
		if n.Operator == "-" || n.Operator == "+" {
			return c.operation(n.Operator, &ast.IntegerNode{}, n.Node)
		}
		return c.operation("not", n.Node)
	case *ast.BinaryNode:
		if n.Operator == "in" && c.resolve != nil {
			return c.among(n.Left, n.Right)
		}
		return c.operation(n.Operator, n.Left, n.Right)
	case *ast.ConditionalNode:
		return c.operation("?", n.Cond, n.Exp1, n.Exp2)
	case *ast.BuiltinNode:
		return c.call(n.Name, n.Arguments)
	case *ast.CallNode:
		return c.call(n.Callee.String(), n.Arguments)
	case *ast.StringNode:
		if c.resolve != nil {
			return &node{op: opText, text: text.Clean(n.Value)}, nil
		}
	case *ast.MemberNode:
		if c.resolve != nil && n.Node.String() == "self" {
			return c.fact(n.String(), nil)
		}
	}
	return nil, fmt.Errorf("%s is not allowed here: use numbers, names, arithmetic and comparisons", n)
}

// among compiles `$colour in ["red", "blue"]`.
func (c *compiler) among(value, options ast.Node) (*node, error) {
	list, ok := options.(*ast.ArrayNode)
	if !ok {
		return nil, errors.New(`"in" takes a list, as in $colour in ["red", "blue"]`)
	}
	all := make([]*node, 1+len(list.Nodes))
	for i, n := range append([]ast.Node{value}, list.Nodes...) {
		var err error
		if all[i], err = c.compile(n); err != nil {
			return nil, err
		}
	}
	return &node{op: opIn, a: all[0], list: all[1:]}, nil
}

// random compiles random(n), a whole number from 1 to n.
func (c *compiler) random(args []ast.Node) (*node, error) {
	if len(args) != 1 {
		return nil, errors.New("random takes one number, as in random(6)")
	}
	most, err := c.compile(args[0])
	return &node{op: opAdd, a: number(1), b: &node{op: opFloor, a: &node{op: opMultiply, a: ask(Query{Fact: Luck}), b: most}}}, err
}

func (c *compiler) name(name string) (*node, error) {
	if slices.Contains(c.added, name) {
		return c.addedFact(name, nil)
	} else if c.resolve != nil {
		return c.fact(name, nil)
	}
	if i := slices.Index(c.vars, name); i >= 0 {
		return &node{op: opVariable, index: i}, nil
	}
	if _, ok := c.sheet[name]; ok {
		if !slices.Contains(c.used, name) {
			c.used = append(c.used, name)
		}
		return &node{op: opVariable, index: len(c.vars) + slices.Index(c.used, name)}, nil
	}
	hint := cmp.Or(text.DidYouMean(name, c.vars), text.DidYouMean(name, slices.Sorted(maps.Keys(c.sheet))))
	if hint == "" {
		hint = "; this formula can use " + strings.Join(c.vars, ", ")
		if c.sheet != nil {
			hint += ", and any skill or stat"
		}
	}
	return nil, fmt.Errorf("unknown name %q%s", name, hint)
}

func (c *compiler) call(name string, args []ast.Node) (*node, error) {
	if slices.Contains(c.added, name) {
		return c.addedFact(name, args)
	}
	switch name {
	case "min", "max":
		if len(args) != 2 {
			return nil, fmt.Errorf("%s takes two numbers", name)
		}
	case "abs", "floor", "ceil":
		if len(args) != 1 {
			return nil, fmt.Errorf("%s takes one number", name)
		}
	default:
		return c.expressionCall(name, args)
	}
	return c.operation(name, args...)
}

// expressionCall compiles the calls that an expression has, and a formula does not.
func (c *compiler) expressionCall(name string, args []ast.Node) (*node, error) {
	switch {
	case c.resolve == nil:
		return nil, fmt.Errorf("unknown function %q; there are min, max, abs, floor and ceil", name)
	case name == "random":
		return c.random(args)
	case name != "word":
		return c.fact(name, args)
	case len(args) != 2:
		return nil, errors.New("word takes a text and a number, as in word($words, 1)")
	default:
		return c.operation(name, args...)
	}
}

func (c *compiler) operation(symbol string, operands ...ast.Node) (*node, error) {
	var compiled [3]*node
	for i, operand := range operands {
		var err error
		if compiled[i], err = c.compile(operand); err != nil {
			return nil, err
		}
	}
	a, b := compiled[0], compiled[1]
	for op, plain := range symbols() {
		if symbol == plain && (op != opContains || c.resolve != nil) {
			return &node{op: op, a: a, b: b}, nil
		}
	}
	switch symbol {
	case "**":
		return &node{op: opPower, a: a, b: b}, nil
	case ">":
		return &node{op: opLess, a: b, b: a}, nil
	case ">=":
		return &node{op: opLessOrEqual, a: b, b: a}, nil
	case "!=":
		return not(&node{op: opEqual, a: a, b: b}), nil
	case "not":
		return not(a), nil
	case "and", "&&":
		return choose(a, not(not(b)), number(0)), nil
	case "or", "||":
		return choose(a, number(1), not(not(b))), nil
	case "?":
		return choose(a, b, compiled[2]), nil
	default:
		return nil, fmt.Errorf("the operator %q is not allowed here", symbol)
	}
}
