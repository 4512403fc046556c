package formula

import "math"

type operator uint8

const (
	opNumber operator = iota
	opVariable
	opText
	opFact
	opAdd
	opSubtract
	opMultiply
	opDivide
	opModulo
	opPower
	opMin
	opMax
	opAbs
	opFloor
	opCeil
	opLess
	opLessOrEqual
	opEqual
	opContains
	opIn
	opWord
	opChoose
)

// symbols has the operators that are written in one way, and compile to one node.
func symbols() map[operator]string {
	return map[operator]string{
		opAdd: "+", opSubtract: "-", opMultiply: "*", opDivide: "/", opModulo: "%", opPower: "^",
		opMin: "min", opMax: "max", opAbs: "abs", opFloor: "floor", opCeil: "ceil",
		opLess: "<", opLessOrEqual: "<=", opEqual: "==", opContains: "contains", opWord: "word",
	}
}

// node is one operation. Truth is 1 and falsehood 0, so that logic is all opChoose.
type node struct {
	op      operator
	number  float64
	index   int
	query   Query
	text    string
	a, b, c *node
	// list is what opIn looks among.
	list []*node
}

func number(v float64) *node { return &node{op: opNumber, number: v} }

func choose(test, yes, no *node) *node { return &node{op: opChoose, a: test, b: yes, c: no} }

func not(n *node) *node { return choose(n, number(0), number(1)) }

func (n *node) eval(values []float64) float64 {
	switch n.op {
	case opNumber:
		return n.number
	case opVariable:
		return values[n.index]
	case opChoose:
		if n.a.eval(values) != 0 {
			return n.b.eval(values)
		}
		return n.c.eval(values)
	case opAbs, opFloor, opCeil:
		return n.op.apply(n.a.eval(values), 0)
	default:
		return n.op.apply(n.a.eval(values), n.b.eval(values))
	}
}

func (op operator) apply(a, b float64) float64 {
	switch op {
	case opAdd:
		return a + b
	case opSubtract:
		return a - b
	case opMultiply:
		return a * b
	case opDivide:
		return a / b
	case opModulo:
		return a - b*math.Floor(a/b)
	case opPower:
		return math.Pow(a, b)
	case opMin:
		return min(a, b)
	case opMax:
		return max(a, b)
	case opAbs:
		return math.Abs(a)
	case opFloor:
		return math.Floor(a)
	case opCeil:
		return math.Ceil(a)
	case opLess:
		return Truth(a < b)
	case opLessOrEqual:
		return Truth(a <= b)
	default:
		return Truth(a == b)
	}
}

// Truth is 1 for true and 0 for false.
func Truth(b bool) float64 {
	if b {
		return 1
	}
	return 0
}
