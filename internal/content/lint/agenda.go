package lint

// agenda runs steps as they become possible. A step that cannot be taken yet is
// tried again only when something that it depends on changes, so the cost
// follows the size of the world, and not its square.
type agenda struct {
	ready []*step
	// waiting is keyed by whatever a step depends on: an id, a door, a flag.
	waiting map[any][]*step
	// budget is how much more work may be done. A world built to waste time runs it out.
	budget int
}

type step struct {
	possible func() bool
	take     func()
	taken    bool
}

// when takes a step once it is possible, which only a change to one of subjects can make it.
func (a *agenda) when(possible func() bool, take func(), subjects ...any) {
	s := &step{possible: possible, take: take}
	a.ready = append(a.ready, s)
	a.budget -= 1 + len(subjects)
	for _, subject := range subjects {
		a.waiting[subject] = append(a.waiting[subject], s)
	}
}

// next takes a step soon. Unlike a call, it does not deepen the stack along a road of a million rooms.
func (a *agenda) next(take func()) { a.when(func() bool { return true }, take) }

func (a *agenda) changed(subject any) {
	a.budget -= len(a.waiting[subject])
	if a.budget > 0 {
		a.ready = append(a.ready, a.waiting[subject]...)
	}
}

// run takes steps until no more are possible.
func (a *agenda) run() {
	for len(a.ready) > 0 && a.budget > 0 {
		s := a.ready[0]
		a.ready = a.ready[1:]
		if !s.taken && s.possible() {
			s.taken = true
			s.take()
		}
	}
}
