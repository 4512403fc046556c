package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"

	"cragwood/internal/server/config"
	"cragwood/internal/tools/bots"
)

const (
	ageRow = "age"
	// young and old are how many characters the two games have, and online how many play in each.
	young, old, online = 1000, 100_000, 100
	// ageRatio is how many times the young game's figures the old one's may be.
	ageRatio = 2
	// Each verb is typed this many times in a row, and a bystander's waits are timed for at least verbWindow.
	verbRepeats = 5
	verbWindow  = 200 * time.Millisecond
)

// agedVerb is a line that touches absent characters, and a pattern for its reply. In both, WHO is one
// who is not in memory, and SERIAL one of their items. Nothing matches "nobody", so it is sought to the end.
type agedVerb struct{ line, reply string }

func agedVerbs() []agedVerb {
	return []agedVerb{
		{"top", "Old"},
		{"top wealth", "Old"},
		{"last", "Old"},
		{"last nobody", "0 characters"},
		{"last WHO", "WHO"},
		{"find dagger", "gear:dagger #"},
		{"find nobody", "0 matches"},
		{"find #SERIAL", "WHO"},
		{"uptime", "characters"},
		{"finger WHO", "ranger"},
		{"stat WHO", "ranger"},
		{"stat WHOx", "(?i)no "},
		{"trace #SERIAL", ""},
		{"owned WHO", "dagger"},
		{"ledger WHO", ""},
		{"reimburse WHO 5 coins", "WHO"},
		{"tell WHO hello", "WHO"},
		{"ignore WHO;ignore;unignore WHO", "WHO"},
		{"mail WHO Come back.", "WHO"},
		{"mail", "Meet me"},
		{"setstat WHO coin 5", "WHO"},
		{"mute WHO", "WHO"},
		{"freeze WHO", "WHO"},
		{"ban WHO", "(?i)WHO"},
		{"last banned", "Old"},
		{"bans", "(?i)old"},
		{"grant WHO builder;revoke WHO", "WHO"},
		{"rename WHO WHOx", "WHOx"},
		{"delete WHO;delete WHO confirm", "WHO"},
	}
}

// ageFigures are the figures of one round on one game, by name. Times are in milliseconds, and sizes in MiB.
type ageFigures map[string]float64

const (
	startFigure    = "start"
	memoryFigure   = "resident memory"
	pauseFigure    = "a copyover's pause"
	databaseFigure = "database"
)

func (v agedVerb) holdFigure() string  { return "hold " + v.line }
func (v agedVerb) replyFigure() string { return "reply " + v.line }

// ageRounds has the rounds of one game.
type ageRounds []ageFigures

func (rounds ageRounds) median(figure string) float64 {
	var values []float64
	for _, round := range rounds {
		values = append(values, round[figure])
	}
	slices.Sort(values)
	return (values[(len(values)-1)/2] + values[len(values)/2]) / 2
}

// slowest finds the verb with the highest median of a figure.
func (rounds ageRounds) slowest(figure func(agedVerb) string) (line string, ms float64) {
	v := slices.MaxFunc(agedVerbs(), func(a, b agedVerb) int { return cmp.Compare(rounds.median(figure(a)), rounds.median(figure(b))) })
	return v.line, rounds.median(figure(v))
}

func (o *options) measureAge(ctx context.Context, progress io.Writer) ([]verdict, error) {
	cache, err := os.UserCacheDir()
	if err != nil {
		return nil, err
	}
	sizes, found := []int{young, old}, map[int]ageRounds{}
	for round := 1; round <= o.Rounds; round++ {
		for _, characters := range sizes {
			database, err := agedDatabase(ctx, filepath.Join(cache, "cragwood-benchmark"), characters, progress)
			if err != nil {
				return nil, err
			}
			figures, err := o.playAged(ctx, database, characters)
			if err := errors.Join(err, ctx.Err()); err != nil {
				return nil, fmt.Errorf("with %d characters: %w", characters, err)
			}
			found[characters] = append(found[characters], figures)
			line, hold := ageRounds{figures}.slowest(agedVerb.holdFigure)
			fmt.Fprintf(progress, "round %d of %d: %d characters: start %.0f ms, %.0f MiB, pause %.0f ms, %q holds for %.1f ms\n",
				round, o.Rounds, characters, figures[startFigure], figures[memoryFigure], figures[pauseFigure], line, hold)
		}
		slices.Reverse(sizes)
	}
	for _, v := range agedVerbs() {
		fmt.Fprintf(progress, "%-32s holds for %5.1f ms against %5.1f, and is answered in %6.1f ms against %6.1f\n", v.line,
			found[old].median(v.holdFigure()), found[young].median(v.holdFigure()), found[old].median(v.replyFigure()), found[young].median(v.replyFigure()))
	}
	return judgeAge(found[old], found[young]), nil
}

