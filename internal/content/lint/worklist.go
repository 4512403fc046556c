package lint

// worklist runs steps as they become possible. A step that cannot be taken yet is
// tried again only when something that it depends on changes, so the cost
// follows the size of the world, and not its square.
type worklist struct {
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

// when takes a step once it is possible, which only a change to one of dependencies can make it.
func (w *worklist) when(possible func() bool, take func(), dependencies ...any) {
	s := &step{possible: possible, take: take}
	w.ready = append(w.ready, s)
	w.budget -= 1 + len(dependencies)
	for _, dependency := range dependencies {
		w.waiting[dependency] = append(w.waiting[dependency], s)
	}
}

// next queues a step that needs no condition. Unlike a call, it does not deepen the stack along a road of a million rooms.
func (w *worklist) next(take func()) { w.when(func() bool { return true }, take) }

func (w *worklist) changed(dependency any) {
	w.budget -= len(w.waiting[dependency])
	if w.budget > 0 {
		w.ready = append(w.ready, w.waiting[dependency]...)
	}
}

// run takes steps until no more are possible.
func (w *worklist) run() {
	for len(w.ready) > 0 && w.budget > 0 {
		s := w.ready[0]
		w.ready = w.ready[1:]
		if !s.taken && s.possible() {
			s.taken = true
			s.take()
		}
	}
}
