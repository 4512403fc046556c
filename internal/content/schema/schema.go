// Package schema describes the file formats, from the tags of package def: as
// JSON Schema for editors, and as tables for the builders' reference.
package schema

import (
	"encoding/json"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"

	"cragwood/internal/content/structtag"
	"cragwood/internal/model/def"
)

// Area is the JSON Schema of an area file.
func Area(added def.Vocabulary) []byte {
	return generator{}.document("Cragwood area", structtag.Area(added))
}

// Rules is the JSON Schema of a rule file. It requires no key, since another file may give it.
func Rules(added def.Vocabulary) []byte {
	return generator{partial: true}.document("Cragwood rules", structtag.Rules(added))
}

// rule is the part of JSON Schema, draft 7, that is needed here. Editors support that draft best.
type rule struct {
	Schema      string   `json:"$schema,omitempty"`
	Ref         string   `json:"$ref,omitempty"`
	Title       string   `json:"title,omitempty"`
	Description string   `json:"description,omitempty"`
	Default     any      `json:"default,omitempty"`
	Type        []string `json:"type,omitempty"`
	Enum        []string `json:"enum,omitempty"`
	Pattern     string   `json:"pattern,omitempty"`
	Minimum     *float64 `json:"minimum,omitempty"`
	Maximum     *float64 `json:"maximum,omitempty"`
	AnyOf       []*rule  `json:"anyOf,omitempty"`
	Items       *rule    `json:"items,omitempty"`
	Required    []string `json:"required,omitempty"`
	If          *rule    `json:"if,omitempty"`
	Else        *rule    `json:"else,omitempty"`

	Properties        map[string]*rule `json:"properties,omitempty"`
	PatternProperties map[string]*rule `json:"patternProperties,omitempty"`
	PropertyNames     *rule            `json:"propertyNames,omitempty"`
	// Others is a *rule, or false to allow none.
	Others      any              `json:"additionalProperties,omitempty"`
	Definitions map[string]*rule `json:"definitions,omitempty"`
}

func ofType(types ...string) *rule { return &rule{Type: types} }

type generator struct {
	partial     bool
	definitions map[string]*rule
	names       map[*structtag.Shape]string
}

func (g generator) document(title string, s *structtag.Shape) []byte {
	g.definitions, g.names = map[string]*rule{}, map[*structtag.Shape]string{}
	root := g.object(s)
	root.Schema, root.Title, root.Definitions = "http://json-schema.org/draft-07/schema#", title, g.definitions
	root.PatternProperties = map[string]*rule{"^x-": {Description: "Ignored: a place to keep anchors."}}
	// A rule holds nothing that cannot be marshalled.
	out, _ := json.MarshalIndent(root, "", "  ")
	return append(out, '\n')
}

func (g generator) object(s *structtag.Shape) *rule {
	r := &rule{Type: []string{"object"}, Properties: map[string]*rule{}, Others: false}
	for _, f := range s.Fields {
		property := g.value(f.Shape, f)
		if f.Required && !g.partial {
			r.Required = append(r.Required, f.Name)
		} else {
			property = orNull(property)
		}
		property.Description, property.Default = f.Doc, defaultOf(f)
		r.Properties[f.Name] = property
	}
	if s.Extends() != nil {
		r.If, r.Else, r.Required = &rule{Required: []string{"extends"}}, &rule{Required: r.Required}, nil
	}
	return r
}

func orNull(r *rule) *rule {
	switch {
	case r.AnyOf != nil:
		r.AnyOf = append(r.AnyOf, ofType("null"))
	case r.Type != nil:
		r.Type = append(r.Type, "null")
	default:
		r = &rule{AnyOf: []*rule{r, ofType("null")}}
	}
	return r
}

func defaultOf(f *structtag.Field) any {
	switch {
	case f.Default == "":
		return nil
	case (f.Kind == structtag.Bool || f.Kind == structtag.Int || f.Kind == structtag.Float) && json.Valid([]byte(f.Default)):
		return json.RawMessage(f.Default)
	default:
		return f.Default
	}
}