func judgeAge(old, young ageRounds) []verdict {
	compare := func(figure string, atOld, atYoung float64, unit string) verdict {
		return verdict{figure, show(atOld, unit), beside("1,000:", atOld, atYoung, unit), "at most twice", atOld <= ageRatio*atYoung}
	}
	medians := func(figure, unit string) verdict {
		return compare(figure, old.median(figure), young.median(figure), unit)
	}
	slowest := func(name string, figure func(agedVerb) string) verdict {
		line, atOld := old.slowest(figure)
		_, atYoung := young.slowest(figure)
		return compare(fmt.Sprintf("%s (`%s`)", name, line), atOld, atYoung, " ms")
	}
	untargeted := func(v verdict) verdict { return verdict{figure: v.figure, ours: v.ours, other: v.other} }
	return []verdict{
		medians(startFigure, " ms"), medians(memoryFigure, " MiB"), medians(pauseFigure, " ms"), slowest("the slowest verb's hold", agedVerb.holdFigure),
		untargeted(slowest("the slowest verb's own reply", agedVerb.replyFigure)), untargeted(medians(databaseFigure, " MiB")),
	}
}

// playAged starts a server on a copy of a database, logs some players in, tries each verb, and has a copyover.
func (o *options) playAged(ctx context.Context, database string, characters int) (ageFigures, error) {
	dir, err := os.MkdirTemp(o.Scratch, "")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	size, err := copyDurably(database, config.Folder{Dir: dir}.Database())
	if err != nil {
		return nil, err
	}
	began := time.Now()
	s, err := o.startCragwood(ctx, dir, trial{server: bots.Cragwood})
	if err != nil {
		return nil, err
	}
	defer s.stop()
	defer context.AfterFunc(ctx, s.stop)()
	figures := ageFigures{startFigure: milliseconds(time.Since(began)), databaseFigure: float64(size) / (1 << 20)}

	// Each call gives a character who has not been used, from all over the database. The first is the admin.
	used := 0
	next := func() int {
		used++
		return 1 + (used-1)*37%young*(characters/young)
	}
	var players []*client
	for range online {
		player, err := logIn(s.telnet, agedName(next()))
		if err != nil {
			return nil, err
		}
		defer player.Close()
		players = append(players, player)
	}
	admin, bystander := players[0], players[1]
	for _, v := range agedVerbs() {
		hold, reply, err := v.try(admin, bystander, next)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", v.line, err)
		}
		figures[v.holdFigure()], figures[v.replyFigure()] = milliseconds(hold), milliseconds(reply)
	}
	resident, err := bots.ResidentMemory(ctx, s.metrics)
	if err != nil {
		return nil, err
	}
	figures[memoryFigure] = resident / (1 << 20)

	if err := s.cmd.Process.Signal(syscall.SIGUSR2); err != nil {
		return nil, err
	}
	pause, err := bystander.longestWait(func(reply string) bool { return strings.Contains(reply, "copyover is complete") })
	if err != nil {
		return nil, fmt.Errorf("the copyover: %w\n%s", err, s.output())
	}
	figures[pauseFigure] = milliseconds(pause)
	return figures, nil
}

// try returns the bystander's longest wait while the admin types the verb, and the admin's mean wait.
func (v agedVerb) try(admin, bystander *client, next func() int) (hold, reply time.Duration, err error) {
	began, typed := time.Now(), make(chan error, 1)
	go func() {
		var err error
		for i := 0; i < verbRepeats && err == nil; i++ {
			err = v.typeOnce(admin, next())
		}
		reply = time.Since(began) / verbRepeats
		typed <- err
	}()
	hold, err = bystander.longestWait(func(string) bool { return len(typed) > 0 && time.Since(began) > verbWindow })
	err = errors.Join(err, <-typed)
	return hold, reply, err
}

func (v agedVerb) typeOnce(admin *client, id int) error {
	fill := strings.NewReplacer("WHO", agedName(id), "SERIAL", strconv.Itoa(20*id))
	reply, err := admin.ask(fill.Replace(v.line))
	if err == nil && !regexp.MustCompile(fill.Replace(v.reply)).MatchString(reply) {
		err = fmt.Errorf("the reply lacks %q:\n%s", fill.Replace(v.reply), reply)
	}
	return err
}

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }
