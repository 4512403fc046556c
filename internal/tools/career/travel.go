package career

import (
	"container/heap"
	"slices"

	"cragwood/climbing"
	"cragwood/combat"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/rooms"
)

// The least odds, in percent, at which a player takes a climb that is merely on the way, and one with a prize at the top.
const (
	safeClimb = 70
	boldClimb = 45
)

// routes is the quickest way from one room to each that can be reached.
type routes struct {
	// rooms is those rooms, nearest first.
	rooms []*entity.Room
	legs  map[*entity.Room]leg
}

// leg is the last exit on the way to a room, and the time of the whole way.
type leg struct {
	exit *entity.Exit
	time def.Ticks
}

func (r routes) reach(room *entity.Room) bool {
	_, ok := r.legs[room]
	return ok
}

// to is the exits that lead to a room, in order.
func (r routes) to(room *entity.Room) (path []*entity.Exit) {
	for exit := r.legs[room].exit; exit != nil; exit = r.legs[exit.From].exit {
		path = append(path, exit)
	}
	slices.Reverse(path)
	return path
}

// explore finds the player's routes from a room. With a goal, it stops at the nearest room that is one.
func (p *player) explore(from *entity.Room, goal func(*entity.Room) bool) routes {
	found := routes{legs: map[*entity.Room]leg{from: {}}}
	emptyHanded, step := p.me.AsIfHolding(""), max(pace, rooms.StepTime(p.me))
	frontier := &frontier{{from, 0}}
	for frontier.Len() > 0 {
		next := heap.Pop(frontier).(arrival)
		if next.time > found.legs[next.room].time {
			continue
		}
		found.rooms = append(found.rooms, next.room)
		if goal != nil && goal(next.room) {
			break
		}
		for exit := range next.room.Ways() {
			time, ok := p.timeFor(exit, emptyHanded, step)
			if old, seen := found.legs[exit.To]; ok && (!seen || next.time+time < old.time) {
				found.legs[exit.To] = leg{exit, next.time + time}
				heap.Push(frontier, arrival{exit.To, next.time + time})
			}
		}
	}
	return found
}

// timeFor is how long the player expects an exit to take, if they would take it at all.
func (p *player) timeFor(exit *entity.Exit, emptyHanded *entity.Creature, step def.Ticks) (_ def.Ticks, ok bool) {
	const detour = def.Minute
	if exit.Locked || exit.Concealed || exit.Sealed() || exit.To.Flooded() || p.barred[exit] > p.world.Now {
		return 0, false
	}
	time := pace
	if exit.To.PvP() {
		time = step
	}
	if exit.To.Burning() || p.hasTrapIn(exit.To) {
		time += detour
	}
	if exit.IsClimb() {
		chance, cost := climbing.Odds(emptyHanded, exit)
		if chance < p.leastOdds || 2*cost > p.me.MaxGP() || p.world.Rules.Off("climb") {
			return 0, false
		}
		time += p.world.Rules.Climbing.Recovery + def.Ticks(cost)*def.Heartbeat/2
	}
	return time, true
}

func (p *player) hasTrapIn(room *entity.Room) bool {
	return slices.ContainsFunc(room.Items, func(it *entity.Item) bool { return it.IsTrap() && it.SetBy() == p.me.CharacterID() })
}

// goTo reports whether the player got there alive.
func (p *player) goTo(room *entity.Room) bool { return p.goToNearest(is(room)) }

func is(room *entity.Room) func(*entity.Room) bool {
	return func(other *entity.Room) bool { return other == room }
}

// goToNearest goes to the nearest room that fits, and finds another way round whatever stops it.
func (p *player) goToNearest(fits func(*entity.Room) bool) bool {
	const tries = 4
	deaths := p.deaths()
	for range tries {
		if fits(p.me.Room) || p.deaths() > deaths {
			break
		}
		routes := p.explore(p.me.Room, fits)
		goal := routes.rooms[len(routes.rooms)-1]
		if !fits(goal) {
			break
		}
		p.follow(routes.to(goal))
	}
	return p.deaths() == deaths && fits(p.me.Room)
}

func (p *player) follow(path []*entity.Exit) {
	for _, exit := range path {
		if p.me.Room != exit.From {
			return
		}
		p.take(exit)
	}
}

// take tries to get through an exit. One that is refused for no passing reason is left alone for a while.
func (p *player) take(exit *entity.Exit) {
	const (
		tries      = 6
		discourage = 30 * def.Minute
	)
	for range tries {
		p.until(def.Minute, func() bool {
			return p.me.Room != exit.From || !p.isHeldBack(exit) || p.threat() != nil && !exit.IsClimb()
		})
		switch {
		case p.me.Room != exit.From:
			return
		case exit.Closed:
			p.do("open %s", exit.Name())
		case exit.IsClimb() && p.me.Held() != "":
			p.do("stow")
		case exit.IsClimb() && p.isSpent(exit):
			p.do("retreat")
		case exit.IsClimb():
			p.do("climb %s", exit.Name())
		default:
			p.do("%s", exit.Name())
		}
	}
	if p.me.Room == exit.From && !p.isHeldBack(exit) {
		p.barred[exit] = p.world.Now + discourage
	}
}

// isSpent reports whether the player is on a face, and cannot pay for a pitch.
func (p *player) isSpent(exit *entity.Exit) bool {
	_, cost := climbing.Odds(p.me, exit)
	return !climbing.Rests(p.me) && p.me.GP() < cost
}

// isHeldBack reports whether the player must wait a little before taking an exit.
func (p *player) isHeldBack(exit *entity.Exit) bool {
	if exit.IsClimb() {
		_, cost := climbing.Odds(p.me, exit)
		need := 2 * cost
		if exit.To.Def.Cling {
			need = p.me.MaxGP() // there is no rest up there
		}
		return climbing.Rests(p.me) && p.me.GP() < min(need, p.me.MaxGP())
	}
	return p.me.Has(def.Rooted) || exit.To.Def.Haven && p.me.BarredFromHavens()
}

// recall takes the quick way home, where there is one.
func (p *player) recall() {
	if !p.me.Room.Def.Haven && !p.me.Room.Def.Area.CarryOut && !combat.InDanger(p.me) {
		p.do("recall")
	}
}

// frontier is a heap of arrivals, the earliest first.
type frontier []arrival

type arrival struct {
	room *entity.Room
	time def.Ticks
}

func (f frontier) Len() int           { return len(f) }
func (f frontier) Less(i, j int) bool { return f[i].time < f[j].time }
func (f frontier) Swap(i, j int)      { f[i], f[j] = f[j], f[i] }
func (f *frontier) Push(a any)        { *f = append(*f, a.(arrival)) }

func (f *frontier) Pop() any {
	last := (*f)[len(*f)-1]
	*f = (*f)[:len(*f)-1]
	return last
}
