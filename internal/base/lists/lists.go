// Package lists has the few operations on slices and maps that package slices lacks.
package lists

import (
	"maps"
	"slices"
)

// Filter is a new slice of the elements that keep is true of.
func Filter[T any](list []T, keep func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(list), func(v T) bool { return !keep(v) })
}

// First is the first element, or nil if there is none.
func First[T any](list []*T) *T {
	if len(list) == 0 {
		return nil
	}
	return list[0]
}

// SortedKeys lists the keys of m in order.
func SortedKeys[ID ~string, V any](m map[ID]V) []ID { return slices.Sorted(maps.Keys(m)) }

// Map makes one thing of each in a list.
func Map[From, To any](list []From, convert func(From) To) []To {
	converted := make([]To, len(list))
	for i, v := range list {
		converted[i] = convert(v)
	}
	return converted
}

// Strings converts ids to plain strings.
func Strings[ID ~string](ids []ID) []string {
	return Map(ids, func(id ID) string { return string(id) })
}
