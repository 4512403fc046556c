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
type skillLevels [def.SkillCount]float64

func (s skillLevels) Value() (driver.Value, error) {
	// Every change of coin writes this, and encoding a map took longer than the rest of the row.
	object := make([]byte, 0, 1<<10)
	for skill, level := range s {
		if math.IsNaN(level) || math.IsInf(level, 0) {
			return nil, fmt.Errorf("%w: a skill is at %v", ErrRejected, level)
		}
		if level != 0 {
			object = append(append(append(object, `,"`...), def.Skill(skill).Path()...), `":`...)
			object = strconv.AppendFloat(object, level, 'f', -1, 64)
		}
	}
	return "{" + string(bytes.TrimPrefix(object, []byte(","))) + "}", nil
}

func (s *skillLevels) Scan(column any) error {
	var named map[def.Skill]float64
	if err := (asJSON{&named}).Scan(column); err != nil {
		return err
	}
	for skill, level := range named {
		s[skill] = level
	}
	return nil
}
