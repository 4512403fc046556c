package trigger

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"cragwood/internal/base/formula"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/charter"
	"cragwood/internal/model/def"
	"cragwood/internal/model/record"
)

// This file keeps actions within the charter of the area that wrote them. The loader has checked what they name; where they run is known only now.

func (r *run) charter() *def.Charter { return def.CharterOf(r.world.Rules, r.Source.Owner) }

// asleep reports whether an owner's triggers are out of their area's reach, as those of an item that has been carried off are.
func asleep(owner entity.Owner, room *entity.Room) bool {
	return !def.CharterOf(room.World.Rules, ownerID(owner, room)).Covers(room.ID)
}

// withinReach reports whether the charter lets an action be done to its subject, where that is now.
func (r *run) withinReach(a *def.Action, on subject) bool {
	c := r.charter()
	if c == nil || goesAnywhere(a) {
		return true
	}
	covers := func(who *entity.Creature) bool {
		return who == nil || who.Room == nil && who.Player == nil || c.Covers(placeOf(who).ID)
	}
	room := r.room()
	switch exit := cmp.Or(a.Open, a.Reveal, a.Close, a.Shut, a.Lock); {
	case exit != nil && exit.Room != "":
		return c.Covers(exit.Room)
	case on == theRoom, a.Others != "", a.For != nil:
		return room == nil || c.Covers(room.ID)
	case on == theNPC:
		return covers(r.owner())
	default:
		return covers(r.who) && (a.Ability == "" || covers(r.owner()))
	}
}

// roomNamed is the room whose id an expression gives. It is nil if there is none, or if a file could not have named it under the charter.
func (r *run) roomNamed(e formula.Expression, clause def.Clause) *entity.Room {
	id := def.RoomID(strings.ToLower(r.value(e).String()))
	if !strings.Contains(string(id), ":") {
		id = def.RoomID(r.area()) + ":" + id
	}
	room := r.world.Room(def.Current(r.world.Defs.Renames, id))
	switch {
	case room == nil:
		if r.traced {
			r.trace("  there is no room %s", id)
		}
		return nil
	case !r.charter().Grants(def.Need{Clause: clause, What: string(room.ID)}):
		r.report(fmt.Sprintf("an action was passed over, since its area's charter lacks %q for the room that a value named", clause))
		return nil
	default:
		return room
	}
}

func placeOf(c *entity.Creature) *entity.Room {
	if c.Room != nil {
		return c.Room
	}
	return c.LastRoom()
}

// goesAnywhere picks the actions that can follow a player out of the area: those that only steer, remember, tell or give.
func goesAnywhere(a *def.Action) bool {
	change, _ := a.FlagChange()
	steers := len(a.Blocks()) > 0 && a.For == nil || a.Call != "" || a.Let != nil || a.Wait > 0 || a.Stop || a.Proceed
	return steers || change != nil || a.Tell != "" || a.Refuse != "" || a.Give != "" || !a.Pay.IsZero() || a.Train != nil || a.Start != "" || a.Advance != ""
}

// outOfReach passes an action over. What would have been bought with a price goes too.
func (r *run) outOfReach(a *def.Action) {
	r.report("an action was passed over, since it would act beyond the reach of its area's charter")
	if isPrice(*a) {
		r.stop()
	}
}

// stillGranted reports whether the rest of a wait is within the charter, which may have been narrowed since it began.
func (r *run) stillGranted(wait record.Wait) bool {
	c := r.charter()
	if c == nil {
		return true
	}
	r.book(costOfChecking * time.Duration(workOf(wait)))
	rest := [][]def.Action{wait.Actions}
	for _, block := range wait.Outer {
		rest = append(rest, block.Actions)
	}
	var lacks []string
	for _, claim := range charter.Claims(r.world.Defs, rest) {
		if !c.Grants(claim.Need) {
			lacks = append(lacks, claim.String())
		}
	}
	if len(lacks) > 0 {
		r.report("what follows a wait needs more than its area's charter has: " + strings.Join(slices.Compact(slices.Sorted(slices.Values(lacks))), ", "))
	}
	return len(lacks) == 0
}

// callAcross runs a routine that another area has written under that area's charter, if it has one. It reports whether it did.
func (r *run) callAcross(routine *def.Routine, args record.Locals) bool {
	c := def.CharterOf(r.world.Rules, routine.ID)
	if caller, _ := def.Split(r.Source.Owner); c == nil || c.Area == caller {
		return false
	}
	r.fork(routine.Do, func(inner *run) {
		inner.Source, inner.locals = def.Script{Kind: def.DoScript, Number: 1, Owner: string(routine.ID)}, args
	})
	return true
}

// mayDestroy reports whether the charter reaches an item that the actions have not named, and all that is in it.
func (r *run) mayDestroy(it *entity.Item) bool {
	return r.charter().Grants(def.Need{Clause: def.ReachClause, What: string(it.Def.ID)}) &&
		!slices.ContainsFunc(it.Contents, func(inside *entity.Item) bool { return !r.mayDestroy(inside) })
}
