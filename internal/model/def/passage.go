package def

import (
	"strings"

	"cragwood/internal/base/formula"
)

// Passage is a part of a description, which may depend on a condition.
type Passage struct {
	If    formula.Condition `yaml:"if" doc:"When the text is shown. It is asked about whoever is reading."`
	Text  string            `yaml:"text" short:"true" required:"true" values:"true" doc:"The words."`
	Else  string            `yaml:"else" values:"true" doc:"The words when the condition does not hold."`
	Break bool              `yaml:"break" doc:"It starts a new line, in place of running on from the passage before."`
}

// A description stays one string, as it does with placeholders. These marks are control characters, so no builder can write them.
const (
	passageMark = "\x03" // starts a passage
	partMark    = "\x04" // parts its condition, what joins it to the one before, its text and its else
)

// JoinPassages makes one loaded description of passages.
func JoinPassages(passages []Passage) string {
	var out strings.Builder
	for _, p := range passages {
		code, joint := "", " "
		if !p.If.IsZero() {
			code = p.If.Code()
		}
		if p.Break {
			joint = "\n"
		}
		out.WriteString(passageMark + strings.Join([]string{code, joint, p.Text, p.Else}, partMark))
	}
	return out.String()
}

// HasPassages reports whether a loaded description was written as passages.
func HasPassages(prose string) bool { return strings.HasPrefix(prose, passageMark) }

// splitPassages undoes JoinPassages.
func splitPassages(prose string) (passages []Passage) {
	for _, joined := range strings.Split(prose, passageMark)[1:] {
		parts := strings.Split(joined, partMark)
		p := Passage{Break: parts[1] == "\n", Text: parts[2], Else: parts[3]}
		if parts[0] != "" {
			p.If.Expression, _ = formula.FromCode(parts[0]) // the loader wrote it
		}
		passages = append(passages, p)
	}
	return passages
}

// ChoosePassages is the words of a description that HasPassages, as the facts are now.
func ChoosePassages(prose string, facts formula.Facts) string {
	var out strings.Builder
	for _, p := range splitPassages(prose) {
		words := p.Else
		if p.If.Holds(facts) {
			words = p.Text
		}
		switch {
		case words == "" || out.Len() == 0:
		case p.Break:
			out.WriteByte('\n')
		default:
			out.WriteByte(' ')
		}
		out.WriteString(words)
	}
	return out.String()
}

// ProseExpressions lists the conditions and placeholders of a loaded description.
func ProseExpressions(prose string) (all []formula.Expression) {
	for _, p := range splitPassages(prose) {
		all = append(all, p.If.Expression)
	}
	if HasPlaceholders(prose) {
		for _, found := range placeholder.FindAllString(prose, -1) {
			if e, ok := expressionIn(found); ok {
				all = append(all, e)
			}
		}
	}
	return all
}
