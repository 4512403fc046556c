package olc

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"cragwood/internal/content/splice"
	"cragwood/internal/content/structtag"
	"cragwood/internal/model/gameio"
)

// This file is the files' side of the line editor: it fetches what is to be edited, and reads what was written.

// composed is the value at a spot as the line editor has it: text as it reads, and anything larger as YAML.
func composed(d *draft, at spot, c *gameio.Composing) (string, error) {
	if c.Add {
		return "", nil
	}
	source, err := d.format.Source(d.after, at.keys...)
	if errors.Is(err, splice.ErrMissing) {
		return "", nil
	}
	return strings.TrimRight(source, "\n"), err
}

// compose hands the line editor its text or, if it is saving, checks that the file still has that text.
func (j *job) compose(d *draft, at spot, o gameio.Edit) error {
	if o.Composing.Add {
		at.asPassages()
	}
	switch {
	case len(at.keys) == 0:
		return errors.New("name one of the area's keys, as in compose area triggers")
	case o.Composing.Add && at.shape.Kind != structtag.List:
		return fmt.Errorf("%s is not a list, so nothing can be added to it", o.Key)
	}
	current, err := composed(d, at, o.Composing)
	if err != nil {
		return err
	}
	j.text = &current
	if o.Value != "" && current != o.Composing.Base {
		return errors.New("that has been changed since you opened it. Save again to put yours in its place")
	}
	return nil
}

// passageLine matches a description that was composed as passages, and not as text.
var passageLine = regexp.MustCompile(`(?m)^(- +|\[.*)?\{? *(if|text): `)

// saveComposed writes the line editor's text into a draft.
func saveComposed(d *draft, at spot, o gameio.Edit) (verb string, err error) {
	if o.Composing.Add || passageLine.MatchString(o.Value) {
		at.asPassages()
	}
	shape := at.shape
	if o.Composing.Add {
		shape = shape.Elem
	} else if o.Value == o.Composing.Base {
		return "", nil
	}
	v := splice.Text(o.Value)
	if shape.Kind >= structtag.Struct {
		if v, err = splice.ParseSource(o.Value); err != nil {
			return "", fmt.Errorf("that cannot be read: %w", err)
		}
	}
	if o.Composing.Add {
		return "Added to", d.keep(d.format.Append(d.after, v, at.keys...))
	}
	return "Set", d.set(v, at.keys...)
}
