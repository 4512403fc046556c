package formula

// Progress is how near the condition is to holding. For `x >= 10` it is x out of 10, for
// terms joined by "and" it is how many hold, and for anything else it is 0 or 1 out of 1.
func (c Condition) Progress(facts Facts) (have, need int) {
	if c.root == nil {
		return 1, 1
	}
	if n := c.root; n.op == opLessOrEqual && n.a.op == opNumber && n.a.number >= 1 {
		need = int(opCeil.apply(n.a.number, 0))
		return max(0, min(n.b.value(facts).Int(), need)), need
	}
	for n := c.root; n != nil; need++ {
		term := n
		if n.isAnd() {
			term, n = n.b, n.a
		} else {
			n = nil
		}
		have += int(Truth(term.value(facts).True()))
	}
	return have, need
}

// isAnd tells what "and" compiles to from "not", whose b is a number too.
func (n *node) isAnd() bool {
	return n.op == opChoose && n.b.op == opChoose && n.c.op == opNumber && n.c.number == 0
}
