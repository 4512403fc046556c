package lint

import (
	"cmp"
	"slices"

	"cragwood/internal/base/formula"
	"cragwood/internal/model/def"
)

// script is a list of actions, with what sets it off.
type script struct {
	actions []def.Action
	// condition is tested first, and otherwise is set if the actions are for when it fails.
	condition formula.Condition
	otherwise bool
	// event is empty for a topic or a quest's step. item is the one that must be given, got or used, if any.
	event def.TriggerEvent
	item  def.ItemID
}

func triggerScripts(triggers []def.Trigger) (scripts []script) {
	for _, t := range triggers {
		scripts = append(scripts,
			script{actions: t.Do, condition: t.If, event: t.On, item: t.Item},
			script{actions: t.Else, condition: t.If, event: t.On, item: t.Item, otherwise: true})
	}
	return scripts
}

func npcScripts(npc *def.NPC) []script {
	scripts := triggerScripts(npc.Triggers)
	for _, topic := range npc.Topics {
		scripts = append(scripts, script{actions: topic.Do, condition: topic.If})
	}
	return scripts
}

// repeatable lists every script but those of quests' steps, which a character
// passes once. A script keeps its item only if running it uses that item up.
func repeatable(world *def.Content) (all []script) {
	add := func(scripts []script, own def.ItemID, takesGifts bool) {
		for _, s := range scripts {
			s.item = cmp.Or(s.item, own)
			consumed := s.event == def.OnUse && s.item != "" && world.Items[s.item].Use != nil
			kept := s.event == def.OnGive && takesGifts && !s.otherwise
			refused := slices.ContainsFunc(s.actions, func(a def.Action) bool { return a.Refuse != "" })
			if refused || !consumed && !kept {
				s.item = ""
			}
			all = append(all, s)
		}
	}
	for _, room := range world.Rooms {
		add(triggerScripts(room.Triggers), "", false)
	}
	for _, npc := range world.NPCs {
		add(npcScripts(npc), "", true)
	}
	for _, item := range world.Items {
		add(triggerScripts(item.Triggers), item.ID, false)
	}
	return all
}
