package trigger

import (
	"cmp"
	"errors"
	"fmt"

	"cragwood/combat"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/gear"
	"cragwood/internal/game/npc"
	"cragwood/internal/game/quest"
	"cragwood/internal/model/def"
	"cragwood/rooms"
)

// These keep a trigger on a timer from filling the world.
const (
	maxNPCs   = 30 // in one room
	maxInFlag = 1_000_000_000
)

func (r *run) move(a *def.Action) {
	to := r.world.Room(a.Move)
	if to == nil {
		return
	}
	if err := rooms.Barred(r.who, to); err != nil {
		r.who.Tell(err.Error())
		return
	}
	rooms.Scene{Actor: r.who, Text: "{actor} [are] gone.", Onlookers: true}.Play()
	r.Stands = to.ID
	rooms.Enter(r.who, to, "{actor} [arrive].")
}

func (r *run) spawn(a *def.Action) {
	switch d, room := r.world.Defs.NPCs[a.Spawn], r.room(); {
	case d == nil, d.Limit > 0 && r.world.Population(d.ID) >= d.Limit:
	case count(room, func(c *entity.Creature) bool { return c.NPC != nil }) >= maxNPCs:
		r.report(fmt.Sprintf("the room has %d NPCs already", maxNPCs))
	default:
		npc.Summon(d, room, r.world.Rules.Monsters.Summoned)
	}
}

func (r *run) place(d *def.Item) {
	if d == nil {
		return
	}
	room := r.room()
	// Players can fill a floor to its cap, and must not be able to break a quest by it.
	if len(rooms.Floor(room).Items) >= 4*r.world.Rules.Loot.LitterCap {
		r.report("the floor is full")
		return
	}
	rooms.Litter(gear.NewGift(r.world, d, "placed by "+r.Source.Owner), room, r.world.Rules.Loot.Litter)
	if len(d.Triggers) > 0 {
		SetClock(room)
	}
}

func (r *run) give(a *def.Action) {
	switch d := r.world.Defs.Items[a.Give]; {
	case d == nil:
	case d.Fixed && r.room() != nil:
		r.place(d)
	case r.who.LockerRoom() <= 0:
		r.report(r.who.Name + "'s locker is full of gifts")
	case !d.Fixed:
		gear.Gift(r.who, d, "given by "+r.Source.Owner)
	}
}

func (r *run) open(a *def.Action) {
	if exit := r.exit(*a.Open); exit != nil {
		rooms.SetExit(exit, entity.ExitState{})
	}
}

func (r *run) close(a *def.Action) {
	if exit := r.exit(*a.Close); exit != nil {
		rooms.SetExit(exit, entity.InitialState(exit.Def))
	}
}

func (r *run) exit(ref def.ExitRef) *entity.Exit {
	if room := r.world.Room(cmp.Or(ref.Room, r.Room)); room != nil {
		return room.Exits[ref.Way]
	}
	return nil
}

func changed(value int, change def.FlagChange) int {
	bounded := func(n int) int { return min(max(n, -maxInFlag), maxInFlag) }
	if change.Add != 0 {
		return bounded(value + bounded(change.Add))
	}
	return bounded(change.To)
}

func (r *run) setFlag(a *def.Action) {
	p, change := r.who.Player, *a.Set
	value := changed(p.Profile().Flags[change.Flag], change)
	switch {
	case value == p.Profile().Flags[change.Flag]:
		return
	case value == 0:
		delete(p.EditProfile().Flags, change.Flag)
	case p.Profile().Flags == nil:
		p.EditProfile().Flags = map[def.FlagID]int{change.Flag: value}
	default:
		p.EditProfile().Flags[change.Flag] = value
	}
}

func (r *run) setWorldFlag(a *def.Action) {
	r.world.SetFlag(a.SetWorld.Flag, changed(r.world.Flag(a.SetWorld.Flag), *a.SetWorld))
}

func (r *run) afflict(a *def.Action) {
	if r.world.Rules.Effects[a.Effect] != nil {
		combat.Afflict(nil, r.who, a.Effect)
	}
}

func (r *run) startQuest(a *def.Action) {
	if q := r.world.Defs.Quests[a.Start]; q != nil {
		start(r.who, q)
	}
}

func (r *run) advanceQuest(a *def.Action) {
	if task, ok := quest.Current(r.who, a.Advance); ok {
		complete(r.who, task, r.speaker())
	}
}

func (r *run) refuse(a *def.Action) {
	r.tell(a.Refuse)
	r.stop()
}

func (r *run) callExtension(a *def.Action) {
	do := r.world.Scripting.Actions[a.Extension.Name]
	if do == nil {
		return // a wait has outlived the extension
	}
	err := do(r.who, a.Extension.Argument)
	if err == nil {
		return
	}
	r.stop()
	if refusal, ok := errors.AsType[entity.Refusal](err); ok {
		r.who.Tell(refusal.Error())
	} else {
		r.world.Fault("the action %q in %s: %v", a.Extension.Name, r.Source, err)
	}
}
