package def_test

import (
	"encoding"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"cragwood/internal/content/structtag"
	"cragwood/internal/model/def"
)

func TestDirections(t *testing.T) {
	t.Parallel()
	for way := range def.Directions {
		x, y, z := way.Offset()
		if bx, by, bz := way.Opposite().Offset(); x+bx != 0 || y+by != 0 || z+bz != 0 || way.Level() != (z == 0) {
			t.Errorf("%s is not opposite %s", way.Opposite(), way)
		}
		for _, word := range []string{way.String(), way.Short(), strings.ToUpper(way.String())} {
			if got, ok := def.ParseDirection(word); !ok || got != way {
				t.Errorf("%q is %s, %v", word, got, ok)
			}
		}
	}
	if def.North.Turn(-1) != def.Northwest || def.Northwest.Apart(def.Northeast) != 2 || def.East.Apart(def.West) != 4 {
		t.Error("the compass does not wrap round")
	}
	if got, ok := def.ParseDirection("north-"); ok {
		t.Errorf(`"north-" is %s`, got)
	}
}

func TestSpellings(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		into       encoding.TextUnmarshaler
		word, want string
	}{
		{new(def.Direction), "South West", "southwest"},
		{new(def.Direction), "nroth", `did you mean "north"?`},
		{new(def.Role), "ADMIN", "admin"},
	} {
		err := c.into.UnmarshalText([]byte(c.word))
		if err == nil && fmt.Sprint(c.into) != c.want || err != nil && !strings.Contains(err.Error(), c.want) {
			t.Errorf("%q: got %v, %v; want %s", c.word, c.into, err, c.want)
		}
	}
}

func TestEnumsReadWhatTheyWrite(t *testing.T) {
	t.Parallel()
	roundTrip[def.Direction](t, int(def.Directions))
	roundTrip[def.Role](t, int(def.Admin)+1)
}

func TestStockSkillsAndStatsAreFoundByName(t *testing.T) {
	t.Parallel()
	rules := new(def.Rules)
	for skill := range def.SkillCount {
		written, _ := skill.ID().MarshalText()
		id, _ := rules.FindSkill(string(written))
		if got, ok := id.Stock(); !ok || got != skill || string(written) != skill.Path() {
			t.Errorf("%s is written as %s, and read as %q", skill, written, id)
		}
	}
	for stat := range def.StatCount {
		if got, ok := stat.ID().Stock(); !ok || got != stat {
			t.Errorf("%s is read as %s", stat, got)
		}
	}
	for word, want := range map[string]def.StatID{"Defence": "defense", "sap regen": "sap_regen", "luck": ""} {
		if got, _ := rules.FindStat(word); got != want {
			t.Errorf("%q is the stat %q, want %q", word, got, want)
		}
	}
	for word, want := range map[string]def.SkillID{"Climbing.Rock": "rock", "ock": "", "climbing": ""} {
		if got, _ := rules.FindSkill(word); got != want {
			t.Errorf("%q is the skill %q, want %q", word, got, want)
		}
	}
}

func roundTrip[E interface {
	~uint8
	encoding.TextMarshaler
	Choices() []string
}](t *testing.T, count int) {
	t.Helper()
	if got := len(E(0).Choices()); got != count {
		t.Errorf("%T has %d names for %d values", E(0), got, count)
	}
	for i := range count {
		var got E
		written, _ := E(i).MarshalText()
		if err := any(&got).(encoding.TextUnmarshaler).UnmarshalText(written); err != nil || got != E(i) {
			t.Errorf("%s came back as %v, %v", written, got, err)
		}
	}
}

func TestTicks(t *testing.T) {
	t.Parallel()
	for written, want := range map[string]string{
		"0": "0s", "1.5s": "1.5s", "30 S": "30s", "90s": "1m30s", "10m": "10m", "1h 30m": "1h30m", "2h": "2h", "140ms": "100ms", "1ms": "100ms",
		"5 minutes": "5m", "1 hour 30 mins": "1h30m", "2 sec": "2s",
	} {
		if got, err := def.ParseTicks(written); err != nil || got.String() != want {
			t.Errorf("%q: got %v, %v; want %s", written, got, err, want)
		}
	}
	for _, written := range []string{"", "30", "-1s", "soon", "1 5s", "2562047h47m16.85s"} {
		if got, err := def.ParseTicks(written); err == nil {
			t.Errorf("%q was read as %v", written, got)
		}
	}
}

// A typo in a tag would otherwise show only as a key that builders cannot use.
func TestEveryFieldIsTaggedForTheFileFormat(t *testing.T) {
	t.Parallel()
	seen := map[reflect.Type]bool{}
	var visit func(*structtag.Shape)
	visit = func(s *structtag.Shape) {
		if s == nil || seen[s.Type] {
			return
		}
		seen[s.Type] = true
		visit(s.Elem)
		if s.Kind != structtag.Struct {
			return
		}
		for member := range s.Type.Fields() {
			if member.Tag.Get("yaml") == "" {
				t.Errorf("%s.%s has no yaml tag", s.Type, member.Name)
			}
		}
		for _, f := range s.Fields {
			if !strings.HasSuffix(f.Doc, ".") || s.Field(f.Name) != f || f.Required && f.Default != "" || f.Min > f.Max {
				t.Errorf("%s: %s needs a doc sentence, a key of its own, and tags that agree", s.Type, f.Name)
			}
			visit(f.Shape)
		}
	}
	visit(structtag.Of[def.Area]())
	visit(structtag.Of[def.Rules]())
}
