package trigger

import (
	"cragwood/internal/game/quest"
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
	thePlayer                 // wherever they are, in the game or not
	theVisitor                // the player, while they are still where the actions left them
)

func (r *run) has(s subject) bool {
	switch s {
	case theRoom:
		return !r.Repeat && r.room() != nil
	case thePlayer:
		return r.who != nil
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
		h = handler{theRoom, textCost(a.Echo), func(r *run, a *def.Action) { r.echo(a.Echo, r.room()) }}
	case a.Tell != "":
		h = handler{theVisitor, textCost(a.Tell), func(r *run, a *def.Action) { r.tell(a.Tell) }}
	case a.Move != "":
		h = handler{theVisitor, moveCost, (*run).move}
	case a.Spawn != "":
		h = handler{theRoom, 1, (*run).spawn}
	case a.Place != "":
		h = handler{theRoom, 1, func(r *run, a *def.Action) { r.place(r.world.Defs.Items[a.Place]) }}
	case a.Open != nil:
		h = handler{theRoom, 1, (*run).open}
	case a.Close != nil:
		h = handler{theRoom, 1, (*run).close}
	case a.Give != "":
		h = handler{thePlayer, 1, (*run).give}
	case a.Take != "":
		h = handler{theRun, 1, (*run).take}
	case a.Pay > 0:
		h = handler{thePlayer, 1, func(r *run, a *def.Action) { quest.Pay(r.who, a.Pay, "paid by "+r.Source.Owner) }}
	case a.Charge > 0:
		h = handler{theRun, 1, (*run).charge}
	case a.Effect != "":
		h = handler{theVisitor, 1, (*run).afflict}
	case a.Set != nil:
		h = handler{thePlayer, 1, (*run).setFlag}
	case a.SetWorld != nil:
		h = handler{theRoom, 1, (*run).setWorldFlag}
	case a.Start != "":
		h = handler{thePlayer, 1, (*run).startQuest}
	case a.Advance != "":
		h = handler{thePlayer, 1, (*run).advanceQuest}
	case a.Wait > 0:
		h = handler{thePlayer, 1, (*run).wait}
	case a.Refuse != "":
		h = handler{theRun, 1, (*run).refuse}
	case a.Extension != nil:
		h = handler{thePlayer, textCost(a.Extension.Argument), (*run).callExtension}
	}
	return h, h.do != nil
}

func textCost[S ~string](s S) int { return 1 + len(s)/bytesPerWork }
