// Package formula compiles the arithmetic in rule files and the expressions in
// area files. It takes expr's syntax but only its harmless part: numbers, text,
// operators and a few functions. So evaluating always ends and never fails.
package formula

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// Formula is arithmetic over named variables.
type Formula struct {
	source string
	vars   []string
	root   *node
	// sheet is nil unless the formula has Sheet names, or shows a name as another.
	sheet *sheetUse
}

// Compile reads source. The list vars names its variables and the values that
// each can take, as in "skill=0..100,weight=0..,bonus". A formula that could
// divide by zero within those ranges is refused.
func Compile(source, vars string) (Formula, error) { return CompileWith(source, vars, nil) }

// CompileWith is Compile for a formula that can use the names of sheet too.
func CompileWith(source, vars string, sheet Sheet) (Formula, error) {
	var (
		names  []string
		ranges []interval
	)
	for spec := range strings.SplitSeq(vars, ",") {
		name, bounds, _ := strings.Cut(spec, "=")
		names, ranges = append(names, name), append(ranges, parseInterval(bounds))
	}
	c := &compiler{vars: names, sheet: sheet}
	root, err := c.parse(source)
	if err != nil {
		return Formula{}, err
	}
	for _, name := range c.used {
		ranges = append(ranges, parseInterval(sheet[name]))
	}
	if _, err := root.bounds(ranges, nil); err != nil {
		return Formula{}, err
	}
	f := Formula{source: strings.TrimSpace(source), vars: names, root: root}
	if c.used != nil {
		f.sheet = &sheetUse{names: c.used, values: make([]float64, len(c.used))}
	}
	return f, nil
}

// Eval works the formula out. The values are in the order of its variables.
func (f Formula) Eval(values ...float64) float64 {
	// The limit keeps an absurd result within what an int and a duration can hold.
	const limit = 1e9
	if f.sheet != nil {
		values = slices.Concat(values[:len(f.vars)], f.sheet.values)
	}
	v := f.root.eval(values)
	if math.IsNaN(v) {
		return 0
	}
	return max(-limit, min(v, limit))
}

// Explain is the source with each variable's value after its name: "5 + dexterity 50 / 30".
func (f Formula) Explain(values ...float64) string {
	names, labels := f.vars, map[string]string(nil)
	if f.sheet != nil {
		names, values, labels = slices.Concat(names, f.sheet.names), slices.Concat(values[:len(f.vars)], f.sheet.values), f.sheet.labels
	}
	var out strings.Builder
	for rest := f.source; rest != ""; {
		end := strings.IndexFunc(rest, func(r rune) bool { return r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r) })
		if end < 0 {
			end = len(rest)
		}
		word := rest[:max(end, 1)]
		rest = rest[len(word):]
		label, relabelled := labels[word]
		if !relabelled {
			label = strings.ReplaceAll(word, "_", " ")
		}
		if i := slices.Index(names, word); i >= 0 {
			label = strings.TrimSpace(label + " " + Number(values[i]))
		}
		out.WriteString(label)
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
