package lint

import (
	"cragwood/internal/def"
	"cragwood/internal/formula"
)

// script is a list of actions, with what sets it off.
type script struct {
	actions []def.Action
	// condition is tested first, and otherwise is set if the actions are for when it fails.
	condition formula.Condition
	otherwise bool
	// cue is empty for a topic or a quest's step, and item is what it waits for.
	cue  def.Cue
	item def.ItemID
}

func triggerScripts(triggers []def.Trigger) (scripts []script) {
	for _, t := range triggers {
		scripts = append(scripts,
			script{actions: t.Do, condition: t.If, cue: t.On, item: t.Item},
			script{actions: t.Else, condition: t.If, cue: t.On, item: t.Item, otherwise: true})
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

// repeatable lists every script but those of quests' steps, which a character passes once.
func repeatable(world *def.World) (all []script) {
	for _, room := range world.Rooms {
		all = append(all, triggerScripts(room.Triggers)...)
	}
	for _, npc := range world.NPCs {
		all = append(all, npcScripts(npc)...)
	}
	for _, item := range world.Items {
		for _, s := range triggerScripts(item.Triggers) {
			if s.cue == def.OnUse {
				// Only a consumable is paid for each time that it is used.
				if s.item = ""; item.Use != nil {
					s.item = item.ID
				}
			}
			all = append(all, s)
		}
	}
	return all
}
