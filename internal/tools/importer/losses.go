package importer

import "cragwood/internal/tools/importer/diku"

// What the converter loses. The readers count what they leave out themselves.
const (
	lostScript  diku.Loss = "scripts that cannot be translated whole: kept as comments"
	nearScript  diku.Loss = "translated scripts that ask about what this game lacks: given a fixed answer"
	idleScript  diku.Loss = "scripts that are attached to nothing: dropped"
	noScript    diku.Loss = "attachments of scripts that do not exist: dropped"
	lostQuest   diku.Loss = "quests whose goal has no counterpart, or names something missing: dropped"
	unreachable diku.Loss = "rooms that nothing leads to: only goto gets there"
	deadEnd     diku.Loss = "exits to rooms that do not exist: dropped"
	unevenDoor  diku.Loss = "doors whose two sides differ: now one door, as shut as either side"
	noKey       diku.Loss = "locks whose key is nowhere to be had: left unlocked"
	needsWings  diku.Loss = "rooms that need flight, gills or a boat that cannot be had: now anyone can enter"
	badReset    diku.Loss = "zone commands that are unknown, or name something missing or unsuitable: dropped"
	overLimit   diku.Loss = "spawns past a limit: dropped"
	nameColour  diku.Loss = "colour in names and titles: dropped"
	lostSpell   diku.Loss = "spells on items with no counterpart: dropped"
	itemAffect  diku.Loss = "item bonuses with no counterpart: dropped"
	sips        diku.Loss = "drinks of several sips: now drunk at once, with their vessel"
	keepersGear diku.Loss = "what shopkeepers wear: dropped, since nobody can fight one"
	itemTimer   diku.Loss = "items' timers that start no script, and their messages on being used: dropped"
	badShop     diku.Loss = "shops' keepers or wares that do not exist: dropped"
	uselessWare diku.Loss = "wares that would be of no use here: no longer sold"
)
