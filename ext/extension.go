package ext

import (
	"errors"
	"fmt"
	"io/fs"
	"regexp"
	"slices"

	"cragwood/internal/game/interp"
	"cragwood/internal/game/plugin"
	"cragwood/internal/model/def"
)

// Extension is one feature of a game.
type Extension struct {
	// Name is lower-case letters, digits and hyphens. An extension that has the
	// name of a stock feature, such as "mail" or "market", takes its place.
	Name string
	// Needs, if set, is a [RuleKey] among its Keys. The extension is then off in a game whose rules lack that section, or name
	// it in turn_off: it has no verbs, its hooks and actions do nothing, and its timers lapse. What it has saved is kept.
	Needs Key
	Verbs []Verb
	// Hooks are made by On and Timer.Handle. They run in this order, after the engine's own reactions.
	Hooks []Hook
	// Files, which may be nil, holds a folder "areas", a folder "rules" or both, usually embedded. What is in
	// them, walk-throughs too, becomes part of the built-in world, in place of any stock file of the same path.
	Files fs.FS
	// Keys are its own in the area and rule files.
	Keys []Key
	// Actions and Facts are its own in triggers, topics and quests.
	Actions []Action
	Facts   []Fact
	// Check, which may be nil, looks over a whole world for mistakes that no one value shows.
	Check func(Survey)
}

var plainWord = regexp.MustCompile(`^[a-z][a-z0-9-]*$`)

// Compile checks extensions, and puts them in the engine's terms. cragwood.Main calls it, so a game need not.
func Compile(extensions ...Extension) (*plugin.Set, error) {
	all := plugin.NewSet()
	for i, e := range extensions {
		set, err := e.compile()
		if slices.ContainsFunc(extensions[:i], func(earlier Extension) bool { return earlier.Name == e.Name }) {
			err = errors.New("another has the same name")
		} else if err == nil {
			err = clash(all, set)
		}
		if err != nil {
			return nil, fmt.Errorf("the extension %q: %w", e.Name, err)
		}
		all = all.With(set)
	}
	return all, nil
}

// clash finds a name that two sets both use.
func clash(earlier, later *plugin.Set) error {
	for _, term := range later.Vocabulary {
		if err := checkFree(earlier, term); err != nil {
			return err
		}
	}
	for name := range later.Timers {
		if earlier.Timers[name] != nil {
			return fmt.Errorf("the timer %q has two hooks", name)
		}
	}
	return interp.Check(slices.Concat(earlier.Verbs, later.Verbs))
}

func (e Extension) compile() (*plugin.Set, error) {
	set := plugin.NewSet()
	if err := e.addTo(set); err != nil || e.Needs == nil {
		return set, err
	}
	if !slices.Contains(e.Keys, e.Needs) || e.Needs.term().Kind != def.RuleKey {
		return nil, errors.New("its Needs must be a RuleKey that is among its Keys")
	}
	set.Switch(e.Needs.term().Name)
	return set, nil
}

func (e Extension) addTo(set *plugin.Set) error {
	if !plainWord.MatchString(e.Name) {
		return errors.New("its Name must be lower-case letters, digits and hyphens")
	}
	if slices.Contains(e.Hooks, nil) || slices.Contains(e.Keys, nil) {
		return errors.New("one of its Hooks or Keys is nil")
	}
	for _, v := range e.Verbs {
		compiled, err := v.compile(e.Name)
		if err != nil {
			return fmt.Errorf("the verb %q: %w", v.Name, err)
		}
		set.Verbs = append(set.Verbs, compiled)
	}
	for _, hook := range e.Hooks {
		if err := hook.addTo(set); err != nil {
			return err
		}
	}
	for _, key := range e.Keys {
		if err := e.declare(set, key.term()); err != nil {
			return err
		}
	}
	e.addCheck(set)
	if err := e.addScripting(set); err != nil {
		return err
	}
	return interp.Check(set.Verbs)
}
