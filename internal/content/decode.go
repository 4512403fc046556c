package content

import (
	"reflect"
	"slices"

	"go.yaml.in/yaml/v4"

	"cragwood/internal/base/formula"
	"cragwood/internal/content/structtag"
	"cragwood/internal/model/def"
)

// Bounds on what extends and grids can multiply one file into.
const (
	maxEffort   = 8_000_000
	maxProblems = 100_000
)

// decoder fills in the definitions of one area, or the rules, by their shapes.
//
// Every value is decoded from layers, of which the last wins: a definition's
// ancestors and then itself, or the built-in rules and then the operator's.
// Structs and maps merge their layers key by key.
type decoder struct {
	names      *symbolTable
	vocabulary def.Vocabulary
	problems   Problems
	// warnings are kept apart from problems, because a problem in a definition turns off some of its later checks.
	warnings Problems
	warned   map[*node]bool
	origins  map[any]*origin
	defaults map[*structtag.Field]reflect.Value
	// exitRefs can be checked only when the return exits have been added.
	exitRefs []*def.ExitRef
	// ways are the names of exits that triggers and conditions use, and can be checked only then too.
	ways []mention[def.Way]
	// times are the names that conditions ask the calendar about, which is decoded last.
	times []mention[string]
	// answers are those that conditions expect to the rules' questions.
	answers []mention[formula.Comparison]
	// calls can be checked only when every routine has been decoded.
	calls []*def.Action
	// ids lists every id decoded so far, and mentions groups them by the struct that holds them. See Places.Mentions.
	ids      []any
	mentions map[any][]any
	// flags are those that are set or read, and outdated is where former ids are written.
	flags    map[def.FlagID]bool
	outdated map[Reference]bool

	// needy are the areas that name something which is displaced.
	needy []def.AreaID
	// effort counts against maxEffort, and compared counts the names searched for hints.
	effort, compared int
	// exhausted is set once a limit has stopped the decoding.
	exhausted bool
}

// spend counts the work of reading n, and reports whether any more may be done.
func (d *decoder) spend(n *node) bool {
	d.effort += 1 + len(n.value)/32
	switch {
	case d.exhausted:
	case d.effort > maxEffort:
		d.problems.Errorf(n.position(), "with its extends and grids this area has more than 8,000,000 values, which is the limit; split it up")
	case len(d.problems) > maxProblems:
		d.problems.Errorf(n.position(), "there are too many problems to list them all, so checking stops here")
	default:
		return true
	}
	d.exhausted = true
	return false
}

// decode sets v, which has the shape s and lies within field f.
func (d *decoder) decode(v reflect.Value, s *structtag.Shape, f *structtag.Field, layers []pair) {
	if v.Kind() == reflect.Pointer {
		v.Set(reflect.New(s.Type))
		v = v.Elem()
	}
	before := len(d.problems)
	switch s.Kind {
	case structtag.Struct:
		d.decodeStruct(v, s, layers)
	case structtag.Map:
		if s.Elem.Type == reflect.TypeFor[def.Exit]() {
			d.decodeExits(v, s, f, layers)
		} else {
			d.decodeMap(v, s, f, layers)
		}
	case structtag.List:
		d.decodeList(v, s, f, d.winner(layers))
	default:
		d.decodeScalar(v, s, f, d.winner(layers))
	}
	if s.Type.PkgPath() != "" && s.IsExtensionType() && !d.exhausted && len(d.problems[before:].Errors()) == 0 {
		if err := check(v); err != nil {
			d.problems.Errorf(layers[len(layers)-1].key.position(), "%v", err)
		}
	}
}

// winner returns the value of the last layer. It warns if that overrides another of the operator's own rule files.
func (d *decoder) winner(layers []pair) *node {
	last := layers[len(layers)-1]
	if len(layers) > 1 && last.key.file.area == "" {
		if loser := layers[len(layers)-2].key; !loser.file.BuiltIn {
			d.problems.Warnf(loser.position(), "this has no effect, because %s is set again at %s", loser.value, last.key.position())
		}
	}
	return last.value
}

