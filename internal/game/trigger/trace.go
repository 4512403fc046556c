package trigger

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"cragwood/internal/base/formula"
	"cragwood/internal/base/lists"
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/rooms"
)

// This file shows builders what their triggers do. A trace only reads: it rolls no dice and spends no budget, so play is the same without it.

const watchesState = entity.RunState[[]watch]("traces")

// maxTraced is how many lines one builder is shown in a second, well short of the unread output for which a link is dropped.
const maxTraced = 200

// watch is one builder's trace.
type watch struct {
	By entity.ID `json:"by"`
	// Area is empty for whatever room the builder is in.
	Area def.AreaID `json:"area,omitempty"`
	// Lines counts those shown in the game's second Second.
	Second def.Ticks `json:"-"`
	Lines  int       `json:"-"`
}

// Trace shows a builder the triggers that run in an area or, with none, in the room where they are.
func Trace(by *entity.Creature, area def.AreaID) {
	StopTracing(by)
	watches := watchesState.Of(by.World)
	*watches = append(*watches, watch{By: by.ID, Area: area})
}

// StopTracing reports whether there was a trace to stop.
func StopTracing(by *entity.Creature) bool {
	watches := watchesState.Of(by.World)
	before := len(*watches)
	*watches = slices.DeleteFunc(*watches, func(w watch) bool { return w.By == by.ID })
	return len(*watches) < before
}

func tracing(w *entity.World) bool { return w.Hooks.Trace != nil || len(*watchesState.Of(w)) > 0 }

// trace shows a line to whoever may watch r.
func (r *run) trace(format string, args ...any) {
	w, line := r.world, text.Clean(fmt.Sprintf(format, args...))
	if strings.HasPrefix(format, " ") {
		line = "  " + strings.TrimSpace(line)
	}
	if w.Hooks.Trace != nil {
		w.Hooks.Trace(line)
	}
	watches := *watchesState.Of(w)
	for i := range watches {
		by, watch := w.Creature(watches[i].By), &watches[i]
		if !by.Connected() || !r.showsTo(by, watch.Area) {
			continue
		}
		if second := w.Now / def.Second; watch.Second != second {
			watch.Second, watch.Lines = second, 0
		}
		switch watch.Lines++; {
		case watch.Lines <= maxTraced:
			by.TellUnmetered(text.Faint.Paint("[debug] " + line))
		case watch.Lines == maxTraced+1:
			by.TellUnmetered(text.Warning.Paint("[debug] The rest of this second is left out."))
		}
	}
}

// showsTo reports whether r is a builder's own, and is where they are watching.
func (r *run) showsTo(by *entity.Creature, watched def.AreaID) bool {
	called, _ := def.Split(r.Routine)
	place, _ := def.Split(r.Room)
	switch {
	case by.Room == nil, !by.Builds(r.area()), called != "" && !by.Builds(called), r.who != nil && rooms.Hidden(by, r.who):
		return false
	case watched == "":
		return r.Room == by.Room.ID || r.who == by
	default:
		return place == watched && by.Builds(place)
	}
}

// holds tests a condition. While r is traced, it also says what the facts were.
func (r *run) holds(condition formula.Condition, rolls *luck) (holds bool, why string) {
	known := r.facts(rolls)
	if !r.traced || condition.IsZero() {
		return known.hold(condition), ""
	}
	var asked []string
	rolls.used = 0
	holds = condition.Holds(func(q formula.Query) formula.Value {
		value := known.answer(q)
		if fact := strings.TrimSuffix(q.Code(), "()") + " = " + value.Literal(); !slices.Contains(asked, fact) {
			asked = append(asked, fact)
		}
		return value
	})
	why = fmt.Sprintf("%s is %t", text.Shorten(condition.String(), 200), holds)
	if len(asked) > 0 {
		why += ", as " + text.Shorten(strings.Join(asked, ", "), 600)
	}
	return holds, why
}

// traceScript says which script r is, where it is written, and what becomes of it.
func (r *run) traceScript(outcome, why string) {
	line := r.Source.String()
	if at := r.world.Defs.Written[r.Source]; at != "" {
		line += " (" + at + ")"
	}
	if r.trigger != nil {
		line += " on " + string(r.trigger.On)
	}
	if r.who != nil {
		line += " for " + r.who.Name
	}
	r.trace("%s %s%s", line, outcome, prefixed(": ", why))
}

// opening is how a run came to begin.
type opening uint8

const (
	fired opening = iota
	resumed
	forked
	alreadyTraced
)

func (r *run) traceOpening() {
	switch {
	case r.opening == resumed:
		r.traceScript("goes on after a wait", "")
	case r.opening == forked:
		r.trace("  now the player is %s, the NPC %s, and the room %s", nameOrNobody(r.who), nameOrNobody(r.owner()), r.Room)
	case r.opening == fired && r.otherwise:
		r.traceScript("does its else", r.why)
	case r.opening == fired:
		r.traceScript("fires", r.why)
	}
	r.opening = alreadyTraced
}

// traceAction shows an action that is about to be done or passed over. Those that work a value out show themselves once they have it.
func (r *run) traceAction(a *def.Action, on subject) {
	change, _ := a.FlagChange()
	switch {
	case !r.has(on):
		r.trace("  %s is passed over: %s", describe(a), r.lack(on))
	case a.If.IsZero() && a.Call == "" && a.Let == nil && change == nil:
		r.trace("  %s", describe(a))
	}
}

// lack says why r does not have a subject.
func (r *run) lack(s subject) string {
	switch {
	case r.Repeat && (s == theRoom || s == theNPC):
		return "it has been done for another player"
	case s == theRoom:
		return "the room is gone"
	case s == theNPC:
		return "there is no NPC"
	case s == theVisitor && r.who != nil:
		return r.who.Name + " has left " + string(r.Stands)
	default:
		return "there is no player"
	}
}

// describe is an action's key, with its value if that is a short one.
func describe(a *def.Action) string {
	if a.Extension != nil {
		return a.Extension.Name
	}
	for field, value := range reflect.ValueOf(*a).Fields() {
		if value.IsZero() {
			continue
		}
		key := field.Tag.Get("yaml")
		switch v := value.Interface().(type) {
		case *def.FlagChange:
			return key + " " + string(v.Flag)
		case *def.ExitRef:
			return key + " " + string(v.Way) + prefixed(" of ", string(v.Room))
		case *def.Crowd:
			return key + " " + cmp.Or(string(v.Who), string(v.NPC))
		case text.Template:
			return fmt.Sprintf("%s %q", key, text.Shorten(def.AsWritten(v), 40))
		case fmt.Stringer:
			return key + " " + text.Shorten(v.String(), 80)
		}
		if value.Kind() == reflect.String {
			return key + " " + value.String()
		}
		return key
	}
	return "nothing"
}

// describeLocals lists values as "$price = 5".
func describeLocals(values map[string]formula.Value) string {
	return strings.Join(lists.Map(lists.SortedKeys(values), func(name string) string { return "$" + name + " = " + values[name].Literal() }), ", ")
}

func nameOrNobody(c *entity.Creature) string {
	if c == nil {
		return "nobody"
	}
	return c.Name
}

// prefixed is empty if s is.
func prefixed(prefix, s string) string {
	if s == "" {
		return ""
	}
	return prefix + s
}
