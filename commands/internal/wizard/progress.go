package wizard

import (
	"fmt"
	"slices"
	"strings"

	"cragwood/internal/base/lists"
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/interp"
	"cragwood/internal/game/trigger"
	"cragwood/internal/model/def"
	"cragwood/internal/model/record"
)

// This file adds to stat what triggers keep. A builder is shown only what belongs to their own areas.

func owns[ID ~string](c *interp.Call, id ID) bool {
	area, _ := def.Split(id)
	return worksIn(c, area)
}

func (d *factSheet) addFlags(c *interp.Call, flags trigger.Flags) {
	var shown []string
	all := flags.All()
	for _, id := range lists.SortedKeys(all) {
		shown = append(shown, when(owns(c, id), string(id)+" = "+all[id].Literal()))
	}
	d.add("Values", shown...)
}

func (d *factSheet) addTriggers(c *interp.Call, label, owner string, triggers []def.Trigger) {
	if !owns(c, owner) {
		return
	}
	for i, t := range triggers {
		on := strings.TrimSpace("on " + string(t.On) + " " + strings.Join(slices.Concat(t.Verb, t.Words), " / "))
		d.add(fmt.Sprint(label, " ", i+1), on, when(!t.If.IsZero(), "if "+text.Shorten(t.If.String(), 120)),
			c.World.Defs.Written[def.Script{Kind: def.TriggerScript, Number: i + 1, Owner: owner}])
	}
}

func (d *factSheet) addWaits(c *interp.Call, waits []record.Wait, about func(record.Stage) bool) {
	waits = lists.Filter(waits, func(w record.Wait) bool { return owns(c, w.Stage.Source.Owner) && about(w.Stage) })
	for _, w := range waits[:min(len(waits), maxRows)] {
		d.add("Waiting", w.Stage.Source.String(), "in "+string(w.Stage.Room), fmt.Sprint("for ", max(0, w.Until-c.World.Now), " more"))
	}
	d.add("Waiting", when(len(waits) > maxRows, fmt.Sprint(len(waits)-maxRows, " more")))
}

func anyStage(record.Stage) bool { return true }

func worldFacts(c *interp.Call) factSheet {
	d := factSheet{text.Heading.Paint("The world")}
	d.addFlags(c, trigger.WorldFlags(c.World))
	d.addWaits(c, trigger.Waits(c.World), anyStage)
	if len(d) == 1 {
		d = append(d, "No flag is set, and no trigger is waiting.")
	}
	return d
}

func (d factSheet) withRoomScripts(c *interp.Call, room *entity.Room) factSheet {
	d.addTriggers(c, "Trigger", string(room.ID), room.Def.Triggers)
	d.addTriggers(c, "Area trigger", string(room.Def.Area.ID), room.Def.Area.Triggers)
	d.addFlags(c, trigger.RoomFlags(room))
	d.addWaits(c, trigger.Waits(c.World), func(s record.Stage) bool { return s.Room == room.ID })
	return d
}

func (d factSheet) withItemScripts(c *interp.Call, it *entity.Item) factSheet {
	d.addTriggers(c, "Trigger", string(it.Def.ID), it.Def.Triggers)
	d.addFlags(c, trigger.ItemFlags(it))
	d.addWaits(c, trigger.Waits(c.World), func(s record.Stage) bool {
		return s.Item == it.Def.ID && s.Serial == it.Serial && (it.Serial != 0 || s.Room == c.Me.Room.ID)
	})
	return d
}

func (d factSheet) withCreatureScripts(c *interp.Call, who *entity.Creature) factSheet {
	d.addFlags(c, trigger.CreatureFlags(who))
	if who.NPC != nil {
		d.addTriggers(c, "Trigger", string(who.NPC.ID), who.NPC.Triggers)
		d.addWaits(c, trigger.Waits(c.World), func(s record.Stage) bool { return s.Self == int64(who.ID) })
		return d
	}
	profile := who.Player.Profile()
	var quests []string
	for _, id := range lists.SortedKeys(profile.Quests) {
		quests = append(quests, when(owns(c, id), string(id)+" "+describeProgress(profile.Quests[id])))
	}
	d.add("Quests", quests...)
	d.addWaits(c, profile.Waits, anyStage)
	d.add("Retests", lists.Map(profile.Retests, func(area def.AreaID) string { return string(area) })...)
	return d
}

func describeProgress(p record.QuestProgress) string {
	if p.Done {
		return "done"
	}
	return fmt.Sprint("at step ", p.Step) + when(p.Count > 0, fmt.Sprintf(" (%d so far)", p.Count))
}
