package mistakes

import (
	"encoding"
	"path/filepath"
	"reflect"
	"slices"
	"testing"
	"time"

	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/internal/model/record"
	"cragwood/internal/tools/walkthrough"
	"cragwood/internal/tools/walkthrough/walktest"
	"cragwood/persistence"
)

// fill gives every exported field of v a value that is not its zero.
func fill(v reflect.Value, depth int) {
	if moment, ok := reflect.TypeAssert[*time.Time](v.Addr()); ok {
		*moment = time.Date(2030, 1, 2, 3, 4, 5, 0, time.UTC)
		return
	}
	// A type that reads itself from text knows which values it can have.
	if text, ok := reflect.TypeAssert[encoding.TextUnmarshaler](v.Addr()); ok {
		samples := []string{"2s", "2d4"}
		if enum, ok := reflect.TypeAssert[interface{ Choices() []string }](v); ok {
			samples = enum.Choices()[1:]
		}
		_ = slices.ContainsFunc(samples, func(sample string) bool { return text.UnmarshalText([]byte(sample)) == nil })
		return
	}
	switch kind := v.Kind(); {
	case kind == reflect.Bool:
		v.SetBool(true)
	case kind == reflect.String:
		v.SetString("x")
	case v.CanInt(), v.CanUint(), v.CanFloat():
		v.Set(reflect.ValueOf(1).Convert(v.Type()))
	case kind == reflect.Struct:
		for field, value := range v.Fields() {
			// Trigger actions are definitions, which have tests of their own.
			if field.IsExported() && field.Name != "Actions" {
				fill(value, depth)
			}
		}
	case kind == reflect.Array:
		for i := range v.Len() {
			fill(v.Index(i), depth)
		}
	case depth > 3:
	case kind == reflect.Slice:
		v.Set(reflect.Append(v, filled(v.Type().Elem(), depth+1)))
	case kind == reflect.Pointer:
		v.Set(filled(v.Type().Elem(), depth+1).Addr())
	case kind == reflect.Map:
		v.Set(reflect.MakeMap(v.Type()))
		v.SetMapIndex(filled(v.Type().Key(), depth+1), filled(v.Type().Elem(), depth+1))
	}
}

func filled(t reflect.Type, depth int) reflect.Value {
	v := reflect.New(t).Elem()
	fill(v, depth)
	return v
}

// everyField is one character and one item, with something in each field that is saved.
func everyField() record.Saved {
	var all record.Saved
	fill(reflect.ValueOf(&all).Elem(), 0)
	all.Vitals[0].Effects[0].ID = "poison"
	all.Items[0].At = record.Location{Place: record.InPack, Character: 1}
	all.Tables[0].Value = "{}"
	all.Characters[0].AddedSkills = map[def.SkillID]float64{"hacking": 1.5}
	return all
}

// differences names the fields in which two values differ.
func differences(path string, a, b reflect.Value) (paths []string) {
	switch {
	case reflect.DeepEqual(a.Interface(), b.Interface()):
	case a.Kind() == reflect.Slice && a.Len() == 1 && b.Len() == 1:
		return differences(path, a.Index(0), b.Index(0))
	case a.Kind() == reflect.Struct && a.Type().Field(0).IsExported():
		for i := range a.NumField() {
			paths = append(paths, differences(path+"."+a.Type().Field(i).Name, a.Field(i), b.Field(i))...)
		}
	default:
		return []string{path}
	}
	return paths
}

func TestEveryFieldOfARowPassesThroughTheDatabase(t *testing.T) {
	t.Parallel()
	store, err := persistence.Open(filepath.Join(t.TempDir(), "mud.db"))
	if err != nil {
		t.Fatal(err)
	}
	defer store.Close()
	want := everyField()
	if err := store.Commit(want.Writes()); err != nil {
		t.Fatal(err)
	}
	got, err := store.Load()
	if err != nil {
		t.Fatal(err)
	}
	for _, path := range differences("Saved", reflect.ValueOf(want), reflect.ValueOf(got)) {
		t.Errorf("%s does not come back from the database", path)
	}
}

func TestEveryRowPassesThroughTheStoreOfWalkThroughs(t *testing.T) {
	t.Parallel()
	want, store := everyField(), walkthrough.NewStore()
	store.Commit(want.Writes())
	for _, path := range differences("Saved", reflect.ValueOf(want), reflect.ValueOf(store.Saved())) {
		t.Errorf("%s does not come back from walkthrough.Store, so a walk-through's crash would lose it", path)
	}
}

func loadedWorld(t *testing.T) *entity.World {
	t.Helper()
	return entity.NewWorld(walktest.Load(t, nil), everyField(), 1, time.Time{})
}

func TestEveryFieldOfARowPassesThroughTheGame(t *testing.T) {
	t.Parallel()
	want, got := everyField(), loadedWorld(t).Rows()
	got.Spawns, got.Flags, got.Rooms = want.Spawns, want.Flags, want.Rooms // these are written as they change
	for _, path := range differences("Saved", reflect.ValueOf(want), reflect.ValueOf(got)) {
		t.Errorf("%s is lost between loading a row and writing it again", path)
	}
}

// shared names the maps, slices and pointers that two values have in common.
func shared(path string, a, b reflect.Value) (paths []string) {
	switch kind := a.Kind(); {
	case a.Type() == reflect.TypeFor[time.Time](), a.Type() == reflect.TypeFor[def.Traits](): // neither is ever changed
	case kind == reflect.Struct:
		for i := range a.NumField() {
			paths = append(paths, shared(path+"."+a.Type().Field(i).Name, a.Field(i), b.Field(i))...)
		}
	case kind != reflect.Map && kind != reflect.Slice && kind != reflect.Pointer, a.IsNil():
	case a.Pointer() == b.Pointer():
		return []string{path}
	case kind == reflect.Slice && a.Len() > 0:
		return shared(path, a.Index(0), b.Index(0))
	}
	return paths
}

func TestARowSharesNoMemoryWithTheGame(t *testing.T) {
	t.Parallel()
	w := loadedWorld(t)
	for _, path := range shared("Saved", reflect.ValueOf(w.Rows()), reflect.ValueOf(w.Rows())) {
		t.Errorf("%s is shared between the game and the writer's goroutine", path)
	}
}
