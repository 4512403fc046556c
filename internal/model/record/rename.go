package record

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"cragwood/internal/base/formula"
	"cragwood/internal/base/text"
	"cragwood/internal/model/def"
)

// Follow is value with every id in it in its present form. It goes by the types of the exported fields,
// so no field can be left out. What it changes it copies first, so value may share memory with anything.
func Follow[T any](renames def.Renames, value T) (_ T, changed bool) {
	if len(renames) == 0 {
		return value, false
	}
	followed, changed := follower{renames}.follow(reflect.ValueOf(value))
	if !changed {
		return value, false
	}
	return followed.Interface().(T), true
}

type follower struct{ def.Renames }

func (f follower) follow(v reflect.Value) (_ reflect.Value, changed bool) {
	switch v.Kind() {
	case reflect.String:
		now := f.text(v)
		if now == v.String() {
			return v, false
		}
		return reflect.ValueOf(now).Convert(v.Type()), true
	case reflect.Struct:
		return f.fields(v)
	case reflect.Slice:
		return f.items(v)
	case reflect.Map:
		return f.entries(v)
	case reflect.Pointer:
		elem, changed := f.follow(v.Elem())
		if changed {
			return copyOf(elem).Addr(), true
		}
	}
	return v, false
}

func (f follower) text(v reflect.Value) string {
	switch kind := def.KindOfID(v.Type()); {
	case kind == def.FlagKind:
		return f.parts(v.String(), "@", def.FlagKind, def.RoomKind, def.ItemKind)
	case kind != "":
		return f.Now(kind, v.String())
	case v.Type() == reflect.TypeFor[text.Template]():
		return string(f.InMessage(text.Template(v.String())))
	default:
		return v.String()
	}
}

// parts follows several ids that are joined in one string.
func (f follower) parts(joined, separator string, kinds ...def.IDKind) string {
	if !strings.Contains(joined, separator) {
		return f.Now(kinds[0], joined)
	}
	ids := strings.SplitN(joined, separator, len(kinds))
	for i, id := range ids {
		ids[i] = f.Now(kinds[i], id)
	}
	return strings.Join(ids, separator)
}

func (f follower) fields(v reflect.Value) (_ reflect.Value, changed bool) {
	switch v.Type() {
	case reflect.TypeFor[formula.Expression]():
		e, changed := f.InExpression(v.Interface().(formula.Expression))
		return reflect.ValueOf(e), changed
	case reflect.TypeFor[SpawnKey]():
		key := v.Interface().(SpawnKey)
		now := key.Follow(f.Renames)
		return reflect.ValueOf(now), now != key
	case reflect.TypeFor[def.Script]():
		// It does not say what kind of thing its owner is, but the area is what counts.
		script := v.Interface().(def.Script)
		script.Owner = f.Now(def.AreaKind, script.Owner)
		return reflect.ValueOf(script), script != v.Interface()
	}
	for i := range v.NumField() {
		field := v.Field(i)
		if isPlain(field.Kind()) || !field.CanInterface() || field.IsZero() || field.Kind() == reflect.Pointer && v.Type().Field(i).Tag.Get("json") == "-" {
			continue
		}
		if now, differs := f.follow(field); differs {
			if !changed {
				v, changed = copyOf(v), true
			}
			v.Field(i).Set(now)
		}
	}
	return v, changed
}

// Follow is the key with present ids.
func (k SpawnKey) Follow(renames def.Renames) SpawnKey {
	k.Room = def.Current(renames, k.Room)
	noun, ids, _ := strings.Cut(k.What, " ")
	kind := def.ItemKind
	if noun == "npc" {
		kind = def.NPCKind
	}
	if now := (follower{renames}).parts(ids, " in ", kind, def.ItemKind); now != ids {
		k.What = noun + " " + now
	}
	return k
}

func (f follower) items(v reflect.Value) (_ reflect.Value, changed bool) {
	for i := range v.Len() {
		if now, differs := f.follow(v.Index(i)); differs {
			if !changed {
				v, changed = reflect.AppendSlice(reflect.MakeSlice(v.Type(), 0, v.Len()), v), true
			}
			v.Index(i).Set(now)
		}
	}
	return v, changed
}

// entries follows a map. Where two keys become one, the entry that had the present id is kept, unless the other is a finished quest.
func (f follower) entries(v reflect.Value) (_ reflect.Value, changed bool) {
	type entry struct{ was, key, value reflect.Value }
	var kept, moved []entry
	for was, value := range v.Seq2() {
		key, renamed := f.follow(was)
		value, differs := f.follow(value)
		changed = changed || renamed || differs
		if renamed {
			moved = append(moved, entry{was, key, value})
		} else {
			kept = append(kept, entry{was, key, value})
		}
	}
	if !changed {
		return v, false
	}
	slices.SortFunc(moved, func(a, b entry) int { return cmp.Compare(a.was.String(), b.was.String()) })
	followed := reflect.MakeMapWithSize(v.Type(), v.Len())
	for _, e := range append(kept, moved...) {
		if progress, _ := reflect.TypeAssert[QuestProgress](e.value); progress.Done || !followed.MapIndex(e.key).IsValid() {
			followed.SetMapIndex(e.key, e.value)
		}
	}
	return followed, true
}

// isPlain reports whether a kind is a number or a truth value, which holds no id.
func isPlain(kind reflect.Kind) bool { return kind <= reflect.Complex128 }

func copyOf(v reflect.Value) reflect.Value {
	copied := reflect.New(v.Type()).Elem()
	copied.Set(v)
	return copied
}
