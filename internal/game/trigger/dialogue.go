package trigger

import (
	"slices"
	"strings"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/quest"
	"cragwood/internal/model/def"
	"cragwood/internal/model/record"
	"cragwood/rooms"
)

// Talks reports whether talking to an NPC could lead to anything for a player.
func Talks(who, npc *entity.Creature) bool {
	return npc.NPC != nil && (len(npc.NPC.Topics) > 0 || len(talkTasks(who, npc)) > 0)
}

func talkTasks(who, npc *entity.Creature) []quest.Task {
	return quest.Tasks(who, func(s *def.QuestStep) bool { return s.Talk == npc.NPC.ID })
}

// Talk greets an NPC, and lists what it can be asked about.
func Talk(who, npc *entity.Creature) error {
	tasks := talkTasks(who, npc)
	greeting := findTopic(who, npc, func(t *def.Topic) bool { return len(t.About) == 0 })
	if greeting < 0 && len(tasks) == 0 && subjects(who, npc) == "" {
		return entity.Refuse("%s has nothing to say to you.", npc.The())
	}
	// An everyday greeting gives way to what the NPC has to say for a quest.
	if greeting >= 0 && slices.ContainsFunc(tasks, speaks) {
		if t := npc.NPC.Topics[greeting]; t.If.String() == "" && len(t.Do) == 0 {
			greeting = -1
		}
	}
	converse(who, npc, greeting, tasks)
	if hint := subjects(who, npc); hint != "" && npc.Room == who.Room {
		who.Tell(hint)
	}
	return nil
}

func speaks(t quest.Task) bool {
	return slices.ContainsFunc(t.Step().Do, func(a def.Action) bool { return a.Say != "" })
}

// Ask puts a question to an NPC. The first topic that the question mentions is answered.
func Ask(who, npc *entity.Creature, question string) error {
	topic := findTopic(who, npc, func(t *def.Topic) bool { return mentions(question, t.About) })
	if topic < 0 {
		topic = findTopic(who, npc, func(t *def.Topic) bool { return resembles(question, t.About) })
	}
	if topic < 0 {
		return entity.Refusal(strings.TrimSpace(text.Capitalise(npc.The()) + " has nothing to say about that. " + subjects(who, npc)))
	}
	converse(who, npc, topic, talkTasks(who, npc))
	return nil
}

// resembles forgives a plural, or a word left unfinished.
func resembles(question string, about []string) bool {
	const shortest = 3
	for _, asked := range words(question) {
		for _, word := range words(strings.Join(about, " ")) {
			if len(asked) >= shortest && strings.HasPrefix(word, asked) || asked == word+"s" || asked == word+"es" {
				return true
			}
		}
	}
	return false
}

// findTopic is the index of the first topic that fits and whose condition holds, or -1.
func findTopic(who, npc *entity.Creature, fits func(*def.Topic) bool) int {
	for i := range npc.NPC.Topics {
		t := &npc.NPC.Topics[i]
		if !fits(t) {
			continue
		}
		r := topicRun(who, npc, i)
		r.traced = tracing(r.world)
		holds, why := r.holds(t.If, &luck{})
		if holds {
			return i
		}
		if r.traced {
			r.traceScript("is not given", why)
		}
	}
	return -1
}

func topicRun(who, npc *entity.Creature, topic int) *run {
	return newRun(who, who.Room, def.Script{Kind: def.TopicScript, Number: topic + 1, Owner: string(npc.NPC.ID)}, entity.Owner{NPC: npc})
}

// converse gives an answer, if there is one, and then credits the tasks that were waiting for this talk.
func converse(who, npc *entity.Creature, topic int, tasks []quest.Task) {
	rooms.Scene{Actor: who, Target: npc, Text: "{actor} [talk] with {target}.", Onlookers: true}.Play()
	if topic >= 0 {
		t := npc.NPC.Topics[topic]
		r := topicRun(who, npc, topic)
		r.actions, r.Audience = t.Do, record.Privately
		if t.Say != "" {
			r.say(t.Say, who.Room)
		}
		r.perform()
	}
	creditTasks(who, npc, tasks)
}

// subjects names what a player could ask an NPC about now, by the first word of each topic. It is empty if there is nothing.
func subjects(who, npc *entity.Creature) string {
	var names []string
	hopeful := factsFor(who, entity.Owner{NPC: npc})
	hopeful.luck.hopeful = true
	for _, t := range npc.NPC.Topics {
		if len(t.About) == 0 || !hopeful.hold(t.If) {
			continue
		}
		if name := text.Command.Paint(t.About[0]); !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	if len(names) == 0 {
		return ""
	}
	return "You can " + text.Command.Paint("ask") + " " + npc.The() + " about " + text.List(names, "or") + "."
}
