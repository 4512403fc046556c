package lint

import (
	"cmp"
	"iter"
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
	// npc is its owner, if that is an NPC.
	npc def.NPCID
	// trigger is the one whose do it is, if any.
	trigger *def.Trigger
}

// inner is a block of s, which runs whenever s does.
func (s script) inner(actions []def.Action) script {
	return script{actions: actions, condition: s.condition, otherwise: s.otherwise, npc: s.npc}
}

// walk yields s's actions, those inside them, and those of each routine that they call.
func (s script) walk(world *def.Content) iter.Seq[*def.Action] {
	return func(yield func(*def.Action) bool) {
		seen := map[def.RoutineID]bool{}
		for todo := [][]def.Action{s.actions}; len(todo) > 0; todo = todo[1:] {
			for a := range def.AllActions(todo[0]) {
				if !yield(a) {
					return
				}
				if a.Call != "" && !seen[a.Call] {
					seen[a.Call], todo = true, append(todo, world.Routines[a.Call].Do)
				}
			}
		}
	}
}

// effectScripts lists the actions of an item's use, as a consumable.
func effectScripts(item *def.Item) (scripts []script) {
	if item.Use != nil {
		scripts = append(scripts, script{actions: item.Use.Do, event: def.OnUse, item: item.ID})
	}
	if item.Bomb != nil {
		scripts = append(scripts, script{actions: item.Bomb.Do, event: def.OnUse, item: item.ID})
	}
	if item.Trap != nil {
		scripts = append(scripts, script{actions: item.Trap.Do, event: def.OnUse, item: item.ID})
	}
	return scripts
}

// allScripts lists every list of actions in the world, once.
func allScripts(world *def.Content) []script {
	scripts := repeatable(world)
	for _, quest := range world.Quests {
		for _, step := range quest.Steps {
			scripts = append(scripts, script{actions: step.Do})
		}
	}
	for _, routine := range world.Routines {
		scripts = append(scripts, script{actions: routine.Do})
	}
	return scripts
}

func triggerScripts(triggers []def.Trigger) (scripts []script) {
	for i, t := range triggers {
		scripts = append(scripts,
			script{actions: t.Do, condition: t.If, event: t.On, item: t.Item, trigger: &triggers[i]},
			script{actions: t.Else, condition: t.If, event: t.On, item: t.Item, otherwise: true})
	}
	return scripts
}

func npcScripts(npc *def.NPC) []script {
	scripts := triggerScripts(npc.Triggers)
	for _, topic := range npc.Topics {
		scripts = append(scripts, script{actions: topic.Do, condition: topic.If})
	}
	for i := range npc.Abilities {
		for _, actions := range npc.Abilities[i].Actions() {
			scripts = append(scripts, script{actions: actions, event: def.OnFight})
		}
	}
	for i := range scripts {
		scripts[i].npc = npc.ID
	}
	return scripts
}

// repeatable lists every script but those of quests' steps, which a character
// passes once. A script keeps its item only if running it uses that item up.
func repeatable(world *def.Content) (all []script) {
	add := func(scripts []script, own def.ItemID, takesGifts bool) {
		for _, s := range scripts {
			s.item = cmp.Or(s.item, own)
			consumed := s.event == def.OnUse && s.item != "" && (world.Items[s.item].Use != nil || world.Items[s.item].Consumable())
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
		add(append(triggerScripts(item.Triggers), effectScripts(item)...), item.ID, false)
	}
	for _, area := range world.Areas {
		add(triggerScripts(area.Triggers), "", false)
	}
	for _, ability := range world.Rules.AllAbilities() {
		for _, actions := range ability.Actions() {
			add([]script{{actions: actions}}, "", false)
		}
	}
	return all
}
