package entity

import (
	"encoding/json"
	"fmt"
)

// RunState names a value that a feature keeps for the whole game. A copyover keeps it, and a restart does not.
// The name is its key in the copyover's JSON, so it never changes.
type RunState[T any] string

// Of is the value, to read or change. It starts as the zero T.
func (s RunState[T]) Of(w *World) *T { return stateOf[T](w, &w.run, string(s)) }

// SessionState names a value that a feature keeps for one stay of one character. A copyover keeps it.
type SessionState[T any] string

// Of is the value, to read or change. It starts as the zero T.
func (s SessionState[T]) Of(c *Creature) *T { return stateOf[T](c.World, &c.Player.States, string(s)) }

// Peek is Of, but nil until Of has been called in this stay. It allocates nothing, so it suits a loop over a crowd.
func (s SessionState[T]) Peek(c *Creature) *T {
	if len(c.Player.States) == 0 {
		return nil
	}
	return findState[T](c.World, c.Player.States, string(s))
}

// States holds features' values by name. There are few, so a list is quicker than a map.
type States []state

type state struct {
	name string
	// value is a pointer. Until it is first asked for it is nil, and data is what a copyover brought.
	value any
	data  json.RawMessage
}

func findState[T any](w *World, states States, name string) *T {
	for i := range states {
		if s := &states[i]; s.name == name {
			if s.value == nil {
				s.value, s.data = Decode[T](w, name, string(s.data)), nil
			}
			return as[T](name, s.value)
		}
	}
	return nil
}

func stateOf[T any](w *World, states *States, name string) *T {
	value := findState[T](w, *states, name)
	if value == nil {
		value = Decode[T](w, name, "")
		*states = append(*states, state{name: name, value: value})
	}
	return value
}

// MarshalJSON writes an object, by name. What nobody has asked for is passed on as it came.
func (states States) MarshalJSON() ([]byte, error) {
	byName := make(map[string]any, len(states))
	for _, s := range states {
		byName[s.name] = s.value
		if s.value == nil {
			byName[s.name] = s.data
		}
	}
	return json.Marshal(byName)
}

// UnmarshalJSON reads what MarshalJSON wrote.
func (states *States) UnmarshalJSON(data []byte) error {
	var byName map[string]json.RawMessage
	if err := json.Unmarshal(data, &byName); err != nil {
		return fmt.Errorf("reading features' state: %w", err)
	}
	for name, data := range byName {
		*states = append(*states, state{name: name, data: data})
	}
	return nil
}
