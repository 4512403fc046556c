package trigger

import (
	"errors"
	"fmt"

	"cragwood/internal/base/formula"
	"cragwood/internal/base/lists"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/gear"
	"cragwood/internal/game/npc"
	"cragwood/internal/game/quest"
	"cragwood/internal/model/def"
	"cragwood/rooms"
	"cragwood/skills"
)

// maxNPCs, in one room, keeps a trigger on a timer from filling the world.
const maxNPCs = 30

func (r *run) move(to *entity.Room) {
	if to == nil || !r.mayCompel() {
		return
	}
	if err := rooms.Barred(r.who, to); err != nil {
		r.who.Tell(err.Error())
		return
	}
	rooms.Scene{Actor: r.who, Text: "{actor} [are] gone.", Onlookers: true}.Play()
	r.Stands = to.ID
	rooms.Enter(r.who, to, "{actor} [arrive].")
	if r.who.NPC != nil && r.who.Room != nil {
		npc.Send(r.who, r.who.Room)
	}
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
	it := gear.NewGift(r.world, d, "placed by "+r.Source.Owner).MadeUnder(r.charter())
	it.PropIfRetested(r.who, r.area())
	rooms.Litter(it, room, r.world.Rules.Loot.Litter)
	if len(d.Triggers) > 0 {
		SetClock(room)
	}
}

func (r *run) give(a *def.Action) {
	switch d := r.world.Defs.Items[a.Give]; {
	case d == nil:
	case d.Fixed && r.room() != nil && r.charter().Covers(r.room().ID):
		r.place(d)
	case r.who.LockerRoom() <= 0:
		r.report(r.who.Name + "'s locker is full of gifts")
	case !d.Fixed:
		gear.Gift(r.who, d, "given by "+r.Source.Owner, r.charter()).PropIfRetested(r.who, r.area())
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

func (r *run) reveal(a *def.Action) {
	if exit := r.exit(*a.Reveal); exit != nil {
		rooms.SetExit(exit, entity.ExitState{Closed: exit.Closed, Locked: exit.Locked})
	}
}

func (r *run) shut(ref def.ExitRef, locked bool) {
	if exit := r.exit(ref); exit != nil && exit.Def.Door != nil {
		rooms.SetExit(exit, entity.ExitState{Closed: true, Locked: locked, Concealed: exit.Concealed})
	}
}

func (r *run) purge(a *def.Action) {
	var npcs []*entity.Creature
	var items []*entity.Item
	switch p := a.Purge; {
	case p.NPC != "":
		npcs = lists.Filter(r.room().NPCs, func(c *entity.Creature) bool { return c.NPC.ID == p.NPC && !c.IsPet() })
	case p.Item != "":
		items = lists.Filter(r.room().Items, func(it *entity.Item) bool { return it.Def.ID == p.Item && it.Claim() == 0 && it.SetBy() == 0 })
	case p.Who == def.PurgeActor:
		npcs = append(npcs, r.who)
	case p.Who != def.PurgeSelf:
		items = lists.Filter(r.unnamed(p.Who), func(it *entity.Item) bool { return it.Claim() == 0 && it.SetBy() == 0 && r.mayDestroy(it) })
	case r.item != nil:
		items = append(items, r.item)
	default:
		npcs = append(npcs, r.self) // and never another of its kind, that stands in for it
	}
	for _, c := range npcs {
		if c != nil && c.NPC != nil && c.Room != nil && (!c.IsPet() || c == r.owner()) {
			r.Dying = r.Dying || c == r.owner() // it can still have a last word
			npc.Release(c)
		}
	}
	for _, it := range lists.Filter(items, (*entity.Item).Exists) {
		destroy(it, "purged by "+r.Source.Owner)
	}
}

// unnamed lists the items that a purge picks by where they are. One that has been carried off since it was handled is safe.
func (r *run) unnamed(target def.Purged) []*entity.Item {
	switch it := r.handled; {
	case target == def.PurgeFloor:
		return lists.Filter(r.room().Items, func(it *entity.Item) bool { return !it.Def.Fixed })
	case target == def.PurgeContents && r.item != nil:
		return r.item.Contents
	case target == def.PurgeHandled && it != nil && it.Exists() && roomOf(it) == r.room() && (it.Holder() == nil || it.Holder() == r.who):
		return []*entity.Item{it}
	default:
		return nil
	}
}

// destroy ends an item, wherever it is. What players have put in it stays there.
func destroy(it *entity.Item, why string) {
	holder, room := it.Holder(), it.Outermost().At().Room
	if holder != nil {
		gear.Surrender(holder, it, why)
		return
	}
	for _, inside := range lists.Filter(it.Contents, func(inside *entity.Item) bool { return inside.Serial != 0 }) {
		rooms.Litter(inside, room, it.World.Rules.Loot.Litter)
	}
	it.Destroy(why)
}

func (r *run) exit(ref def.ExitRef) *entity.Exit {
	room := r.room()
	if ref.Room != "" {
		room = r.world.Room(ref.Room)
	}
	if room != nil {
		return room.Find(ref.Way)
	}
	return nil
}

func (r *run) pay(a *def.Action) {
	if coin := r.who.Draw(r.charter(), entity.Earnings(), r.who.Payable(r.area(), max(0, r.value(a.Pay).Int()))); coin > 0 {
		quest.Pay(r.who, coin, "paid by "+r.Source.Owner)
		r.notePayment(a.Pay, coin)
	}
}

// notePayment tells of a sum that could not be known from the files.
func (r *run) notePayment(amount formula.Expression, coin int) {
	if _, fixed := amount.Constant(); !fixed {
		r.world.Raise(entity.Paid{Who: r.who, Coin: coin, Reason: r.Source.String()})
	}
}

func (r *run) train(a *def.Action) {
	if r.who.Retests(r.area()) || r.charter().Draft() {
		r.who.Tellf("This is only a test, so you learn no %s.", r.world.Rules.SkillName(a.Train.Skill))
		return
	}
	skills.Coach(r.who, a.Train.Skill, a.Train.Practice)
}

func (r *run) adopt(a *def.Action) {
	d := r.world.Defs.NPCs[a.Adopt]
	if d == nil || r.who.Room == nil {
		return
	}
	if r.charter().Draft() {
		r.who.Tellf("A draft gives no pets. That would have been %s.", d.Name)
		return
	}
	if err := npc.Adopt(r.who, d); err != nil {
		r.who.Tell(err.Error())
		r.stop()
	}
}

func (r *run) advanceQuest(a *def.Action) {
	if task, ok := quest.Current(r.who, a.Advance); ok {
		complete(r.who, task, r.speaker())
	}
}

func (r *run) refuse(a *def.Action) {
	r.tell(a.Refuse)
	r.refused = true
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
