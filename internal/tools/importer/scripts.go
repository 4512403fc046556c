package importer

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"cragwood/internal/base/lists"
	"cragwood/internal/model/def"
	"cragwood/internal/tools/importer/dg"
	"cragwood/internal/tools/importer/diku"
	"cragwood/internal/tools/importer/match"
)

// scripting is what translating the scripts has found.
type scripting struct {
	// scripted has the triggers of each room, mob and object, by where its record is.
	scripted map[diku.Position]*scripted
	// origins has those of the definitions.
	origins []origin
	flags   map[string]def.FlagID
	// loaded is what scripts give to mobs as they appear.
	loaded map[*diku.Mob][]*thing
	// worked has the exits that a trigger names, and opened those that one unlocks.
	worked, opened map[*diku.Exit]bool
}

type scripted struct {
	mob      *diku.Mob
	triggers []def.Trigger
	from     []*diku.Script
	remarks
}

// origin says which script each of the first of a definition's triggers came from.
type origin struct {
	triggers *[]def.Trigger
	from     []*diku.Script
}

// Start and the methods after it are dg.Names.
func (c *converter) Start() def.RoomID                 { return c.Room(c.start) }
func (c *converter) Room(r *diku.Room) def.RoomID      { return c.places[r].ID }
func (c *converter) NPCs(m *diku.Mob) []def.NPCID      { return c.npcs.all(m) }
func (c *converter) Items(o *diku.Object) []def.ItemID { return c.items.all(o) }
func (c *converter) Name(o *diku.Object) string        { return diku.NounPhrase(title(o), "a thing") }

// Flag gives a variable to the area of the first script that uses it.
func (c *converter) Flag(variable string, in *diku.Script) def.FlagID {
	if c.flags[variable] == "" {
		a := c.home(in.Header)
		c.flags[variable] = qualify[def.FlagID](a, a.otherIDs.id(variable, "variable"))
	}
	return c.flags[variable]
}

// owners lists what has scripts.
func (c *converter) owners() (owners []dg.Owner) {
	add := func(owner dg.Owner, numbers []diku.Vnum) {
		for _, v := range numbers {
			if script := c.Scripts.Get(v); script == nil {
				c.Report.Note(noScript, owner.Header().At, "script %d", v)
			} else if !slices.Contains(owner.Scripts, script) {
				owner.Scripts = append(owner.Scripts, script)
			}
		}
		if len(owner.Scripts) > 0 {
			owners = append(owners, owner)
		}
	}
	homes, carries := map[*diku.Mob][]*diku.Room{}, map[*diku.Mob][]*diku.Object{}
	for _, r := range c.Rooms.All {
		add(dg.Owner{Room: r}, r.Scripts)
		for _, m := range c.creatures[r] {
			homes[m.Mob] = append(homes[m.Mob], r)
			carries[m.Mob] = append(carries[m.Mob], lists.Map(m.carried, func(t *thing) *diku.Object { return t.Object })...)
		}
	}
	for _, m := range c.Mobs.All {
		add(dg.Owner{Mob: m, Homes: homes[m], Carries: append(carries[m], c.wares(m)...)}, m.Scripts)
	}
	for _, o := range c.Objects.All {
		add(dg.Owner{Object: o}, o.Scripts)
	}
	return owners
}

func (c *converter) translateScripts() {
	c.scripting = scripting{
		scripted: map[diku.Position]*scripted{}, flags: map[string]def.FlagID{},
		loaded: map[*diku.Mob][]*thing{}, worked: map[*diku.Exit]bool{}, opened: map[*diku.Exit]bool{},
	}
	owners := c.owners()
	attached := map[*diku.Script]bool{}
	for _, owner := range owners {
		for _, script := range owner.Scripts {
			attached[script] = true
		}
	}
	translator := dg.New(c.World, lists.Filter(c.Scripts.All, func(s *diku.Script) bool { return attached[s] }), c, c.Rules)
	failures, assumed := map[*diku.Script]error{}, map[*diku.Script][]string{}
	for _, owner := range owners {
		has := &scripted{mob: owner.Mob, remarks: remarks{triggers: map[int]string{}}}
		c.scripted[owner.Header().At] = has
		for _, script := range owner.Scripts {
			result, err := translator.Translate(script, owner)
			if err != nil {
				failures[script] = cmp.Or(failures[script], err)
				has.above = append(has.above, c.pointerTo(script))
				continue
			}
			has.add(script, result.Triggers)
			assumed[script] = append(assumed[script], result.Assumed...)
			for _, o := range result.Loot {
				c.loaded[owner.Mob] = append(c.loaded[owner.Mob], &thing{Object: o, worn: true, limit: maxInPlace})
			}
		}
	}
	for _, script := range c.Scripts.All {
		switch {
		case !attached[script]:
			c.Report.Note(idleScript, script.At, "#%d", script.Vnum)
		case failures[script] != nil:
			c.keepAsComment(script, failures[script].Error())
		case len(assumed[script]) > 0:
			c.Report.Note(nearScript, script.At, "#%d assumes %s", script.Vnum, strings.Join(slices.Compact(slices.Sorted(slices.Values(assumed[script]))), ", "))
		}
	}
	c.summary.Scripts, c.summary.Translated = len(attached), len(attached)-len(failures)
	c.keepPrograms()
	c.noteEffects()
}

