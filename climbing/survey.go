package climbing

import (
	"fmt"
	"slices"
	"strings"

	"cragwood/internal/base/formula"
	"cragwood/internal/base/lists"
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/rooms"
)

// A survey stops at this many lines, each of at most this many pitches.
const (
	mostLines   = 16
	longestLine = 20
)

// Survey sizes up every line that leads on from c's room, from one footing to the next. It costs nothing.
func Survey(c *entity.Creature, down bool) (string, error) {
	lines := linesOnward(c.Room, down)
	if len(lines) == 0 {
		down = !down
		lines = linesOnward(c.Room, down)
	}
	if len(lines) == 0 {
		return "", entity.Refuse("There is nothing to climb here. %s", text.Try("exits"))
	}
	c.Did(def.Assess)
	title := "The climb"
	if foot := Underway(c); foot != nil && !down {
		title = RouteName(foot)
	} else if c.Room.Def.Route != nil && !down {
		title = RouteName(c.Room)
	}
	report := []string{fmt.Sprintf("%s, with the %d %s that you have when rested:", text.Heading.Paint(title), c.MaxGP(), c.World.Rules.Words.GP)}
	if !Rests(c) {
		report[0] = fmt.Sprintf("%s, with the %d %s that you have left:", text.Heading.Paint(title), c.GP(), c.World.Rules.Words.GP)
	}
	for i, l := range lines {
		if from := l[0].From; i == 0 || from != lines[i-1][0].From {
			report = append(report, "From "+placeName(c, from)+":")
		}
		report = append(report, "  "+l.heading(c), "    "+l.prospects(c))
	}
	if c.Held() != "" {
		report = append(report, fmt.Sprintf("It would help to %s your %s.", text.Command.Paint("stow"), text.Bare(c.InHand().Name())))
	}
	return strings.Join(report, "\n"), nil
}

// linesOnward lists the lines that only rise, or only descend. Those from one footing are together.
func linesOnward(start *entity.Room, down bool) (found []line) {
	var extend func(l line, at *entity.Room)
	footings := []*entity.Room{start}
	extend = func(l line, at *entity.Room) {
		ends := true
		for exit := range climbsFrom(at) {
			loops := slices.ContainsFunc(l, func(earlier *entity.Exit) bool { return earlier.From == exit.To })
			if (len(l) == 0 || at.Def.Cling) && exit.Descends() == down && !loops && len(l) < longestLine && len(found) < mostLines {
				extend(append(slices.Clip(l), exit), exit.To)
				ends = false
			}
		}
		if ends && len(l) > 0 {
			found = append(found, l)
			if !at.Def.Cling && !slices.Contains(footings, at) {
				footings = append(footings, at)
			}
		}
	}
	for i := 0; i < len(footings); i++ { //nolint:intrange // the list grows
		extend(nil, footings[i])
	}
	return found
}

func placeName(c *entity.Creature, room *entity.Room) string {
	switch {
	case room == c.Room:
		return "here"
	case !c.SeesIn(room):
		return rooms.Title(c, room)
	default:
		return shortName(room)
	}
}

// shortName leaves out the route's name, which a room's often begins with.
func shortName(room *entity.Room) string {
	if _, own, prefixed := strings.Cut(room.Def.Name, ": "); prefixed {
		return own
	}
	return rooms.InSentence(room)
}

// heading is "up, northeast: by the crack to the ledge, 8 m, exposed."
func (l line) heading(c *entity.Creature) string {
	var metres float64
	var places []string
	for _, exit := range l {
		metres, places = metres+exit.Def.Height, append(places, placeName(c, exit.To))
	}
	last := len(l) - 1
	s := text.Exit.Paint(strings.Join(lists.Map(l, (*entity.Exit).Name), ", ")) + ": to " + places[last]
	if last > 0 {
		s += " by " + text.List(places[:last], "and")
	}
	s += ", " + formula.Number(metres) + " m"
	if slices.ContainsFunc(l, func(exit *entity.Exit) bool { return exit.Def.Exposed }) {
		s += ", exposed"
	}
	return s + "."
}

