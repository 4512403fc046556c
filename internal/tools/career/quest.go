package career

import (
	"slices"
	"strings"

	"cragwood/internal/game/entity"
	"cragwood/internal/game/interp"
	"cragwood/internal/game/quest"
	"cragwood/internal/model/def"
	"cragwood/internal/tools/tactics"
)

// cue is something to type, and where.
type cue struct {
	room *entity.Room
	line string
}

// cuesFor lists what a player could type to set off an action that fits: the topics of NPCs, and the verbs of rooms.
func (g *game) cuesFor(fits func(*def.Action) bool) (cues []cue) {
	does := func(actions []def.Action) bool {
		return slices.ContainsFunc(slices.Collect(def.AllActions(actions)), fits)
	}
	for _, d := range g.world.Defs.RoomOrder {
		room := g.world.Room(d.ID)
		for _, t := range d.Triggers {
			if t.On == def.OnVerb && len(t.Verb) > 0 && !strings.Contains(t.Verb[0], "$") && does(t.Do) {
				cues = append(cues, cue{room, t.Verb[0]})
			}
		}
		for _, c := range room.NPCs {
			for _, topic := range c.NPC.Topics {
				switch {
				case !does(topic.Do):
				case len(topic.About) == 0:
					cues = append(cues, cue{room, "talk to " + c.Keywords()[0]})
				default:
					cues = append(cues, cue{room, "ask " + c.Keywords()[0] + " about " + topic.About[0]})
				}
			}
		}
	}
	return cues
}

// try follows cues until one has the effect that is wanted.
func (p *player) try(cues []cue, worked func() bool) {
	for _, c := range cues {
		if !worked() && p.goTo(c.room) {
			p.do("%s", c.line)
		}
	}
}

// nextStep is what the player must do next in a quest, or nil if it is not under way.
func (p *player) nextStep(q *def.Quest) *def.QuestStep {
	task, ok := quest.Current(p.me, q.ID)
	if !ok {
		return nil
	}
	return task.Step()
}

// runErrands starts a quest, and does its steps until one takes a fight or cannot be done.
func (p *player) runErrands(q *def.Quest) {
	if quest.Open(p.me, q) {
		p.try(p.cuesFor(func(a *def.Action) bool { return a.Start == q.ID }), func() bool { return p.nextStep(q) != nil })
	}
	var tried *def.QuestStep
	for step := p.nextStep(q); step != nil && step != tried && step.Kill == ""; step = p.nextStep(q) {
		p.runErrand(q, step)
		tried = step
	}
}

func (p *player) runErrand(q *def.Quest, step *def.QuestStep) {
	done := func() bool { return p.nextStep(q) != step }
	switch {
	case step.Visit != "":
		p.goTo(p.world.Room(step.Visit))
	case step.Talk != "":
		if c := p.meet(step.Talk); c != nil {
			p.do("talk to %s", tactics.Name(p.me, c))
		}
	case step.Give != "":
		if c := p.meet(step.To); c != nil && len(p.me.Carried(step.Give)) > 0 {
			p.do("give #%d to %s", p.me.Carried(step.Give)[0].Serial, tactics.Name(p.me, c))
		}
	case step.Get != "":
		p.try(p.cuesFor(func(a *def.Action) bool { return a.Give == step.Get }), done)
		lies := func(room *entity.Room) bool {
			return slices.ContainsFunc(slices.Concat(room.Items, interp.OpenContents(room.Items)), func(it *entity.Item) bool { return it.Def.ID == step.Get })
		}
		if !done() && p.goToNearest(lies) {
			p.do("get %s", p.world.Defs.Items[step.Get].Name)
		}
	default:
		p.try(p.cuesFor(func(a *def.Action) bool { return a.Advance == q.ID }), done)
	}
}

// meet goes to the nearest NPC of a kind, and returns it, or nil.
func (p *player) meet(kind def.NPCID) *entity.Creature {
	if !p.goToNearest(func(room *entity.Room) bool { return findNPC(room, kind) != nil }) {
		return nil
	}
	return findNPC(p.me.Room, kind)
}

func findNPC(room *entity.Room, kind def.NPCID) *entity.Creature {
	i := slices.IndexFunc(room.NPCs, func(c *entity.Creature) bool { return c.NPC.ID == kind })
	if i < 0 {
		return nil
	}
	return room.NPCs[i]
}
