package olc

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strconv"
	"strings"

	"cragwood/internal/base/lists"
	"cragwood/internal/content"
	"cragwood/internal/content/splice"
	"cragwood/internal/content/structtag"
	"cragwood/internal/model/def"
	"cragwood/internal/model/gameio"
)

const (
	chartersPath  = "rules/charters.yaml"
	chartersStart = "# What each builder's area can reach and pay. The charter command writes this file.\ncharters:\n"
)

// amend carries out an admin's change to a charter. An area that has none starts from the one that fits it.
func (j *job) amend(o gameio.Amend, request gameio.Build) (*def.Content, string, error) {
	source, live := j.source, j.live
	d, err := openCharters(source)
	if err != nil {
		return nil, "", err
	}
	// It may be for want of this change that the files do not load.
	lenient := source
	lenient.IgnoreCharters = true
	saved, places, problems := content.Trace(lenient)
	if saved == nil {
		return nil, "", alreadyBroken(places, problems, request)
	}
	was := saved.Rules.Charters[o.Area]
	is := content.FitCharter(saved, places, o.Area)
	if was != nil && !o.Fit {
		is = &def.Charter{Area: o.Area, State: was.State, Base: &saved.Rules.Builders, Terms: was.Terms}
	} else if was != nil && was.State != def.FreeArea {
		is.State = was.State
	}
	if err := change(is, o); err != nil {
		return nil, "", err
	}
	if err := d.setCharter(was, is); err != nil {
		return nil, "", err
	}
	source.Drafts = map[string][]byte{d.path: d.after}
	world, problems := content.Load(source)
	switch {
	case world == nil:
		return nil, "", fmt.Errorf("the files would not load. To grant all that they ask, type charter %s fit.\n%s", o.Area, problems.Errors().First(maxProblems))
	case world.Rules.Charters[o.Area].String() != is.String():
		return nil, "", fmt.Errorf("a rule file other than %s has the charter of %s, so change it there", d.path, o.Area)
	}
	j.charters = d
	if err := j.write(); err != nil {
		return nil, "", err
	}
	report := fmt.Sprintf("The charter of %s is now: %s. Saved in %s.", o.Area, is, d.path)
	if len(content.ChangedAreas(live, world)) > 0 {
		report += "\nChanges that were waiting in the files are live too.\n" + content.Changes(live, world)
	}
	return content.Reuse(live, world), report, nil
}

func change(c *def.Charter, o gameio.Amend) error {
	if o.State != "" {
		c.State = o.State
	}
	switch need := o.Need; need.Clause {
	case "":
	case def.LimitsClause:
		limits := map[string]int{}
		maps.Copy(limits, c.Limits)
		limits[need.What], c.Limits = need.Amount, limits
		if o.Revoke {
			delete(limits, need.What)
		}
	default:
		list := c.List(need.Clause)
		if o.Revoke && !slices.Contains(*list, need.What) {
			return fmt.Errorf("the charter of %s has no %s of its own", c.Area, need)
		}
		*list = lists.Filter(*list, func(word string) bool { return word != need.What })
		if !o.Revoke {
			*list = append(*list, need.What)
		}
	}
	return nil
}

// confine drafts a charter for each area that a builder is about to change, and that has none. It fits the area as it was before.
func (j *job) confine(request gameio.Build) (err error) {
	var places content.Places
	var saved *def.Content
	for _, d := range j.drafts {
		if request.Anywhere || j.saved.Rules.Charters[d.area] != nil {
			continue
		}
		if j.charters == nil {
			if saved, places, _ = content.Trace(j.source); saved == nil {
				return errSavedMeanwhile
			}
			if j.charters, err = openCharters(j.source); err != nil {
				return err
			}
		}
		c := content.FitCharter(saved, places, d.area)
		j.news = append(j.news, fmt.Sprintf("A builder has changed the area %s, so it now has a charter: %s. See: charter %[1]s", d.area, c))
		if err := j.charters.setCharter(nil, c); err != nil {
			return err
		}
	}
	return nil
}

// files lists all that the job writes. A new charter goes first, and is no part of what undo takes back.
func (j *job) files() []*draft {
	if j.charters == nil {
		return j.drafts
	}
	return append([]*draft{j.charters}, j.drafts...)
}

func openCharters(source content.Source) (d *draft, err error) {
	d = &draft{format: splice.Format{Area: structtag.Rules(source.Vocabulary)}, path: chartersPath}
	d.before, err = fs.ReadFile(source.Dir, d.path)
	d.start = d.before
	if errors.Is(err, fs.ErrNotExist) {
		d.start, err = []byte(chartersStart), nil
	}
	d.after = d.start
	return d, err
}

// setCharter writes the keys in which is differs from was, which may be nil.
func (d *draft) setCharter(was, is *def.Charter) error {
	if was == nil {
		was = &def.Charter{}
	}
	var errs []error
	put := func(key string, same, empty bool, v splice.Value) {
		switch path := []string{"charters", string(is.Area), key}; {
		case same:
		case !empty:
			errs = append(errs, d.set(v, path...))
		case d.has(path...):
			errs = append(errs, d.remove(path...))
		}
	}
	put("state", was.State == is.State, false, splice.Text(string(is.State)))
	for _, clause := range def.ListClauses() {
		words := *is.List(clause)
		put(string(clause), slices.Equal(*was.List(clause), words), len(words) == 0, splice.List(lists.Map(words, splice.Text)...).Inline())
	}
	limits, err := splice.Parse("{" + strings.Join(lists.Map(lists.SortedKeys(is.Limits), func(name string) string {
		return name + ": " + strconv.Itoa(is.Limits[name])
	}), ", ") + "}")
	put(string(def.LimitsClause), maps.Equal(was.Limits, is.Limits), len(is.Limits) == 0, limits.Inline())
	return errors.Join(append(errs, err)...)
}
