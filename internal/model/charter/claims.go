// Package charter works out what a definition asks of its area's charter.
//
// It goes by types and tags, so most new keys need no code here. Any id needs uses, in an expression
// too, and an extension's key, action or fact needs allow. The charter tag of package def says the rest.
package charter

import (
	"reflect"
	"slices"
	"strings"

	"cragwood/internal/base/dice"
	"cragwood/internal/base/formula"
	"cragwood/internal/base/text"
	"cragwood/internal/model/def"
)

// Claim is a need, and where it is written.
type Claim struct {
	def.Need
	// In points to the struct that has Key.
	In  any
	Key string
}

// Claims lists, in no order, all that a definition needs, along with the routines that it calls.
func Claims(world *def.Content, definition any) []Claim {
	w := walker{world: world, seen: map[*def.Routine]bool{}}
	w.walk(reflect.ValueOf(definition), key{})
	return w.claims
}

type walker struct {
	world  *def.Content
	seen   map[*def.Routine]bool
	claims []Claim
}

// key is the key that a value is written under, and its charter tag.
type key struct {
	in        any
	name, tag string
}

func (w *walker) need(k key, clause def.Clause, what string, amount int) {
	w.claims = append(w.claims, Claim{def.Need{Clause: clause, What: what, Amount: amount}, k.in, k.name})
}

func (w *walker) walk(v reflect.Value, k key) {
	if v.IsZero() {
		return
	}
	switch value := v.Interface().(type) {
	case formula.Condition:
		w.expression(value.Expression, k)
	case formula.Expression:
		w.expression(value, k)
	case def.Extra:
		for name := range value {
			w.need(key{in: k.in, name: name}, def.AllowClause, name, 0)
		}
	case *def.ExtensionAction:
		w.need(k, def.AllowClause, value.Name, 0)
	case *def.Routine:
		if !w.seen[value] {
			w.seen[value] = true
			w.fields(v.Elem(), value)
		}
	default:
		w.inside(v, k)
	}
}

func (w *walker) inside(v reflect.Value, k key) {
	switch v.Kind() {
	case reflect.Pointer:
		w.walk(v.Elem(), k)
	case reflect.Slice:
		for _, item := range v.Seq2() {
			w.walk(item, k)
		}
	case reflect.Map:
		for name, item := range v.Seq2() {
			w.walk(name, k)
			w.walk(item, k)
		}
	case reflect.Struct:
		if v.CanAddr() {
			k.in = v.Addr().Interface()
		}
		w.fields(v, k.in)
		w.special(k.in)
	case reflect.String:
		w.text(v, k)
	}
}

func (w *walker) fields(v reflect.Value, in any) {
	for i := range v.NumField() {
		value := v.Field(i)
		if value.IsZero() {
			continue
		}
		tag := v.Type().Field(i).Tag
		switch k := (key{in, tag.Get("yaml"), tag.Get("charter")}); k.name {
		case "", "-":
		case ",inline":
			w.fields(value, in)
		default:
			if k.tag == string(def.AllowClause) {
				w.need(k, def.AllowClause, k.name, 0)
			} else if k.tag != "" && k.tag != string(def.ReachClause) {
				w.need(k, def.LimitsClause, k.tag, amount(value))
			}
			w.walk(value, k)
		}
	}
}

// amount is what a value counts for against a limit: the most that dice or a map hold, a time's seconds, or a list's length.
func amount(v reflect.Value) (most int) {
	switch value := v.Interface().(type) {
	case dice.Dice:
		return value.Max()
	case def.Ticks:
		return int(value / def.Second)
	case formula.Expression:
		most, _ = value.Constant() // any other is bounded in play
		return most
	}
	switch v.Kind() {
	case reflect.Slice:
		return v.Len()
	case reflect.Map:
		for _, item := range v.Seq2() {
			most = max(most, amount(item))
		}
		return most
	default:
		return int(v.Convert(reflect.TypeFor[int]()).Int())
	}
}

func (w *walker) text(v reflect.Value, k key) {
	if k.name == "was" {
		// To have been another area's is to take over what is saved of it. An area may have been renamed too.
		w.id(k, def.ReachClause, w.world.Renames.Now(def.AreaKind, v.String()))
		return
	}
	if !strings.HasSuffix(v.Type().Name(), "ID") {
		shown := def.ProseExpressions(v.String())
		if message, ok := reflect.TypeAssert[text.Template](v); ok {
			_, shown = def.Placeholders(message)
		}
		for _, e := range shown {
			w.expression(e, k)
		}
		return
	}
	if k.tag == string(def.ReachClause) {
		w.id(k, def.ReachClause, v.String())
	} else {
		w.id(k, def.UsesClause, v.String())
	}
	if called, ok := reflect.TypeAssert[def.RoutineID](v); ok {
		w.walk(reflect.ValueOf(w.world.Routines[called]), k)
	}
}

// id passes over the ids of the rules, which have no area.
func (w *walker) id(k key, clause def.Clause, id string) {
	if strings.Contains(id, ":") {
		w.need(k, clause, id, 0)
	}
}

func (w *walker) expression(e formula.Expression, k key) {
	for _, q := range e.Queries() {
		if q.Fact == formula.Added {
			w.need(k, def.AllowClause, q.Term, 0)
			continue
		}
		w.id(k, def.UsesClause, q.Name)
		w.id(k, def.UsesClause, q.Room)
	}
}

// special adds the needs that no one key shows.
func (w *walker) special(definition any) {
	switch d := definition.(type) {
	case *def.Item:
		w.item(d)
	case *def.Action:
		verb, _, _ := strings.Cut(strings.ToLower(string(d.Force)), " ")
		if verb == "drop" || verb == "remove" || verb != "" && !w.world.Rules.MayForce(verb) && !w.world.Rules.MayAct(verb) {
			w.need(key{in: d, name: "force"}, def.AllowClause, def.AllowDisarm, 0)
		}
	case *def.Area:
		for name, topic := range w.world.Rules.Help {
			if slices.ContainsFunc(append([]string{name}, topic.Synonyms...), func(word string) bool { return d.Help[word] != "" }) {
				w.need(key{in: d, name: "help"}, def.AllowClause, def.AllowHelp, 0)
			}
		}
	}
}

func (w *walker) item(d *def.Item) {
	stats, total := key{in: d, name: "stats"}, 0
	for stat := range def.StatCount {
		if most := d.Stats[stat.ID()] + d.Bonus[stat.ID()].Max(); most > 0 {
			w.need(stats, def.LimitsClause, stat.String(), most)
		}
	}
	// A stat that the rules add has no limit of its own, but counts towards the total.
	for stat, value := range d.Stats {
		total += max(0, value+d.Bonus[stat].Max())
	}
	for stat, bonus := range d.Bonus {
		if _, counted := d.Stats[stat]; !counted {
			total += max(0, bonus.Max())
		}
	}
	if total > 0 {
		w.need(stats, def.LimitsClause, "stats", total)
	}
	restores := d.Use != nil && (!d.Use.Health.IsZero() || !d.Use.Sap.IsZero() || len(d.Use.Effects)+len(d.Use.Cures) > 0)
	if (restores || d.Bomb != nil || d.Trap != nil) && !d.Consumable() {
		w.need(key{in: d}, def.AllowClause, def.AllowSlotless, 0)
	}
}
