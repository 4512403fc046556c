package importer

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"cragwood/internal/base/text"
	"cragwood/internal/model/def"
	"cragwood/internal/tools/importer/diku"
	"cragwood/internal/tools/importer/match"
)

// convertQuests makes a quest of each of tbaMUD's, which its master offers to whoever talks to them.
func (c *converter) convertQuests() {
	made, offers := map[*diku.Quest]*def.Quest{}, map[*def.NPC][]string{}
	for _, q := range c.Quests.All {
		step, ok := c.questStep(q)
		if !ok || c.Mobs.Get(q.Giver) == nil {
			c.Report.Note(lostQuest, q.At, "#%d", q.Vnum)
			continue
		}
		a, name := c.home(q.Header), cmp.Or(diku.OneLine(q.Name), fmt.Sprint("Quest ", q.Vnum))
		step.Goal = cmp.Or(diku.Sentence(name), "See it through.")
		if praise := speech(q.Praise); praise != "" {
			step.Do = []def.Action{{Tell: praise}}
		}
		made[q] = &def.Quest{
			ID: qualify[def.QuestID](a, a.otherIDs.id(name, fmt.Sprint("quest-", q.Vnum))), Name: name, Summary: diku.Sentence(q.Briefing),
			Steps: []def.QuestStep{step}, Reward: def.Reward{Coin: max(0, match.Sum(q.Gold))},
		}
		define(&a.quests, made[q].ID, made[q])
	}
	for _, q := range c.Quests.All {
		if quest := made[q]; quest != nil {
			c.setTerms(q, quest, made[c.Quests.Get(q.After)])
			giver := c.kinds.npcs[c.npcs.id(c.Mobs.Get(q.Giver), nil)]
			topic := fmt.Sprint("quest ", len(offers[giver])+1)
			offers[giver] = append(offers[giver], fmt.Sprintf("%s (`ask %s about %s`)", quest.Name, cmp.Or(slices.Concat(giver.Keywords, []string{"them"})...), topic))
			giver.Topics = append(giver.Topics, def.Topic{About: []string{topic}, Say: cmp.Or(speech(q.Briefing), "Good luck."), Do: []def.Action{{Start: quest.ID}}})
		}
	}
	for giver, list := range offers {
		giver.Topics = append(giver.Topics, def.Topic{Say: text.Template(match.Literal("I have work for you: " + strings.Join(list, "; ") + "."))})
	}
	c.summary.Quests = len(made)
}

func speech(s string) text.Template { return text.Template(match.Literal(diku.OneLine(s))) }

func (c *converter) setTerms(q *diku.Quest, quest, after *def.Quest) {
	var needs []string
	if after != nil && after != quest {
		needs = append(needs, fmt.Sprintf("done(%q)", after.ID))
	}
	if o := c.Objects.Get(q.Needs); o != nil {
		needs = append(needs, fmt.Sprintf("has(%q)", c.items.placed(o)))
	}
	if len(needs) > 0 {
		quest.Needs = match.Condition("%s", strings.Join(needs, " and "))
	}
	if q.Repeats {
		quest.Repeat = respawn(q.Zone)
	}
	if prize := c.Objects.Get(q.Prize); prize != nil && prize.Wear.Has(diku.Takeable) {
		quest.Reward.Items = []def.ItemID{c.items.id(prize, nil)}
	}
}

func (c *converter) questStep(q *diku.Quest) (step def.QuestStep, ok bool) {
	step.Count = match.Clamp(q.Count, 1, 1000)
	o, m, r, receiver := c.Objects.Get(q.Target), c.Mobs.Get(q.Target), c.Rooms.Get(q.Target), c.Mobs.Get(q.Receiver)
	switch {
	case q.Goal == diku.FindObject && o != nil:
		step.Get = c.items.placed(o)
	case q.Goal == diku.ReturnObject && o != nil && receiver != nil:
		step.Give, step.To = c.items.placed(o), c.npcs.placed(receiver)
	case q.Goal == diku.FindRoom && r != nil:
		step.Visit, step.Count = c.Room(r), 1
	case q.Goal == diku.FindMob && m != nil:
		step.Talk, step.Count = c.npcs.placed(m), 1
	case q.Goal == diku.KillMob && m != nil:
		step.Kill = c.npcs.placed(m)
	default:
		return step, false
	}
	return step, true
}
