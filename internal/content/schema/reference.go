package schema

import (
	"fmt"
	"slices"
	"strings"

	"cragwood/internal/base/text"
	"cragwood/internal/content/structtag"
	"cragwood/internal/model/def"
)

// Reference is Markdown with a table of keys for everything that an area or a rule file can hold.
func Reference() string {
	var r reference
	r.part("Area keys", structtag.Of[def.Area]())
	r.part("Rule keys", structtag.Of[def.Rules]())
	return r.out.String()
}

type reference struct {
	out strings.Builder
	// tables lists the structs in the order that they were first mentioned.
	tables []*structtag.Shape
}

func (r *reference) part(title string, root *structtag.Shape) {
	fmt.Fprintf(&r.out, "\n## %s\n", title)
	r.tables = append(r.tables, root)
	for i := len(r.tables) - 1; i < len(r.tables); i++ {
		r.table(r.tables[i])
	}
}

func (r *reference) table(s *structtag.Shape) {
	fmt.Fprintf(&r.out, "\n### %s\n\n", text.Capitalise(s.Noun()))
	if s.Short != nil {
		fmt.Fprintf(&r.out, "A plain value in its place stands for `%s`.\n\n", s.Short.Name)
	}
	r.out.WriteString("| Key | Takes | Default | Meaning |\n|---|---|---|---|\n")
	for _, f := range s.Fields {
		takes, absent := r.takes(f.Shape, f), ""
		if bounds := f.Range(); bounds != "" {
			takes += ", " + bounds
		}
		if f.Required {
			absent = "required"
		} else if f.Default != "" {
			absent = code(f.Default)
		}
		fmt.Fprintf(&r.out, "| `%s` | %s | %s | %s |\n", f.Name, takes, absent, strings.ReplaceAll(f.Doc, "|", `\|`))
	}
}

func (r *reference) takes(s *structtag.Shape, f *structtag.Field) string {
	switch s.Kind {
	case structtag.Struct:
		if !slices.ContainsFunc(r.tables, func(listed *structtag.Shape) bool { return listed.Type == s.Type }) {
			r.tables = append(r.tables, s)
		}
		return fmt.Sprintf("[%s](#%s)", s.Noun(), strings.ReplaceAll(strings.ToLower(s.Noun()), " ", "-"))
	case structtag.Map:
		if s.Key.Kind == structtag.Choice {
			return r.takes(s.Elem, f) + " for each " + r.takes(s.Key, f)
		}
		return "map of " + r.takes(s.Elem, f)
	case structtag.List:
		return "list of " + r.takes(s.Elem, f)
	case structtag.Choice:
		if noun := s.Noun(); noun == "way" || noun == "direction" {
			return "[direction](#values) or [name](#exits)"
		}
		// The long lists are spelt out once, in the prose.
		if noun := s.Noun(); noun == "stat" || noun == "skill" {
			return "[" + noun + "](#values)"
		}
		if s.Open() {
			return strings.Join(codes(s.Choices), ", ") + ", or one that the rules add"
		}
		return text.List(codes(s.Choices), "or")
	case structtag.ID:
		return s.Noun() + " id"
	case structtag.Formula:
		var names []string
		for spec := range strings.SplitSeq(f.Vars, ",") {
			name, _, _ := strings.Cut(spec, "=")
			names = append(names, name)
		}
		return "[formula](#formulas) of " + text.List(codes(names), "and")
	default:
		if f.Passages != nil {
			return "text or " + r.takes(f.Passages, f)
		}
		return map[structtag.Kind]string{
			structtag.Text: "text", structtag.Template: "[template](#templates)", structtag.Condition: "[condition](#expressions)",
			structtag.Expression: "[expression](#expressions)",
			structtag.Bool:       "true or false", structtag.Int: "whole number", structtag.Float: "number", structtag.Time: "time", structtag.Dice: "dice",
		}[s.Kind]
	}
}

func code(word string) string { return "`" + word + "`" }

func codes(words []string) []string {
	out := make([]string, len(words))
	for i, word := range words {
		out[i] = code(word)
	}
	return out
}
