package content

import (
	"slices"

	"cragwood/internal/base/lists"
	"cragwood/internal/model/def"
	"cragwood/internal/model/gameio"
)

// Places knows where in the files each definition of one load was written.
type Places struct {
	Layout
	origins  map[any]*origin
	mentions map[any][]any
	outdated map[Reference]bool
	// areas is keyed by a file's name as problems give it.
	areas map[string]def.AreaID
}

// origin is the YAML that a struct was decoded from.
type origin struct {
	// key is where it is named, and value holds its own keys.
	key, value *node
	// inherited are the layers that it overrides.
	inherited []pair
}

// Of finds a definition, given a pointer to any struct in the world, such as a
// *def.Room or &room.Triggers[0]. A return exit that the loader added has the position of the written one.
func (p Places) Of(definition any) Position {
	if o := p.origins[definition]; o != nil {
		return o.key.position()
	}
	return Position{}
}

// OfKey finds one key of a definition, or else the definition.
func (p Places) OfKey(definition any, key string) Position {
	o := p.origins[definition]
	if o == nil {
		return Position{}
	}
	for _, layer := range slices.Backward(append(slices.Clip(o.inherited), pair{value: o.value})) {
		if found := layer.value.get(key).key; found != nil {
			return found.position()
		}
	}
	return o.key.position()
}

// Mentions lists the ids that an action names, or that a room, an NPC, an item or the rules name under extensions' keys.
func (p Places) Mentions(definition any) (ids []any) { return p.mentions[definition] }

// ForGame gives each problem the area of its file.
func (p Places) ForGame(problems Problems) gameio.Problems {
	return lists.Map(problems, func(problem Problem) gameio.Problem {
		return gameio.Problem{Area: p.areas[problem.File], Text: problem.String()}
	})
}

// scripts finds every trigger, topic and step, so that the game can point to one without keeping the files.
func (p Places) scripts(world *def.Content) map[def.Script]string {
	written := map[def.Script]string{}
	for id, area := range world.Areas {
		locate(written, p, def.TriggerScript, string(id), area.Triggers)
	}
	for id, room := range world.Rooms {
		locate(written, p, def.TriggerScript, string(id), room.Triggers)
	}
	for id, npc := range world.NPCs {
		locate(written, p, def.TriggerScript, string(id), npc.Triggers)
		locate(written, p, def.TopicScript, string(id), npc.Topics)
	}
	for id, item := range world.Items {
		locate(written, p, def.TriggerScript, string(id), item.Triggers)
	}
	for id, quest := range world.Quests {
		locate(written, p, def.StepScript, string(id), quest.Steps)
	}
	return written
}

func locate[S any](written map[def.Script]string, p Places, kind def.ScriptKind, owner string, scripts []S) {
	for i := range scripts {
		script := def.Script{Kind: kind, Number: i + 1, Owner: owner}
		if written[script] != "" {
			written[script] += " or " // a room, an NPC and an item can share an id
		}
		written[script] += p.Of(&scripts[i]).String()
	}
}
