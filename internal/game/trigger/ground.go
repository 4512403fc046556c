package trigger

import (
	"cmp"
	"strings"

	"cragwood/climbing"
	"cragwood/combat"
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/rooms"
)

// This file is the actions that use facing, height and fire.

func (r *run) turn(a *def.Action) {
	if owner := r.owner(); owner != nil && r.mayHinder() {
		combat.Turn(r.who, owner, a.Turn)
	}
}

func (r *run) push(a *def.Action) {
	who := r.who
	if !r.mayHinder() || !combat.MayPush(r.culprit(), who) {
		return
	}
	exit := r.pushedThrough(def.WayOf(strings.ToLower(r.plain(a.Push))))
	switch {
	case exit == nil || who.Has(def.Steady) || who.Has(def.Rooted):
		rooms.Narrate(who, "{actor} [give] no ground.")
		return
	case exit.IsClimb():
		climbing.ThrowDown(who, r.culprit(), exit)
	default:
		rooms.Narrate(who, "{actor} [are] driven {1}!", exit.Heading())
		rooms.Cross(who, exit, "{actor} [stumble] in from {1}.")
	}
	if who.Room != nil {
		r.Stands = who.Room.ID
		who.Mind.Strayed = who.NPC != nil // until it next takes stock
	}
}

// pushedThrough is the exit by which a push takes the player, or nil.
func (r *run) pushedThrough(way def.Way) *entity.Exit {
	if way != def.Way(def.Away) {
		exit, _ := rooms.PushedThrough(r.who, way) // one that is shut holds them
		return exit
	}
	away := r.who.Facing.Opposite()
	if owner := r.owner(); owner != nil {
		if side, placed := rooms.SideOf(r.who, owner); placed {
			away = side
		} else if line, seen := rooms.SightOf(owner.Room, r.who.Room); seen && line.Distance > 0 && line.Last.Level() {
			away = line.Last
		} else {
			away = owner.Facing
		}
	}
	return rooms.PushedToward(r.who, away)
}

func (r *run) leap(a *def.Action) {
	r.climb(a.Leap.Way, func(way def.Way) error { return climbing.Leap(r.who, way, a.Leap.Edge) })
}

func (r *run) abseil(a *def.Action) {
	r.climb(a.Abseil, func(way def.Way) error { return climbing.Abseil(r.who, way) })
}

// climb moves the player over a face, or tells them why it cannot be done.
func (r *run) climb(way text.Template, move func(def.Way) error) {
	if !r.mayCompel() {
		return
	}
	if err := move(def.WayOf(strings.ToLower(r.plain(way)))); err != nil {
		r.who.Tell(err.Error())
	}
	if r.who.Room != nil {
		r.Stands = r.who.Room.ID
	}
}

func (r *run) ignite(*def.Action) {
	if maker := cmp.Or(r.owner(), r.who); maker != nil && maker.Room != nil {
		combat.Ignite(maker, r.room())
	}
}

func (r *run) rig(*def.Action) {
	if archer := r.owner(); archer != nil && archer.Player != nil {
		if err := climbing.ShootRope(archer, r.room()); err != nil {
			archer.Tell(err.Error())
		}
	}
}
