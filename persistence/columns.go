package persistence

import (
	"bytes"
	"database/sql/driver"
	"encoding"
	"encoding/json"
	"fmt"
	"math"
	"strconv"
	"time"

	"cragwood/internal/model/def"
	"cragwood/internal/model/record"
)

// asJSON is a column that holds a value as JSON. To scan into it, give it a pointer.
type asJSON struct{ value any }

func (c asJSON) Value() (driver.Value, error) {
	encoded, err := json.Marshal(c.value)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrRejected, err)
	}
	return string(encoded), nil
}

func (c asJSON) Scan(column any) error {
	text, _ := column.(string)
	return json.Unmarshal([]byte(text), c.value)
}

// fromText scans a column into a value that can read its own name.
type fromText struct{ into encoding.TextUnmarshaler }

func (c fromText) Scan(column any) error {
	text, _ := column.(string)
	return c.into.UnmarshalText([]byte(text))
}

// timeColumn is a column of wall time.
type timeColumn time.Time

func (c timeColumn) Value() (driver.Value, error) {
	if time.Time(c).IsZero() {
		return "", nil
	}
	text, err := time.Time(c).UTC().MarshalText()
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrRejected, err)
	}
	return string(text), nil
}

func (c *timeColumn) Scan(column any) error {
	if column == "" {
		return nil
	}
	return fromText{(*time.Time)(c)}.Scan(column)
}

// skillLevels is a column of skills. They go by name, so that the tree can grow.
type skillLevels struct{ of *record.Character }

func (s skillLevels) Value() (driver.Value, error) {
	// Every change of coin writes this, and encoding a map took longer than the rest of the row.
	object, finite := make([]byte, 0, 1<<10), true
	add := func(name string, level float64) {
		finite = finite && !math.IsNaN(level) && !math.IsInf(level, 0)
		if level != 0 {
			object = append(append(append(object, `,"`...), name...), `":`...)
			object = strconv.AppendFloat(object, level, 'f', -1, 64)
		}
	}
	for skill, level := range &s.of.Skills {
		add(def.Skill(skill).Path(), level)
	}
	for id, level := range s.of.AddedSkills {
		add(string(id), level) // an id has nothing that JSON escapes
	}
	if !finite {
		return nil, fmt.Errorf("%w: a skill is not a finite number", ErrRejected)
	}
	return "{" + string(bytes.TrimPrefix(object, []byte(","))) + "}", nil
}

func (s skillLevels) Scan(column any) error {
	var named map[def.SkillID]float64
	if err := (asJSON{&named}).Scan(column); err != nil {
		return err
	}
	for id, level := range named {
		if skill, ok := id.Stock(); ok {
			s.of.Skills[skill] = level
			delete(named, id)
		}
	}
	if len(named) > 0 {
		s.of.AddedSkills = named
	}
	return nil
}
