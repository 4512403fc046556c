package trigger

import (
	"cmp"
	"fmt"
	"slices"

	"cragwood/combat"
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/gear"
	"cragwood/internal/game/npc"
	"cragwood/internal/game/quest"
	"cragwood/internal/model/def"
	"cragwood/rooms"
)

// These keep a trigger on a timer from filling the world.
const (
	mostNPCs   = 30 // in one room
	mostStored = 1000
	mostInFlag = 1_000_000_000
)

// do does one action. After a wait and a reload, what it names may be gone; then it does nothing.
func (r *run) do(a def.Action) {
	if room := r.world.Room(r.Room); room != nil && !r.Repeat {
		r.doToRoom(a, room)
	}
	if r.who != nil {
		r.doToPlayer(a)
	}
}

func (r *run) doToRoom(a def.Action, room *entity.Room) {
	switch w := r.world; {
	case a.Say != "":
		r.say(a.Say, room)
	case a.Echo != "":
		r.echo(a.Echo, room)
	case w.Defs.NPCs[a.Spawn] != nil:
		r.spawn(w.Defs.NPCs[a.Spawn], room)
	case w.Defs.Items[a.Place] != nil:
		r.place(w.Defs.Items[a.Place], room)
	case a.Open != nil:
		if exit := r.exit(*a.Open); exit != nil {
			rooms.SetExit(exit, entity.ExitState{})
		}
	case a.Close != nil:
		if exit := r.exit(*a.Close); exit != nil {
			rooms.SetExit(exit, entity.InitialState(exit.Def))
		}
	case a.SetWorld != nil:
		w.SetFlag(a.SetWorld.Flag, changed(w.Flag(a.SetWorld.Flag), *a.SetWorld))
	}
}

func (r *run) doToPlayer(a def.Action) {
	switch w, who := r.world, r.who; {
	case a.Tell != "" && r.present():
		r.tell(a.Tell)
	case a.Move != "" && r.present() && w.Room(a.Move) != nil:
		r.move(w.Room(a.Move))
	case w.Rules.Effects[a.Effect] != nil && r.present():
		combat.Afflict(nil, who, a.Effect)
	case w.Defs.Items[a.Give] != nil:
		r.give(w.Defs.Items[a.Give])
	case a.Take != "":
		it := who.Carried(a.Take)[0]
		who.Tellf("You hand over %s.", text.Item.Paint(it.Name()))
		gear.Surrender(who, it, "taken by "+r.Source.Owner)
	case a.Pay > 0:
		quest.Pay(who, a.Pay)
	case a.Charge > 0:
		who.Pay(-a.Charge)
		who.Tellf("You pay %s.", text.Coin.Paint(text.Count(a.Charge, "coin")))
	case a.Set != nil:
		setFlag(who, *a.Set)
	case w.Defs.Quests[a.Start] != nil:
		start(who, w.Defs.Quests[a.Start])
	case a.Advance != "":
		if task, ok := quest.Current(who, a.Advance); ok {
			complete(who, task, r.speaker())
		}
	}
}

func isPrice(a def.Action) bool { return a.Take != "" || a.Charge > 0 }

// canPay checks all the takes and charges that actions begin with, so that nobody pays half a price for nothing.
func (r *run) canPay(actions []def.Action) bool {
	if r.who == nil {
		return false
	}
	lack := r.shortfall(actions)
	if lack != "" {
		r.who.Tell(lack)
	}
	return lack == ""
}

// tooDear reports whether the player lacks the first price that the actions will ask before any wait.
func (r *run) tooDear() bool {
	i := slices.IndexFunc(r.actions, func(a def.Action) bool { return isPrice(a) || a.Wait > 0 })
	return i >= 0 && r.shortfall(r.actions[i:]) != ""
}

// shortfall says what the player lacks of the price that actions begin with, if anything.
func (r *run) shortfall(actions []def.Action) string {
	coin, wanted := 0, map[def.ItemID]int{}
	for _, a := range actions {
		if !isPrice(a) {
			break
		}
		if coin += a.Charge; a.Take == "" {
			continue
		}
		wanted[a.Take]++
		if have := len(r.who.Carried(a.Take)); have < wanted[a.Take] {
			name := r.world.ItemDef(a.Take).Name
			if have > 0 {
				name = "another " + text.Bare(name)
			}
			return "You need " + name + " for that."
		}
	}
	if coin > r.who.Player.Coin() {
		return fmt.Sprintf("You need %s for that, and have %d.%s", text.Count(coin, "coin"), r.who.Player.Coin(), r.who.BankHint())
	}
	return ""
}

func (r *run) move(to *entity.Room) {
	if err := rooms.Barred(r.who, to); err != nil {
		r.who.Tell(err.Error())
		return
	}
	rooms.Scene{Actor: r.who, Text: "{actor} [are] gone.", Onlookers: true}.Play()
	r.Stands = to.ID
	rooms.Enter(r.who, to, "{actor} [arrive].")
}

func (r *run) spawn(d *def.NPC, room *entity.Room) {
	switch {
	case d.Limit > 0 && r.world.Population(d.ID) >= d.Limit:
	case count(room, func(c *entity.Creature) bool { return c.NPC != nil }) >= mostNPCs:
		r.report(fmt.Sprintf("the room has %d NPCs already", mostNPCs))
	default:
		npc.Summon(d, room, r.world.Rules.Monsters.Summoned)
	}
}

func (r *run) place(d *def.Item, room *entity.Room) {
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

func (r *run) give(d *def.Item) {
	switch room := r.world.Room(r.Room); {
	case d.Fixed && room != nil:
		r.place(d, room)
	case len(r.who.Player.Locker) >= mostStored+r.world.Rules.World.Locker:
		r.report(r.who.Name + "'s locker is full of gifts")
	case !d.Fixed:
		gear.Gift(r.who, d, "given by "+r.Source.Owner)
	}
}

func (r *run) exit(ref def.ExitRef) *entity.Exit {
	if room := r.world.Room(cmp.Or(ref.Room, r.Room)); room != nil {
		return room.Exits[ref.Way]
	}
	return nil
}

func changed(value int, change def.FlagChange) int {
	bounded := func(n int) int { return min(max(n, -mostInFlag), mostInFlag) }
	if change.Add != 0 {
		return bounded(value + bounded(change.Add))
	}
	return bounded(change.To)
}

func setFlag(who *entity.Creature, change def.FlagChange) {
	p := who.Player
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
