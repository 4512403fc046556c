// Package formula compiles the arithmetic in rule files and the expressions in
// area files. It takes expr's syntax but only its harmless part: numbers, text,
// operators and a few functions. So evaluating always ends and never fails.
package formula

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode"
)

// Formula is arithmetic over named variables.
type Formula struct {
	source string
	vars   []string
	root   *node
}

// Compile reads source. The list vars names its variables and the values that
// each can take, as in "skill=0..100,weight=0..,bonus". A formula that could
// divide by zero within those ranges is refused.
func Compile(source, vars string) (Formula, error) {
	var (
		names  []string
		ranges []interval
	)
	for spec := range strings.SplitSeq(vars, ",") {
		name, bounds, _ := strings.Cut(spec, "=")
		names, ranges = append(names, name), append(ranges, parseInterval(bounds))
	}
	root, err := (&compiler{vars: names}).parse(source)
	if err != nil {
		return Formula{}, err
	}
	if _, err := root.bounds(ranges, nil); err != nil {
		return Formula{}, err
	}
	return Formula{source: strings.TrimSpace(source), vars: names, root: root}, nil
}

// Eval works the formula out. The values are in the order of its variables.
func (f Formula) Eval(values ...float64) float64 {
	// The limit keeps an absurd result within what an int and a duration can hold.
	const limit = 1e9
	v := f.root.eval(values)
	if math.IsNaN(v) {
		return 0
	}
	return max(-limit, min(v, limit))
}

// Explain is the source with each variable's value after its name: "5 + dexterity 50 / 30".
func (f Formula) Explain(values ...float64) string {
	var out strings.Builder
	for rest := f.source; rest != ""; {
		end := strings.IndexFunc(rest, func(r rune) bool { return r != '_' && !unicode.IsLetter(r) })
		if end < 0 {
			end = len(rest)
		}
		word := rest[:max(end, 1)]
		rest = rest[len(word):]
		out.WriteString(strings.ReplaceAll(word, "_", " "))
		for i, name := range f.vars {
			if name == word {
				fmt.Fprint(&out, " ", Number(values[i]))
			}
		}
	}
	return out.String()
}

// Arity is how many values Eval takes.
func (f Formula) Arity() int { return len(f.vars) }

func (f Formula) String() string { return f.source }

// Number writes v with at most two decimals, and none that it does not need.
func Number(v float64) string {
	return strconv.FormatFloat(math.Round(v*100)/100+0, 'f', -1, 64)
}

// Round rounds half up. The epsilon keeps a sum that should be exactly a half from falling short.
func Round(v float64) int { return int(math.Floor(v + 0.5 + 1e-9)) }