func (d *decoder) decodeStruct(v reflect.Value, s *structtag.Shape, layers []pair) {
	if d.exhausted {
		return
	}
	before, idsBefore := len(d.problems), len(d.ids)
	own := layers[len(layers)-1]
	ancestors, complete := d.ancestors(s, own)
	given := make([][]pair, len(s.Fields))
	var misspelt []string
	layers = slices.Concat(ancestors, layers)
	for i, layer := range layers {
		pairs, ok := d.keysOf(s, layer.value)
		complete = complete && ok
		for _, p := range pairs {
			if !d.spend(p.key) {
				return
			}
			f := s.Field(p.key.value)
			if p.key.file.fromEngine {
				f = s.EngineField(p.key.value)
			}
			switch {
			case f == nil:
				misspelt = append(misspelt, d.unknownKey(s, p, layer.value))
			case f.Shadows && p.key.file.fromEngine:
				retireAction(v)
			case f.Inherited || i >= len(ancestors):
				d.warnField(s, f, p.value)
				given[f.Number] = d.addLayer(given[f.Number], p, i, f.Name)
			}
		}
	}
	entry := definition{decoder: d, shape: s, at: own.key, given: given, misspelt: misspelt}
	for _, f := range s.Fields {
		field := v.FieldByIndex(f.Index)
		switch layers := effectiveLayers(given[f.Number], f.Shape); {
		case f.Added:
			d.decodeAdded(v, f, layers, own.key)
		case len(layers) > 0:
			mark := len(d.problems)
			d.decode(field, f.Shape, f, layers)
			if f.Required && len(d.problems) == mark && isEmpty(field) {
				entry.fail(f.Name, "%s cannot be empty", f.Name)
			}
		case f.Default != "":
			d.setDefault(field, f, own.key)
		case f.Required, f.Kind == structtag.Formula, f.Min > 0 && f.Kind < structtag.Struct && own.key.file.area == "":
			if complete && !slices.Contains(misspelt, f.Name) {
				entry.fail("", "%q is missing from %s", f.Name, subject(s))
			}
		case field.Kind() == reflect.Struct && f.Kind == structtag.Struct:
			d.decode(field, f.Shape, f, []pair{emptyAt(own.key)})
		}
	}
	if a, ok := reflect.TypeAssert[*def.Action](v.Addr()); ok && a.Extension != nil {
		d.mention(v, idsBefore)
	}
	d.origins[v.Addr().Interface()] = &origin{own.key, own.value, layers[:len(layers)-1]}
	entry.clean = len(d.problems) == before
	if complete && !d.exhausted {
		entry.finish(v.Addr().Interface())
	}
}

// emptyAt makes a layer with no keys, for which problems are reported at n.
func emptyAt(n *node) pair { return pair{key: n, value: &node{file: n.file, kind: yaml.MappingNode}} }

// setDefault reads a field's default tag as if it had been written at n.
func (d *decoder) setDefault(v reflect.Value, f *structtag.Field, n *node) {
	if known, ok := d.defaults[f]; ok {
		v.Set(known)
		return
	}
	d.decode(v, f.Shape, f, []pair{{key: n, value: &node{file: n.file, line: n.line, column: n.column, kind: yaml.ScalarNode, value: f.Default}}})
	if f.Kind < structtag.Struct && f.Kind != structtag.ID && v.Kind() != reflect.Pointer {
		d.defaults[f] = reflect.ValueOf(v.Interface())
	}
}

func isEmpty(v reflect.Value) bool {
	kind := v.Kind()
	return (kind == reflect.String || kind == reflect.Slice || kind == reflect.Map) && v.Len() == 0
}

func (d *decoder) decodeMap(v reflect.Value, s *structtag.Shape, f *structtag.Field, layers []pair) {
	var keys []any
	given := map[any][]pair{}
	for i, layer := range layers {
		if layer.value.kind != yaml.MappingNode {
			d.problems.Errorf(layer.value.position(), `%s must be keys and values, each as "key: value", not %s%s`, f.Name, layer.value.describe(), layer.value.mappingHint())
		}
		for _, p := range layer.value.pairs {
			if key, ok := d.mapKey(s.Key, f, p); ok {
				if given[key] == nil {
					keys = append(keys, key)
				}
				given[key] = d.addLayer(given[key], p, i, p.key.value)
			}
		}
	}
	v.Set(reflect.MakeMapWithSize(s.Type, len(keys)))
	for _, key := range keys {
		layers := effectiveLayers(given[key], s.Elem)
		if last := given[key][len(given[key])-1]; len(layers) == 0 {
			if !last.value.blank() {
				continue
			}
			layers = []pair{last}
		}
		elem := reflect.New(s.Type.Elem()).Elem()
		d.decode(elem, s.Elem, f, layers)
		v.SetMapIndex(reflect.ValueOf(key), elem)
	}
}

// mapKey reads p's key as the Go value that the map is keyed by.
func (d *decoder) mapKey(s *structtag.Shape, f *structtag.Field, p pair) (key any, ok bool) {
	if !d.spend(p.key) {
		return nil, false
	}
	v := reflect.New(s.Type).Elem()
	_, defines := section(s.Type)
	switch {
	case s.Open() && f.Holder == reflect.TypeFor[def.Rules]() && !f.Added:
		v.SetString(sheetID(s.Noun(), p.key.value))
	case f.ExactKey:
		v.SetString(p.key.value)
	case s.Kind == structtag.Text, defines && p.key.file.area == "":
		v.SetString(fold(p.key.value))
	default:
		if err := d.parse(v, s, f, p.key); err != nil {
			d.problems.Errorf(p.key.position(), "%v", err)
			return nil, false
		}
	}
	return v.Interface(), true
}

func (d *decoder) decodeList(v reflect.Value, s *structtag.Shape, f *structtag.Field, n *node) {
	items := n.items
	if n.kind != yaml.SequenceNode {
		items = []*node{n}
		if s.Elem.Kind == structtag.Text {
			d.warnUnsplitList(f, n)
		}
	}
	if d.exhausted {
		return
	}
	v.Set(reflect.MakeSlice(s.Type, len(items), len(items)))
	for i, item := range items {
		if d.spend(item) {
			d.decode(v.Index(i), s.Elem, f, []pair{{key: item, value: item}})
		}
	}
}

// mention is a name that can be checked only when all the files are decoded.
type mention[Name comparable] struct {
	name Name
	at   Position
}
