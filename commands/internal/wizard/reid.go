package wizard

import (
	"slices"
	"strings"

	"cragwood/internal/game/interp"
	"cragwood/internal/model/def"
	"cragwood/internal/model/gameio"
)

func reidVerb() interp.Verb {
	return interp.Verb{
		Name:   "reid",
		Syntax: []string{"reid room|grid|npc|item|quest|routine|flag|area <id> <new id>"},
		Help: "Change an id. The files that name it follow, and so does all that is saved: items, quests, flags, where characters stand, and grants. " +
			"The old id is kept in the file under was, and cannot be used again.",
		Run: runReid,
	}
}

func runReid(c *interp.Call) error {
	kinds := []def.IDKind{def.RoomKind, def.GridKind, def.NPCKind, def.ItemKind, def.QuestKind, def.RoutineKind, def.FlagKind, def.AreaKind}
	i := slices.IndexFunc(kinds, func(kind def.IDKind) bool { return len(c.Args) == 3 && kind.Noun() == c.Args[0] })
	if i < 0 || slices.Contains(c.Args, "") {
		return c.Usage()
	}
	order := gameio.Rename{Kind: kinds[i], Area: def.AreaID(c.Args[1]), To: c.Args[2]}
	if order.Kind != def.AreaKind {
		order.Area, order.Name = def.Split(definitionID(c, c.Args[0], c.Args[1]))
		order.To = strings.TrimPrefix(order.To, string(order.Area)+":")
	}
	if !c.Me.Builds(order.Area) {
		return notYours(order.Area)
	}
	return build(c, order)
}
