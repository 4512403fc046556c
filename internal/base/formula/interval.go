package formula

import (
	"errors"
	"math"
	"strconv"
	"strings"
)

var (
	errZeroDivisor = errors.New("this can divide by zero; keep the divisor away from 0, as in x / max(y, 1)")
	errBadPower    = errors.New("a power needs a whole number above 0 as its exponent, or else a base that stays above 0")
)

// interval holds every value that part of a formula can take.
type interval struct{ low, high float64 }

// huge stands for "no bound". Unlike infinity it can be multiplied by zero.
const huge = 1e18

// parseInterval reads "0..100". A bound that is left out is open.
func parseInterval(s string) interval {
	bound := func(digits string, open float64) float64 {
		if v, err := strconv.ParseFloat(digits, 64); err == nil {
			return v
		}
		return open
	}
	low, high, _ := strings.Cut(s, "..")
	return interval{bound(low, -huge), bound(high, huge)}
}

func (i interval) holdsZero() bool { return i.low <= 0 && i.high >= 0 }

// truth is the interval of a test that can go these ways.
func truth(mayFail, mayPass bool) interval { return interval{Truth(!mayFail), Truth(mayPass)} }

// bounds finds n's interval, and so proves that n is defined wherever its variables may be.
// With no facts, a fact can be anything.
func (n *node) bounds(vars []interval, facts Ranges) (interval, error) {
	var operands [3]interval
	for i, operand := range [...]*node{n.a, n.b, n.c} {
		if operand == nil {
			break
		}
		var err error
		if operands[i], err = operand.bounds(vars, facts); err != nil {
			return interval{}, err
		}
	}
	for _, option := range n.list {
		if _, err := option.bounds(vars, facts); err != nil {
			return interval{}, err
		}
	}
	a, b, c := operands[0], operands[1], operands[2]
	switch {
	case n.op == opNumber:
		return interval{n.number, n.number}, nil
	case n.op == opVariable:
		return vars[n.index], nil
	case n.op == opContains, n.op == opIn:
		return interval{0, 1}, nil
	case n.op == opText, n.op == opWord, n.op == opFact && facts == nil:
		return interval{-huge, huge}, nil
	case n.op == opFact:
		low, high := facts(n.query)
		return interval{max(low, -huge), min(high, huge)}, nil
	case n.op == opChoose && !a.holdsZero():
		return b, nil
	case n.op == opChoose && a == (interval{}):
		return c, nil
	case n.op == opChoose:
		return interval{min(b.low, c.low), max(b.high, c.high)}, nil
	case n.op == opLess:
		return truth(a.high >= b.low, a.low < b.high), nil
	case n.op == opLessOrEqual:
		return truth(a.high > b.low, a.low <= b.high), nil
	case n.op == opEqual:
		return truth(a != b || a.low != a.high, a.low <= b.high && b.low <= a.high), nil
	case n.op == opAbs && a.holdsZero():
		return interval{0, max(-a.low, a.high)}, nil
	case (n.op == opDivide || n.op == opModulo) && b.holdsZero():
		return interval{}, errZeroDivisor
	case n.op == opModulo:
		return interval{min(b.low, 0), max(b.high, 0)}, nil
	case n.op == opPower && b.low == b.high && b.low > 0 && b.low == math.Trunc(b.low):
		// A whole exponent allows any base, but an even power has its minimum at zero, between the corners.
		if math.Mod(b.low, 2) == 0 && a.holdsZero() {
			a = interval{0, max(-a.low, a.high)}
		}
	case n.op == opPower && (a.low < 0 || a.low == 0 && b.low < 0):
		return interval{}, errBadPower
	}
	// What is left is monotonic in each operand, so its extremes are at the corners.
	span := interval{math.Inf(1), math.Inf(-1)}
	for _, x := range [...]float64{a.low, a.high} {
		for _, y := range [...]float64{b.low, b.high} {
			v := max(-huge, min(n.op.apply(x, y), huge))
			span = interval{min(span.low, v), max(span.high, v)}
		}
	}
	return span, nil
}
