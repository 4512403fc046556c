package schema_test

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"go.yaml.in/yaml/v4"

	"cragwood"
	"cragwood/internal/content"
	"cragwood/internal/content/contenttest"
	"cragwood/internal/content/schema"
	"cragwood/internal/model/def"
)

var update = flag.Bool("update", false, "rewrite the tables of docs/area-reference.md")

const referencePath = "../../../docs/area-reference.md"

func compile(t *testing.T, document []byte) *jsonschema.Schema {
	t.Helper()
	parsed, err := jsonschema.UnmarshalJSON(bytes.NewReader(document))
	if err != nil {
		t.Fatal(err)
	}
	compiler := jsonschema.NewCompiler()
	if err := compiler.AddResource("schema.json", parsed); err != nil {
		t.Fatal(err)
	}
	compiled, err := compiler.Compile("schema.json")
	if err != nil {
		t.Fatal(err)
	}
	return compiled
}

// asJSON gives every key as text, as an editor would.
func asJSON(value any) any {
	switch v := value.(type) {
	case map[any]any:
		object := map[string]any{}
		for key, inner := range v {
			object[fmt.Sprint(key)] = inner
		}
		return asJSON(object)
	case map[string]any:
		for key := range v {
			v[key] = asJSON(v[key])
		}
	case []any:
		for i := range v {
			v[i] = asJSON(v[i])
		}
	case int:
		return json.Number(fmt.Sprint(v))
	}
	return value
}

func validate(t *testing.T, s *jsonschema.Schema, file []byte) error {
	t.Helper()
	var value any
	if err := yaml.Load(file, &value); err != nil {
		t.Fatal(err)
	}
	return s.Validate(asJSON(value))
}

func TestTheStockFilesFitTheSchemas(t *testing.T) {
	t.Parallel()
	area, rules := compile(t, schema.Area(contenttest.Vocabulary())), compile(t, schema.Rules(contenttest.Vocabulary()))
	for _, set := range []struct {
		fsys    fs.FS
		pattern string
		schema  *jsonschema.Schema
	}{
		{cragwood.Stock(), "areas/*.yaml", area},
		{cragwood.Stock(), "rules/*.yaml", rules},
		{os.DirFS("../testdata"), "*.yaml", area},
	} {
		paths, _ := fs.Glob(set.fsys, set.pattern)
		if len(paths) == 0 {
			t.Errorf("there is no %s", set.pattern)
		}
		for _, path := range paths {
			file, _ := fs.ReadFile(set.fsys, path)
			if err := validate(t, set.schema, file); err != nil {
				t.Errorf("%s: %v", path, err)
			}
		}
	}
}

func TestTheSchemaAgreesWithTheLoader(t *testing.T) {
	t.Parallel()
	area := compile(t, schema.Area(nil))
	for rest, sound := range map[string]bool{
		"rooms: {a: {name: A}, b: {extends: a}}":                      true,
		"rooms: {a: {name: 1.10, exits: {n: {to: a, door: true}}}}":   true,
		"npcs: {a: {name: A, keywords: a, damage: 3D6 + 2, coin: 5}}": true,
		"npcs: {a: {name: A, skills: {climbing.rock: 5}, shop: ~}}":   true,
		"x-base: &base {name: A}\nnpcs: {a: *base}":                   true,
		"rooms: {a: {description: A}}":                                false,
		"rooms: {a: {name: A, ground: lava}}":                         false,
		"rooms: {a: {name: A, exits: {north: {to: a, back: []}}}}":    false,
		"rooms: {a: {name: A, colour: red}}":                          false,
		"npcs: {a: {name: A, skills: {rock: 101}}}":                   false,
		"npcs: {a: {name: A, damage: lots}}":                          false,
		"npcs: {a: {name: A, respawn: 30}}":                           false,
	} {
		file := "area: a\n" + rest
		_, problems := content.Load(contenttest.Source(t, map[string]string{"areas/a.yaml": file}))
		if err := validate(t, area, []byte(file)); (err == nil) != sound || (problems.Err() == nil) != sound {
			t.Errorf("%s\nthe schema says: %v\nthe loader says: %v", rest, err, problems.Err())
		}
	}
}

func TestTheReferenceIsCurrent(t *testing.T) {
	t.Parallel()
	const mark = "<!-- The rest is generated: go test ./internal/content/schema -update -->\n"
	page, err := os.ReadFile(referencePath)
	if err != nil {
		t.Fatal(err)
	}
	prose, tables, _ := strings.Cut(strings.ReplaceAll(string(page), "\r\n", "\n"), mark)
	if *update {
		if err := os.WriteFile(referencePath, []byte(prose+mark+schema.Reference()), 0o644); err != nil {
			t.Fatal(err)
		}
	} else if tables != schema.Reference() {
		t.Error("the tags of package def have changed; run go test ./internal/content/schema -update")
	}

	for _, word := range slices.Concat(def.North.Choices(), def.Health.Choices(), def.Sword.Choices()) {
		if !strings.Contains(prose, "`"+word+"`") {
			t.Errorf("the prose does not list %q", word)
		}
	}
	examples := map[string]string{}
	for _, m := range regexp.MustCompile("(?s)```yaml\n# (\\S+)\n(.*?)```").FindAllStringSubmatch(prose, -1) {
		examples[m[1]] = m[2]
	}
	if _, problems := content.Load(contenttest.Source(t, examples)); len(examples) == 0 || len(problems) > 0 {
		t.Errorf("%d examples:\n%s", len(examples), problems)
	}
}

func TestTheSchemasHaveExtensionsKeys(t *testing.T) {
	t.Parallel()
	// It has the name of one of the engine's types, and a key that the engine treats specially.
	type Room struct {
		Depth   int    `yaml:"depth" required:"true" max:"9" doc:"In feet."`
		Extends string `yaml:"extends"`
	}
	added := def.Vocabulary{
		{Kind: def.RoomKey, Name: "seam", Type: reflect.TypeFor[Room]()},
		{Kind: def.ActionTerm, Name: "pray", Type: reflect.TypeFor[struct{}]()},
		{Kind: def.RuleKey, Name: "mining", Type: reflect.TypeFor[Room]()},
	}
	area, rules := compile(t, schema.Area(added)), compile(t, schema.Rules(added))
	for keys, sound := range map[string]bool{
		"seam: {depth: 3}": true, "triggers: {on: enter, do: {pray: true}}": true,
		"seam: {depth: 10}": false, "seam: {extends: x}": false, "seam: {depth: 3, name: x}": false, "depth: 3": false,
	} {
		if err := validate(t, area, []byte("{area: a, rooms: {r: {name: R, "+keys+"}}}")); (err == nil) != sound {
			t.Errorf("%s: %v", keys, err)
		}
	}
	if validate(t, rules, []byte("mining: {depth: 3}")) != nil || validate(t, rules, []byte("mining: {depth: 10}")) == nil {
		t.Error("the rules' schema does not describe mining")
	}
}
