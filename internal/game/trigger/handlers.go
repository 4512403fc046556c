package trigger

import (
	"cmp"
	"maps"
	"slices"

	"cragwood/internal/base/formula"
	"cragwood/internal/model/def"
)

// handler is how one kind of action is done.
type handler struct {
	on   subject
	cost int
	// do may call r.stop. After a wait and a reload, what the action names may be gone; then it does nothing.
	do func(r *run, a *def.Action)
}

// subject is what an action acts on. Without it, the action is passed over.
type subject uint8

const (
	theRun     subject = iota // the list of actions itself
	theRoom                   // once, however many players the trigger is for
	theNPC                    // likewise, while the NPC lives
	thePlayer                 // a character, wherever they are, in the game or not
	theVisitor                // the player, or an NPC in their place, while they are still where the actions left them
)

func (r *run) has(s subject) bool {
	switch s {
	case theRoom:
		return !r.Repeat && r.room() != nil
	case theNPC:
		return !r.Repeat && r.owner() != nil && r.owner().NPC != nil
	case thePlayer:
		return r.who != nil && r.who.Player != nil
	case theVisitor:
		return r.present()
	default:
		return true
	}
}

// handlerOf is the table of actions. A new one is a field of def.Action and a case here.
func handlerOf(a *def.Action) (h handler, known bool) {
	switch {
	case a.Say != "":
		h = handler{theRoom, textCost(a.Say), func(r *run, a *def.Action) { r.say(a.Say, r.room()) }}
	case a.Echo != "":
		h = handler{theRoom, textCost(a.Echo), func(r *run, a *def.Action) { r.echo(a.Echo, r.room().Creatures) }}
	case a.Tell != "":
		h = handler{theVisitor, textCost(a.Tell), func(r *run, a *def.Action) { r.tell(a.Tell) }}
	case a.Others != "":
		h = handler{theRun, textCost(a.Others), (*run).tellOthers}
	case a.Nearby != "":
		h = handler{theRoom, textCost(a.Nearby), (*run).tellNearby}
	case a.Announce != "":
		h = handler{theRoom, moveCost * textCost(a.Announce), (*run).announce}

	case a.Move != "":
		h = handler{theVisitor, moveCost, func(r *run, a *def.Action) { r.move(r.world.Room(a.Move)) }}
	case !a.MoveTo.IsZero():
		h = handler{theVisitor, moveCost, func(r *run, a *def.Action) { r.move(r.roomNamed(a.MoveTo, def.UsesClause)) }}
	case a.Give != "":
		h = handler{thePlayer, 1, (*run).give}
	case a.Take != "":
		h = handler{theRun, 1, (*run).take}
	case !a.Pay.IsZero():
		h = handler{thePlayer, exprCost(a.Pay), (*run).pay}
	case !a.Charge.IsZero():
		h = handler{theRun, exprCost(a.Charge), (*run).charge}
	case !a.Damage.IsZero():
		h = handler{theVisitor, exprCost(a.Damage), (*run).damage}
	case !a.Heal.IsZero():
		h = handler{theVisitor, exprCost(a.Heal), (*run).heal}
	case !a.Sap.IsZero():
		h = handler{theVisitor, exprCost(a.Sap), (*run).changeSap}
	case a.Effect != "":
		h = handler{theVisitor, 1, (*run).afflict}
	case a.Cure != "":
		h = handler{theVisitor, 1, (*run).cure}
	case a.Lag > 0:
		h = handler{theVisitor, 1, (*run).lag}
	case a.Turn != "":
		h = handler{theVisitor, 1, (*run).turn}
	case a.Push != "":
		h = handler{theVisitor, moveCost, (*run).push}
	case a.Leap != nil:
		h = handler{theVisitor, moveCost, (*run).leap}
	case a.Abseil != "":
		h = handler{theVisitor, moveCost, (*run).abseil}
	case a.Force != "":
		h = handler{theVisitor, moveCost, (*run).force}
	case a.Train != nil:
		h = handler{thePlayer, moveCost, (*run).train}
	case a.Adopt != "":
		h = handler{thePlayer, 1, (*run).adopt}
	case a.Start != "":
		h = handler{thePlayer, 1, (*run).startQuest}
	case a.Advance != "":
		h = handler{thePlayer, 1, (*run).advanceQuest}

	case a.Act != "":
		h = handler{theNPC, moveCost, func(r *run, a *def.Action) { r.act(r.owner(), r.who, a.Act) }}
	case a.Go != "":
		h = handler{theNPC, 1, (*run).send}
	case a.Ability != "":
		h = handler{theRun, moveCost, (*run).useAbility}

	case a.Spawn != "":
		h = handler{theRoom, 1, (*run).spawn}
	case a.Place != "":
		h = handler{theRoom, 1, func(r *run, a *def.Action) { r.place(r.world.Defs.Items[a.Place]) }}
	case a.Ignite:
		h = handler{theRoom, moveCost, (*run).ignite}
	case a.Rig:
		h = handler{theRoom, moveCost, (*run).rig}
	case a.Purge != nil:
		h = handler{theRoom, 1, (*run).purge}
	case a.Open != nil:
		h = handler{theRoom, 1, (*run).open}
	case a.Close != nil:
		h = handler{theRoom, 1, (*run).close}
	case a.Reveal != nil:
		h = handler{theRoom, 1, (*run).reveal}
	case a.Shut != nil:
		h = handler{theRoom, 1, func(r *run, a *def.Action) { r.shut(*a.Shut, false) }}
	case a.Lock != nil:
		h = handler{theRoom, 1, func(r *run, a *def.Action) { r.shut(*a.Lock, true) }}

	case a.Set != nil:
		h = handler{theRun, changeCost(a.Set), (*run).setFlag}
	case a.SetWorld != nil, a.SetRoom != nil, a.SetOwn != nil:
		h = handler{theRoom, changeCost(cmp.Or(a.SetWorld, a.SetRoom, a.SetOwn)), (*run).setFlag}
	case a.Let != nil:
		h = handler{theRun, exprCost(slices.Collect(maps.Values(a.Let))...) + len(a.Let), (*run).let}

	case a.Check != nil:
		h = handler{theVisitor, exprCost(a.Check.Difficulty), (*run).check}
	case !a.If.IsZero():
		h = handler{theRun, exprCost(a.If.Expression), (*run).test}
	case len(a.OneOf) > 0:
		h = handler{theRun, 1, (*run).pick}
	case !a.Repeat.IsZero():
		h = handler{theRun, exprCost(a.Repeat), (*run).repeat}
	case a.For != nil:
		h = handler{theRun, 1, (*run).forEach}
	case a.In != "":
		h = handler{theRun, 1, func(r *run, a *def.Action) { r.inRoom(r.world.Room(a.In), a.Do) }}
	case !a.InRoom.IsZero():
		h = handler{theRun, exprCost(a.InRoom), func(r *run, a *def.Action) { r.inRoom(r.roomNamed(a.InRoom, def.ReachClause), a.Do) }}
	case a.As != "":
		h = handler{theRun, 1, (*run).asNPC}
	case a.Call != "":
		h = handler{theRun, exprCost(slices.Collect(maps.Values(a.With))...) + len(a.With), (*run).call}
	case a.Wait > 0:
		h = handler{theRun, 1, (*run).wait}
	case a.Stop:
		h = handler{theRun, 1, func(r *run, _ *def.Action) { r.end() }}
	case a.Proceed:
		h = handler{theRun, 1, func(r *run, _ *def.Action) { r.proceeds = true }}
	case a.Prevent:
		h = handler{theRun, 1, func(r *run, _ *def.Action) { r.refused = true }}
	case a.Refuse != "":
		h = handler{theRun, textCost(a.Refuse), (*run).refuse}
	case a.Extension != nil:
		h = handler{thePlayer, textCost(a.Extension.Argument), (*run).callExtension}
	}
	return h, h.do != nil
}

func textCost[S ~string](s S) int { return 1 + len(s)/bytesPerWork }

func exprCost(expressions ...formula.Expression) int {
	length := 0
	for _, e := range expressions {
		length += len(e.String())
	}
	return 1 + length/bytesPerWork
}

func changeCost(c *def.FlagChange) int { return exprCost(c.To, c.Add) + len(c.Text)/bytesPerWork }
