package trigger

import (
	"time"

	"cragwood/internal/model/def"
	"cragwood/internal/model/record"
)

// The budget bounds one chain for one player, but a crowd multiplies that. So all that
// an area's actions do in one step is priced too, as entity.World.Cost prices rows and text.
const (
	costOfWork = 2 * time.Microsecond
	// costOfChecking is for holding an action to its area's charter.
	costOfChecking = 4 * costOfWork
	// Past areaRation, the area's timers are passed over and its waits last a tick longer.
	areaRation = 15 * time.Millisecond
	// Past areaLimit, even the actions that are under way stop.
	areaLimit = 30 * time.Millisecond
	// maxWaiting is the work that one player's waits may hold, since all of it is saved whenever one begins or ends.
	maxWaiting = 2 * budget
	// maxInOneWait is more, since only one branch of each choice will be taken.
	maxInOneWait = 5 * budget

	tooMuchAtOnce = "the area's triggers do too much at once"
)

// book adds to what the run's area has cost in this step, and returns the sum.
func (r *run) book(cost time.Duration) time.Duration {
	return r.world.BookToArea(r.area(), cost)
}

// area is the one whose file has the script.
func (r *run) area() def.AreaID {
	area, _ := def.Split(r.Source.Owner)
	return area
}

// rationSpent reports whether the run should not begin in this step, if that can be helped.
func (r *run) rationSpent() bool { return r.book(0) > areaRation }

// withinBudget cuts actions off after the one that would end any chain.
func withinBudget(actions []def.Action) []def.Action {
	work := 0
	for i := range actions {
		h, _ := handlerOf(&actions[i])
		work += h.cost
		if work > budget {
			return actions[:i+1]
		}
	}
	return actions
}

// workOf is the work that a wait holds, in all of its branches.
func workOf(wait record.Wait) (work int) {
	add := func(actions []def.Action) {
		for a := range def.AllActions(actions) {
			h, _ := handlerOf(a)
			work += h.cost
		}
	}
	add(wait.Actions)
	for _, block := range wait.Outer {
		add(block.Actions)
		work += len(block.Locals)
	}
	return work
}

// waitingWork is the work that the player's waits hold.
func (r *run) waitingWork() (sum int) {
	for _, wait := range r.who.Player.Profile().Waits {
		sum += workOf(wait)
	}
	return sum
}
