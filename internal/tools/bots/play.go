package bots

import "slices"

// Play is what the bots do.
type Play string

// The ways to play.
const (
	// Quiet is score and inventory, which nobody else sees.
	Quiet Play = "quiet"
	// Crowd adds looking, and walking between the first room and the one north of it.
	Crowd Play = "crowd"
	// Mix is walking, fighting, shooting, climbing, trading and talking, in the world that WriteWorld makes.
	Mix Play = "mix"
)

// Activity is a kind of command, as a Report counts them.
type Activity string

const (
	looking  Activity = "looking"
	walking  Activity = "walking"
	fighting Activity = "fighting"
	shooting Activity = "shooting"
	climbing Activity = "climbing"
	trading  Activity = "trading"
	talking  Activity = "talking"
)

// action is a line to type.
type action struct {
	activity Activity
	line     string
	// expect is found in the reply if the command was carried out.
	expect string
	// mayFail is set if the game may rightly refuse it, or put it off. Otherwise that is an error.
	mayFail bool
}

// player decides what one bot does.
type player interface {
	// approach is the walk to where it plays.
	approach() []*action
	next() *action
	// see is shown each line, and must not keep it.
	see(line []byte)
}

func (s *swarm) newPlayer(number int) player {
	if s.Play == Mix {
		return newAdventurer(number, s.Seed, s.routines)
	}
	words := s.Dialect.phrases()
	r := &roundRobin{actions: s.Dialect.quietActions()}
	if s.Recite != nil {
		r = s.Recite.recital(number)
	}
	if s.Play == Crowd {
		r.actions = append(r.actions,
			&action{activity: looking, line: "look", expect: words.room},
			&action{activity: walking, line: "north", expect: words.room},
			&action{activity: walking, line: "south", expect: words.room},
		)
	}
	r.turn = number % len(r.actions)
	return r
}

func (d Dialect) quietActions() []*action {
	return []*action{
		{activity: looking, line: "score", expect: d.phrases().score},
		{activity: looking, line: "inventory", expect: "carrying"},
	}
}

// roundRobin goes round a list. Bots start at different places in it, so that every second is alike.
type roundRobin struct {
	// setup is done once, before the list.
	setup, actions []*action
	turn           int
}

func (r *roundRobin) approach() []*action { return slices.Concat(r.setup, r.actions[:r.turn]) }
func (r *roundRobin) see([]byte)          {}

func (r *roundRobin) next() *action {
	next := r.actions[r.turn]
	r.turn = (r.turn + 1) % len(r.actions)
	return next
}
