// Package career plays characters from creation, for hours of game time, to find what a way of
// playing earns and teaches.
//
// A simulated player acts only by typing into the real engine. It knows what a veteran would: the
// map, the shops, and where each monster is. It learns all that from the game's state, so it can
// play any world. Each [Style] is a script, written as plain sequential code: a game runs its
// scripts as coroutines, and moves the clock on while they wait.
package career

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"runtime"
	"slices"
	"sync"

	"cragwood/internal/base/lists"
	"cragwood/internal/base/text"
	"cragwood/internal/game/plugin"
	"cragwood/internal/model/def"
)

// Career describes who plays, where, and for how long.
type Career struct {
	// Extensions are the stock features if nil.
	Extensions *plugin.Set

	Class def.ClassID
	// Level, if above 0, is every skill's level at the start. Coin is the purse then, which does not count as earned.
	Level, Coin int
	// Arrow is the kind that the styles which choose one must use.
	Arrow def.ArrowID
	// Victims is how many other players hunt the area that an ambusher watches.
	Victims int
	// Only, if it has any, is the areas to hunt in. Without is those not to.
	Only, Without []def.AreaID
	Length        def.Ticks

	// Progress, if set, is told the fraction that is done, by one goroutine at a time.
	Progress func(done float64)
	// Transcript, if set, gets all that is typed and read. It takes one style and one seed.
	Transcript io.Writer
}

// Run plays each style once with each seed. Every run has a world to itself.
func (c Career) Run(ctx context.Context, defs *def.Content, styles []Style, seeds []uint64) ([]Report, error) {
	if err := c.check(defs, len(styles)*len(seeds)); err != nil {
		return nil, err
	}
	var (
		runs    = make([]Run, len(styles)*len(seeds))
		errs    = make([]error, len(runs))
		cores   = make(chan struct{}, runtime.GOMAXPROCS(0))
		advance = c.meter(len(runs))
		wg      sync.WaitGroup
	)
	for i := range runs {
		cores <- struct{}{}
		wg.Go(func() {
			runs[i], errs[i] = c.play(ctx, defs, styles[i/len(seeds)], seeds[i%len(seeds)], advance)
			<-cores
		})
	}
	wg.Wait()
	if err := cmp.Or(errs...); err != nil {
		return nil, err
	}
	reports := make([]Report, len(styles))
	for i, style := range styles {
		reports[i] = summarise(style, runs[i*len(seeds):][:len(seeds)])
	}
	return reports, nil
}

// meter returns a function that adds some game time to the progress.
func (c Career) meter(runs int) func(def.Ticks) {
	var (
		mu     sync.Mutex
		played def.Ticks
	)
	return func(span def.Ticks) {
		mu.Lock()
		defer mu.Unlock()
		played += span
		if c.Progress != nil {
			c.Progress(float64(played) / float64(c.Length) / float64(runs))
		}
	}
}

func (c Career) check(defs *def.Content, runs int) error {
	const mostVictims = 20
	errs := []error{known("class", c.Class, defs.Rules.Classes)}
	if c.Arrow != "" {
		errs = append(errs, known("arrow", c.Arrow, defs.Rules.Arrows))
	}
	for _, area := range slices.Concat(c.Only, c.Without) {
		errs = append(errs, known("area", area, defs.Areas))
	}
	switch {
	case c.Level < 0 || c.Level > def.MaxSkill:
		return fmt.Errorf("skills run from 0 to %d, not to %d", def.MaxSkill, c.Level)
	case c.Coin < 0:
		return errors.New("a purse cannot hold less than nothing")
	case c.Victims < 0 || c.Victims > mostVictims:
		return fmt.Errorf("an ambusher can have up to %d victims", mostVictims)
	case c.Length < def.Minute || runs == 0:
		return errors.New("a career takes a style, a seed and at least a minute")
	case c.Transcript != nil && runs > 1:
		return errors.New("a transcript is of one style with one seed")
	default:
		return cmp.Or(errs...)
	}
}

func known[ID ~string, Def any](what string, id ID, defs map[ID]*Def) error {
	if defs[id] != nil {
		return nil
	}
	return fmt.Errorf("there is no %s %q%s", what, id, text.DidYouMean(string(id), lists.Strings(lists.SortedKeys(defs))))
}