// value describes something of the shape s within field f.
func (g generator) value(s *structtag.Shape, f *structtag.Field) *rule {
	switch s.Kind {
	case structtag.Struct:
		return g.reference(s)
	case structtag.Map:
		return g.mapping(s, f)
	case structtag.List:
		return &rule{AnyOf: []*rule{{Type: []string{"array"}, Items: g.value(s.Elem, f)}, g.value(s.Elem, f)}}
	case structtag.Choice:
		return oneOf(s)
	case structtag.Bool:
		return ofType("boolean")
	case structtag.Int:
		return &rule{Type: []string{"integer"}, Minimum: finite(f.Min), Maximum: finite(f.Max)}
	case structtag.Float:
		return &rule{Type: []string{"number"}, Minimum: finite(f.Min), Maximum: finite(f.Max)}
	case structtag.Time:
		return &rule{AnyOf: []*rule{
			{Type: []string{"string"}, Pattern: `^( *[0-9.]+ *[smhSMH][a-z]*)+$`},
			{Type: []string{"integer"}, Minimum: new(0.0), Maximum: new(0.0)},
		}}
	case structtag.Dice:
		return &rule{Type: []string{"string", "integer"}, Pattern: `^([0-9]* *[dD] *[0-9]+( *[+-] *[0-9]+)?|[0-9]+)$`, Minimum: new(0.0)}
	default:
		if f.Passages != nil {
			return g.value(f.Passages, f) // text alone is short for a passage
		}
		// The loader takes 1.10 and true for text where it wants text.
		return ofType("string", "number", "boolean")
	}
}

func finite(bound float64) *float64 {
	if math.IsInf(bound, 0) {
		return nil
	}
	return &bound
}

func (g generator) reference(s *structtag.Shape) *rule {
	name, named := g.names[s]
	if !named {
		name = s.Type.Name()
		if s.IsExtensionType() {
			// Its own name may be another type's, or none.
			name = fmt.Sprint("Extension", len(g.names))
		}
		// The name is taken first, for a type may contain itself.
		g.names[s] = name
		g.definitions[name] = g.object(s)
	}
	r := &rule{AnyOf: []*rule{{Ref: "#/definitions/" + name}}}
	if s.Short != nil {
		r.AnyOf = append(r.AnyOf, g.value(s.Short.Shape, s.Short))
	}
	if s.Switch() {
		r.AnyOf = append(r.AnyOf, ofType("boolean"))
	}
	return r
}

func (g generator) mapping(s *structtag.Shape, f *structtag.Field) *rule {
	elem := orNull(g.value(s.Elem, f))
	r := &rule{Type: []string{"object"}, Others: elem}
	if s.Key.Kind == structtag.Choice {
		// Editors offer the properties, and accept the other spellings.
		r.PropertyNames, r.Properties = oneOf(s.Key), map[string]*rule{}
		for _, word := range s.Key.Choices {
			r.Properties[word] = elem
		}
	}
	if s.Elem.Type == reflect.TypeFor[def.Exit]() {
		r.PropertyNames = nil // an exit can have any name
	}
	return r
}

// oneOf describes a choice. Where files can add to it, editors offer the stock words and accept any.
func oneOf(s *structtag.Shape) *rule {
	if s.Open() || s.Type == reflect.TypeFor[def.Way]() {
		return &rule{AnyOf: []*rule{{Enum: spellings(s)}, ofType("string")}}
	}
	return &rule{Enum: spellings(s)}
}

// spellings are a choice's words, then their usual other forms: "n", "climbing.rock".
func spellings(s *structtag.Shape) []string {
	words := slices.Clone(s.Choices)
	switch s.Type {
	case reflect.TypeFor[def.Direction](), reflect.TypeFor[def.Way]():
		for way := range def.Directions {
			words = append(words, way.Short())
		}
	case reflect.TypeFor[def.SkillID]():
		for skill := range def.SkillCount {
			for rest, more := skill.Path(), true; more && rest != skill.String(); _, rest, more = strings.Cut(rest, ".") {
				words = append(words, rest)
			}
		}
	}
	return words
}
