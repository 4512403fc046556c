package content

import (
	"encoding"
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"

	"cragwood/internal/base/formula"
	"cragwood/internal/base/text"
	"cragwood/internal/content/structtag"
	"cragwood/internal/model/def"
)

// maxNumber bounds every number, so that no sum or product of two can overflow.
const maxNumber = 1e9

// maxTemplateLength bounds a message, which the game renders once for each who sees it.
const maxTemplateLength = 10_000

func (d *decoder) decodeScalar(v reflect.Value, s *structtag.Shape, f *structtag.Field, n *node) {
	switch {
	case !d.spend(n):
	case f.Passages != nil && n.hasPassage():
		d.decodePassages(v, f, n)
	case n.kind != yaml.ScalarNode && (s.Kind == structtag.Text || s.Kind == structtag.Template):
		d.problems.Errorf(n.position(), `%s must be text, not %s; put quotes round text that starts with { or [, or contains ": "`, f.Name, n.describe())
	case n.kind != yaml.ScalarNode:
		d.problems.Errorf(n.position(), "%s must be a single value, not %s", f.Name, n.describe())
	default:
		err := d.parse(v, s, f, n)
		gone, displaced := errors.AsType[displacedError](err)
		switch {
		case displaced && f.Name == "to" && f.Holder == reflect.TypeFor[def.Exit]():
			// An exit into an area that is gone is walled up.
			v.SetString(string(nowhere))
			if !n.file.BuiltIn {
				d.warn(n, "this exit is walled up, because mud.yaml leaves out the area %s", gone.area)
			}
		case err != nil:
			d.problems.Errorf(n.position(), "%v", err)
		default:
			if s.Type == reflect.TypeFor[def.Way]() && f.Holder != reflect.TypeFor[def.Exit]() {
				d.mentionWay(def.Way(v.String()), n)
			}
			d.warnScalar(s, n)
		}
	}
}

// parse reads a scalar by the type that it is meant for, so that "no" and "1.10" are text where text is wanted.
func (d *decoder) parse(v reflect.Value, s *structtag.Shape, f *structtag.Field, n *node) error {
	word := strings.TrimSpace(n.value)
	if s.Kind == structtag.Choice && s.Open() {
		return assign(v)(d.sheetEntry(s, word))
	}
	if u, ok := reflect.TypeAssert[encoding.TextUnmarshaler](v.Addr()); ok {
		return u.UnmarshalText([]byte(word))
	}
	switch s.Kind {
	case structtag.Text:
		painted, err := paint(tidy(n.value, f), f)
		if err != nil {
			d.warn(n, "%v", err) // it can still be read as it stands
		}
		return assign(v)(d.describe(painted, f, n))
	case structtag.Template:
		if err := assign(v)(paint(strings.ReplaceAll(tidy(n.value, f), "’s}", "'s}"), f)); err != nil {
			return err
		}
		if v.Len() > maxTemplateLength {
			return fmt.Errorf("a message can have at most %d characters", maxTemplateLength)
		}
		return assign(v)(d.message(text.Template(v.String()), f, n))
	case structtag.Bool:
		return assign(v)(parseBool(word))
	case structtag.Int, structtag.Float:
		return parseNumber(v, f, word)
	case structtag.Time:
		ticks, err := def.ParseTicks(word)
		if seconds := ticks.Duration().Seconds(); err == nil && (seconds < f.Min || seconds > f.Max) {
			err = fmt.Errorf("%s must be %s, not %s", f.Name, f.Range(), word)
		}
		if s.IsExtensionType() {
			return assign(v)(ticks.Duration(), err)
		}
		return assign(v)(ticks, err)
	case structtag.Formula:
		return assign(v)(formula.CompileWith(oneLine(word), f.Vars, d.names.formulaSheet(f.Foe)))
	case structtag.Condition:
		test, err := d.expression(word, n)
		return assign(v)(formula.Condition{Expression: test}, err)
	case structtag.Expression:
		return assign(v)(d.amount(word, f, n))
	case structtag.Choice:
		return assign(v)(parseChoice(s, word))
	default:
		err := assign(v)(d.resolve(s, word, n))
		if err != nil && f.Lapses && n.file.BuiltIn {
			return nil
		}
		d.ids = append(d.ids, v.Interface())
		return err
	}
}

// assign takes a parser's results, and sets v if there was no error.
func assign(v reflect.Value) func(any, error) error {
	return func(parsed any, err error) error {
		if err == nil {
			v.Set(reflect.ValueOf(parsed).Convert(v.Type()))
		}
		return err
	}
}

func tidy(s string, f *structtag.Field) string {
	switch {
	case f.Lower:
		return fold(s)
	case f.OneLine:
		return oneLine(s)
	default:
		return prose(s)
	}
}

// paint applies a builder's colours. Names are matched against what players type and are sent to clients as data, so they take none.
func paint(s string, f *structtag.Field) (string, error) {
	if !text.HasMarkup(s) || f.OfExtension() {
		return s, nil
	}
	painted, err := text.Markup(s)
	if f.OneLine && painted != s {
		return s, fmt.Errorf("%s cannot have colour, which is for descriptions and messages", f.Name)
	}
	return painted, err
}

func oneLine(s string) string {
	s = text.Clean(s)
	if strings.Contains(s, "  ") {
		return strings.Join(strings.Fields(s), " ")
	}
	return strings.TrimSpace(s)
}

// prose cleans and trims text. Text of several lines may be a drawing, so its first keeps its indent.
func prose(s string) string {
	s = text.CleanLines(s)
	trimmed := strings.TrimSpace(s)
	if !strings.Contains(trimmed, "\n") {
		return trimmed
	}
	start := strings.Index(s, trimmed)
	return s[strings.LastIndexByte(s[:start], '\n')+1 : start+len(trimmed)]
}

func parseBool(word string) (bool, error) {
	switch strings.ToLower(word) {
	case "true", "yes", "on", "y":
		return true, nil
	case "false", "no", "off", "n":
		return false, nil
	default:
		return false, fmt.Errorf("%q is neither true nor false", word)
	}
}

func parseNumber(v reflect.Value, f *structtag.Field, word string) error {
	number, err := strconv.ParseFloat(strings.ReplaceAll(word, "_", ""), 64)
	switch {
	case err != nil && strings.Contains(word, ","):
		return fmt.Errorf("%q is not a number: write it with no commas, as 1500 or 1.5", word)
	case errors.Is(err, strconv.ErrSyntax), math.IsNaN(number):
		return fmt.Errorf("%q is not a number: %s takes digits alone, with no unit", word, f.Name)
	case number < f.Min, number > f.Max:
		return fmt.Errorf("%s must be %s, not %s", f.Name, f.Range(), word)
	case math.Abs(number) > maxNumber:
		return fmt.Errorf("%s is too large: no number can go beyond %d", word, int(maxNumber))
	case v.CanFloat():
		v.SetFloat(number)
	case number != math.Trunc(number):
		return fmt.Errorf("%s must be a whole number, not %s", f.Name, word)
	default:
		v.SetInt(int64(number))
	}
	return nil
}

func parseChoice(s *structtag.Shape, word string) (string, error) {
	if slices.Contains(s.Choices, word) {
		return word, nil
	}
	joined := strings.NewReplacer("_", "-", " ", "-").Replace
	for _, choice := range s.Choices {
		if joined(choice) == joined(fold(word)) {
			return choice, nil
		}
	}
	hint := text.DidYouMean(word, s.Choices)
	if hint == "" {
		hint = "; use " + text.List(s.Choices, "or")
	}
	return "", fmt.Errorf("unknown %s %q%s", s.Noun(), word, hint)
}