func (l line) prospects(c *entity.Creature) string {
	cost, hardest, worst, tries := 0, 100.0, 0, 0.0
	for _, exit := range l {
		p := newPitch(c, exit)
		cost, hardest, worst = cost+p.cost(), min(hardest, p.chance()), max(worst, p.fallDamage())
		tries += 100 / max(p.chance(), 1)
	}
	ends := l.odds(c)
	s := fmt.Sprintf("%d %s or more; %s on its hardest pitch. Gets through %s", cost, c.World.Rules.Words.GP, percent(hardest), percent(100*ends.through))
	// Where there are rests, patience gets through almost anything.
	if patient := 3 * float64(len(l)); tries > patient && ends.through > 0.5 {
		s += fmt.Sprintf(" in about %.0f tries", tries)
	}
	switch {
	case ends.fell == 0:
		return s + ", with no risk of a fall."
	case worst == 0:
		return s + ", falls " + percent(100*ends.fell) + ", unhurt."
	case worst >= c.Health():
		return fmt.Sprintf("%s, falls %s, %s.", s, percent(100*ends.fell), text.Harm.Paint("which could kill you"))
	default:
		return fmt.Sprintf("%s, falls %s, for up to %d damage.", s, percent(100*ends.fell), worst)
	}
}

// endings is the chances, from 0 to 1, of how an attempt at a line ends. The rest is a retreat.
type endings struct{ through, fell float64 }

func (e endings) plus(share float64, other endings) endings {
	return endings{e.through + share*other.through, e.fell + share*other.fell}
}

// odds is for a climber who rests wherever they can, and retreats when they cannot pay for the next attempt.
func (l line) odds(c *entity.Creature) endings {
	const largestPool = 500 // bounds the work, in a game with a far larger one
	pool, stance := min(c.MaxGP(), largestPool), 0
	if c.Has(def.RestStance) {
		stance = c.World.Rules.Climbing.StanceGP
	}
	// from[gp] is the endings for one who has that many at the start of a pitch. It is worked out from the last pitch back.
	from := slices.Repeat([]endings{{through: 1}}, pool+min(stance, largestPool)+1)
	for _, exit := range slices.Backward(l) {
		from = newPitch(c, exit).endings(from)
	}
	return from[min(c.GP()+stanceLeft(c), len(from)-1)]
}

// endings puts this pitch before those whose endings are next.
func (p pitch) endings(next []endings) []endings {
	c, cost := p.climber, p.cost()
	pass, hold, fall := p.chance()/100, p.holdChance(), p.dropChance()/100
	rests := restsAt(c, p.exit.From) || c.World.Rules.Climbing.ClingRegen > 0
	from := make([]endings, len(next))
	for gp := range from {
		left := gp - cost
		if rests {
			left = len(from) - 1 - cost
		}
		switch {
		case left < 0:
		case rests || cost == 0:
			// Every attempt is like the first, so they go on until one ends it.
			falls := (1 - pass) * (1 - canPay(left, cost)*hold) * fall
			if pass+falls > 0 {
				from[gp] = endings{fell: falls / (pass + falls)}.plus(pass/(pass+falls), next[left])
			}
		default:
			from[gp] = endings{}.plus(pass, next[left])
			for extra := range cost + 1 {
				falls, then := (1-hold)*fall, left-extra
				if then < 0 {
					falls, then = fall, left
				}
				from[gp] = from[gp].plus((1-pass)/float64(cost+1), endings{fell: falls}.plus(1-falls, from[then]))
			}
		}
	}
	return from
}

// canPay is the chance, from 0 to 1, that what is left after an attempt covers the further cost of its failure.
func canPay(left, cost int) float64 { return float64(min(left, cost)+1) / float64(cost+1) }

// dropChance is the percent chance that a slip on this pitch loses ground.
func (p pitch) dropChance() float64 {
	first, canFall := p.firstDrop()
	if !canFall || p.exit.From.Piton() != nil {
		return 0
	}
	chance := p.fallCheck().Chance()
	if b := p.belay(); b.bearsWeight() {
		chance *= 1 - b.check(planFall(first)).Chance()/100
	}
	return chance
}

// fallDamage is what a fall from this pitch would do, if nobody held it.
func (p pitch) fallDamage() int {
	c := p.climber
	first, canFall := p.firstDrop()
	if !canFall || p.exit.From.Piton() != nil {
		return 0
	}
	first.NoFloat = first.NoFloat || p.exit.Def.NoFloat
	f := planFall(first)
	if f.cushioned(c) {
		return 0
	}
	return formula.Round(c.Rule(&c.World.Rules.Climbing.Damage, nil).Eval(f.metres, c.Load(), c.Statf(def.Blunt)))
}
