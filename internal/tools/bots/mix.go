package bots

import (
	"bytes"
	"math/rand/v2"
)

// place is a kind of room, known by its name.
type place string

const (
	gate    place = "The proving gate"
	road    place = "A forking road"
	market  place = "A roadside market"
	meadow  place = "A hare meadow"
	thicket place = "A boar thicket"
	treetop place = "A beech crown"
)

// routine is a few seconds of play. It starts and ends at rest, so that any can follow any other.
type routine []*action

// routines lists what there is to do in each place of a camp. One that is listed twice is twice as likely.
func routines() map[place][]routine {
	do := func(activity Activity, line, expect string) *action {
		return &action{activity: activity, line: line, expect: expect, mayFail: true}
	}
	var (
		look      = &action{activity: looking, line: "look", expect: "Exits:"}
		score     = &action{activity: looking, line: "score", expect: "Health"}
		inventory = &action{activity: looking, line: "inventory", expect: "carrying"}
		greet     = &action{activity: talking, line: "say Well met. Has anyone seen the old boar today?", expect: "You say"}
		boast     = &action{activity: talking, line: "say That one is mine!", expect: "You say"}
		north     = do(walking, "north", "Exits:")
		south     = do(walking, "south", "Exits:")
		stop      = do(fighting, "stop", "You")
		// A blow or an arrow takes two seconds to recover from, and so does most of a climb.
		hunt   = routine{do(fighting, "kill hare", "the hare"), boast, look, score, inventory, stop, look}
		volley = routine{do(shooting, "shoot normal boar", "the boar"), do(looking, "scan", "boar"), score, look, stop, greet}
		trade  = routine{
			do(trading, "list", "whistle"), do(trading, "buy whistle", "You buy"), inventory, greet,
			do(trading, "sell whistle", "You sell"), do(trading, "deposit 1", "You deposit"), north,
		}
	)
	return map[place][]routine{
		market:  {trade, {greet, north}},
		meadow:  {hunt, volley, {do(climbing, "climb up assess", "difficulty"), do(climbing, "climb up", "You climb"), look}, {south}, {north}},
		thicket: {{look, south}},
		treetop: {{greet, do(climbing, "climb down", "You climb"), score}},
	}
}

// adventurer plays the mix. It knows where it is by what it is shown, so a fall or a death does not lose it.
type adventurer struct {
	rng      *rand.Rand
	routines map[place][]routine
	route    routine
	at       place
	plan     routine
}

func newAdventurer(number int, seed uint64, routines map[place][]routine) *adventurer {
	a := &adventurer{rng: rand.New(rand.NewPCG(seed, uint64(number)+1)), routines: routines, at: market}
	for _, way := range routeTo(number / botsPerCamp) {
		a.route = append(a.route, &action{activity: walking, line: way.String(), expect: string(road), mayFail: true})
	}
	a.route = append(a.route, &action{activity: walking, line: "down", expect: string(market), mayFail: true})
	return a
}

func (a *adventurer) approach() []*action { return a.route }

func (a *adventurer) next() *action {
	if len(a.plan) == 0 {
		if choices := a.routines[a.at]; len(choices) > 0 {
			a.plan = choices[a.rng.IntN(len(choices))]
		} else {
			a.plan = a.route
		}
	}
	next := a.plan[0]
	a.plan = a.plan[1:]
	return next
}

func (a *adventurer) see(line []byte) {
	for _, p := range [...]place{gate, market, meadow, thicket, treetop} {
		if bytes.HasSuffix(line, []byte(p)) {
			a.at = p
			if p == gate {
				a.plan = nil
			}
			return
		}
	}
}
