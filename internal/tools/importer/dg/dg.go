// Package dg turns DG scripts into triggers.
//
// It goes through a script as tbaMUD's interpreter would, but with terms in place of
// what only play can tell, and writes down the actions that it meets. So variables,
// arithmetic and loops that can be worked out now leave no trace. A script is translated
// whole or not at all.
package dg

import (
	"regexp"
	"slices"
	"strings"

	"cragwood/internal/model/def"
	"cragwood/internal/tools/importer/diku"
)

// Names says what the old world's records are called now.
type Names interface {
	Start() def.RoomID
	Room(*diku.Room) def.RoomID
	// NPCs and Items give the id of a record's own definition, and then those of its variants.
	NPCs(*diku.Mob) []def.NPCID
	Items(*diku.Object) []def.ItemID
	Name(*diku.Object) string
	// Flag is the same for a variable in every script.
	Flag(variable string, in *diku.Script) def.FlagID
}

// Owner is what a script is attached to: a room, a mob or an object.
type Owner struct {
	Room   *diku.Room
	Mob    *diku.Mob
	Object *diku.Object
	// Scripts are all that it has.
	Scripts []*diku.Script
	// Homes are where a mob is placed, and Carries is what it is given there.
	Homes   []*diku.Room
	Carries []*diku.Object
}

// Header is the record's.
func (o Owner) Header() diku.Header {
	switch {
	case o.Mob != nil:
		return o.Mob.Header
	case o.Object != nil:
		return o.Object.Header
	default:
		return o.Room.Header
	}
}

func (o Owner) zone() *diku.Zone { return o.Header().Zone }

// letter begins the commands of the owner's kind.
func (o Owner) letter() string {
	switch {
	case o.Mob != nil:
		return "m"
	case o.Object != nil:
		return "o"
	default:
		return "w"
	}
}

// Translator holds what the scripts of one world know of one another.
type Translator struct {
	world *diku.World
	names Names
	rules *def.Rules

	// remotes has the variables that any script keeps on something, and tested those whose being set is asked about.
	remotes, tested map[string]bool
	mobsIn          map[*diku.Zone][]*diku.Mob
	objectsIn       map[*diku.Zone][]*diku.Object
}

var (
	remoteLine  = regexp.MustCompile(`(?im)^\s*remote\s+(\S+)`)
	keepingLine = regexp.MustCompile(`(?im)^\s*(?:global\s+(\S+)|remote\s+(\S+)\s+%self\.id%)`)
	existence   = regexp.MustCompile(`(?i)varexists\(([^)]+)\)`)
)

// New prepares for a world's attached scripts, and adds to the world the exits that they make.
func New(world *diku.World, attached []*diku.Script, names Names, rules *def.Rules) *Translator {
	t := &Translator{
		world: world, names: names, rules: rules, remotes: map[string]bool{}, tested: map[string]bool{},
		mobsIn: map[*diku.Zone][]*diku.Mob{}, objectsIn: map[*diku.Zone][]*diku.Object{},
	}
	for _, script := range attached {
		for _, m := range remoteLine.FindAllStringSubmatch(script.Body, -1) {
			t.remotes[strings.ToLower(m[1])] = true
		}
		for _, m := range existence.FindAllStringSubmatch(script.Body, -1) {
			t.tested[strings.ToLower(m[1])] = true
		}
	}
	for _, m := range world.Mobs.All {
		t.mobsIn[m.Zone] = append(t.mobsIn[m.Zone], m)
	}
	for _, o := range world.Objects.All {
		t.objectsIn[o.Zone] = append(t.objectsIn[o.Zone], o)
	}
	t.makeExits(attached)
	return t
}

// isKept reports whether one of the owner's scripts leaves a variable on it.
func (r *run) isKept(name string) bool {
	if r.kept == nil {
		r.kept = map[string]bool{}
		for _, script := range r.owner.Scripts {
			for _, m := range keepingLine.FindAllStringSubmatch(script.Body, -1) {
				r.kept[strings.ToLower(m[1]+m[2])] = true
			}
		}
	}
	return r.kept[name]
}

// Translation is what a script comes to.
type Translation struct {
	Triggers []def.Trigger
	// Loot is what a mob is to have from the start.
	Loot []*diku.Object
	// Assumed lists where the script gets a fixed answer, since this game lacks what it asks about.
	Assumed []string
}

// Translate gives a script's triggers for one owner. The error says why there can be none.
func (t *Translator) Translate(script *diku.Script, owner Owner) (result Translation, err error) {
	clean := *script
	clean.Body = strings.Join(strings.FieldsFunc(script.Body, func(c rune) bool { return isTerm(c) || c == 0 }), "") // those are the translator's own
	j := job{Translator: t, script: &clean, owner: owner, result: &result}
	if j.body, err = parse(clean.Body); err != nil {
		return result, err
	}
	for letter := 'b'; letter <= 'z' && err == nil; letter++ {
		if script.Events.Has(1 << (letter - 'a')) {
			err = j.event(owner.letter() + string(letter))
		}
	}
	result.Assumed = distinct(result.Assumed)
	result.Triggers = slices.CompactFunc(result.Triggers, func(a, b def.Trigger) bool { return same(a, b) && slices.Equal(a.Verb, b.Verb) })
	return result, err
}

func same(a, b def.Trigger) bool {
	return a.On == b.On && a.Item == b.Item && a.If.String() == b.If.String() && Signature(a.Do) == Signature(b.Do) && Signature(a.Else) == Signature(b.Else)
}