func (s *scripted) add(script *diku.Script, triggers []def.Trigger) {
	for _, t := range triggers {
		s.remarks.triggers[len(s.triggers)] = label(script)
		s.triggers, s.from = append(s.triggers, t), append(s.from, script)
	}
}

func label(script *diku.Script) string {
	return fmt.Sprintf("Script %d: %s", script.Vnum, diku.OneLine(script.Name))
}

func (c *converter) pointerTo(script *diku.Script) string {
	return fmt.Sprintf("Not translated: script %d, which is at the end of %s.yaml.", script.Vnum, c.home(script.Header).ID)
}

func (c *converter) keepAsComment(script *diku.Script, reason string) {
	c.Report.Note(lostScript, script.At, "#%d, %s", script.Vnum, reason)
	a := c.home(script.Header)
	a.untranslated = append(a.untranslated, fmt.Sprintf("%s\nNot translated: %s.\n\n%s", label(script), reason, strings.TrimRight(script.Source, "\n")))
}

// keepPrograms counts the MOBprograms of Merc's family, and keeps each as a comment.
func (c *converter) keepPrograms() {
	kept := map[*diku.Script]bool{}
	for _, m := range c.Mobs.All {
		for _, program := range m.Programs {
			c.scripted[m.At] = cmp.Or(c.scripted[m.At], new(scripted))
			c.scripted[m.At].above = append(c.scripted[m.At].above, c.pointerTo(program))
			if !kept[program] {
				kept[program] = true
				c.keepAsComment(program, "it is a MOBprogram")
			}
		}
	}
	c.summary.Scripts += len(kept)
}

// noteEffects finds what the triggers give, ask for and open, on which keys, wares and locks depend.
func (c *converter) noteEffects() {
	objects, rooms := map[def.ItemID]*diku.Object{}, map[def.RoomID]*diku.Room{}
	for _, o := range c.Objects.All {
		for _, id := range c.Items(o) {
			objects[id] = o
		}
	}
	for r, place := range c.places {
		rooms[place.ID] = r
	}
	c.wanted = map[*diku.Object]bool{}
	for _, has := range c.scripted {
		for _, t := range has.triggers {
			c.wanted[objects[t.Item]] = true
			queries := t.If.Queries()
			for a := range def.AllActions(slices.Concat(t.Do, t.Else)) {
				queries = append(queries, a.If.Queries()...)
				if o := objects[cmp.Or(a.Give, a.Place)]; o != nil && o.Wear.Has(diku.Takeable) {
					c.obtainable[o] = true
				}
				if ref := cmp.Or(a.Open, a.Shut, a.Reveal, a.Close, a.Lock); ref != nil {
					for _, e := range c.exitsOf(*ref, rooms[ref.Room], has.mob) {
						c.worked[e], c.opened[e] = true, c.opened[e] || a.Open != nil || a.Shut != nil
					}
				}
			}
			for _, q := range queries {
				c.wanted[objects[def.ItemID(q.Name)]] = true
			}
		}
	}
}

// exitsOf finds the exit that an action names in a room or, with none, in each of the rooms that its mob lives in.
func (c *converter) exitsOf(ref def.ExitRef, in *diku.Room, owner *diku.Mob) []*diku.Exit {
	way, _ := def.ParseDirection(string(ref.Way))
	rooms := []*diku.Room{in}
	if in == nil {
		rooms = lists.Filter(c.Rooms.All, func(r *diku.Room) bool {
			return slices.ContainsFunc(c.creatures[r], func(m *creature) bool { return m.Mob == owner })
		})
	}
	return lists.Map(rooms, func(r *diku.Room) *diku.Exit { return r.Exits[way] })
}

// attach gives a definition the triggers of its record, before any others.
func (c *converter) attach(record diku.Header, triggers *[]def.Trigger) {
	if has := c.scripted[record.At]; has != nil {
		*triggers, c.origins = has.triggers, append(c.origins, origin{triggers, has.from})
	}
}

// shareActions makes a routine of the actions that one script gives to several owners, so that they can be changed in one place.
func (c *converter) shareActions() {
	type body struct {
		script    *diku.Script
		on        def.TriggerEvent
		signature string
	}
	var order []body
	users := map[body][]*def.Trigger{}
	for _, o := range c.origins {
		for i, script := range o.from {
			t := &(*o.triggers)[i]
			key := body{script, t.On, dg.Signature(t.Do)}
			users[key] = append(users[key], t)
			if len(users[key]) == 2 {
				order = append(order, key)
			}
		}
	}
	for _, key := range order {
		const worthSharing = 3
		actions := users[key][0].Do
		if len(slices.Collect(def.AllActions(actions))) < worthSharing {
			continue
		}
		a := c.home(key.script.Header)
		routine := &def.Routine{Do: actions, Args: lists.Filter(dg.Reads(actions), func(name string) bool { return slices.Contains(key.on.Gives(), name) })}
		routine.ID = qualify[def.RoutineID](a, a.otherIDs.id(key.script.Name, fmt.Sprint("script-", key.script.Vnum)))
		define(&a.routines, routine.ID, routine).above = []string{label(key.script)}
		call := def.Action{Call: routine.ID, With: def.Bindings{}}
		for _, name := range routine.Args {
			call.With[name] = match.Expression("$%s", name)
		}
		for _, t := range users[key] {
			t.Do = []def.Action{call}
		}
	}
}

// remarksOn is what is written above a record's definition and its triggers.
func (c *converter) remarksOn(record diku.Header) remarks {
	return cmp.Or(c.scripted[record.At], new(scripted)).remarks
}
