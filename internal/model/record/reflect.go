package record

import (
	"encoding"
	"encoding/json"
	"fmt"
	"reflect"
)

// Clone returns a copy that shares no memory with p. It works by reflection, so no field can be left out.
func (p Profile) Clone() Profile {
	unshare(reflect.ValueOf(&p).Elem())
	return p
}

// unshare replaces each map, slice and pointer in v with a copy. Unexported fields, such as a time's, stay as they are.
func unshare(v reflect.Value) {
	switch kind := v.Kind(); {
	case !v.CanSet():
	case kind == reflect.Struct:
		for _, field := range v.Fields() {
			unshare(field)
		}
	case kind == reflect.Array:
		for i := range v.Len() {
			unshare(v.Index(i))
		}
	case kind == reflect.Pointer && !v.IsNil():
		v.Set(cloneOf(v.Elem()).Addr())
	case kind == reflect.Interface && !v.IsNil():
		v.Set(cloneOf(v.Elem()))
	case kind == reflect.Slice && !v.IsNil():
		v.Set(reflect.AppendSlice(reflect.MakeSlice(v.Type(), 0, v.Len()), v))
		for i := range v.Len() {
			unshare(v.Index(i))
		}
	case kind == reflect.Map && !v.IsNil():
		copied := reflect.MakeMapWithSize(v.Type(), v.Len())
		for key, value := range v.Seq2() {
			copied.SetMapIndex(key, cloneOf(value))
		}
		v.Set(copied)
	}
}

func cloneOf(v reflect.Value) reflect.Value {
	copied := reflect.New(v.Type()).Elem()
	copied.Set(v)
	unshare(copied)
	return copied
}

// Writes is every row of s, in the order of its fields. It works by reflection, so no list can be left out.
func (s Saved) Writes() []Write {
	writes := []Write{s.Counters}
	for _, rows := range reflect.ValueOf(s).Fields() {
		if rows.Kind() == reflect.Slice {
			for _, row := range rows.Seq2() {
				writes = append(writes, row.Interface().(Write))
			}
		}
	}
	for _, p := range s.Profiles {
		for name, body := range p.Aliases {
			writes = append(writes, Alias{Character: p.ID, Name: name, Body: body})
		}
	}
	return writes
}

// CheckJSON says what part of a type would not come back from JSON as it went in.
func CheckJSON(t reflect.Type) error { return checkJSON(t, t.String(), map[reflect.Type]bool{}) }

func checkJSON(t reflect.Type, path string, seen map[reflect.Type]bool) error {
	pointer := reflect.PointerTo(t)
	if seen[t] || pointer.Implements(reflect.TypeFor[json.Unmarshaler]()) || pointer.Implements(reflect.TypeFor[encoding.TextUnmarshaler]()) {
		return nil
	}
	seen[t] = true
	switch t.Kind() {
	case reflect.Interface, reflect.Func, reflect.Chan, reflect.Complex64, reflect.Complex128, reflect.UnsafePointer:
		return fmt.Errorf("%s is a %s, which cannot be saved", path, t.Kind())
	case reflect.Pointer, reflect.Slice, reflect.Array, reflect.Map:
		return checkJSON(t.Elem(), path, seen)
	case reflect.Struct:
		for field := range t.Fields() {
			if field.Tag.Get("json") == "-" {
				continue
			}
			if !field.IsExported() && !field.Anonymous {
				return fmt.Errorf("%s.%s is unexported, so it would not be saved", path, field.Name)
			}
			if err := checkJSON(field.Type, path+"."+field.Name, seen); err != nil {
				return err
			}
		}
	}
	return nil
}
