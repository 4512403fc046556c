package staff

import (
	"slices"

	"cragwood/internal/game/entity"
	"cragwood/internal/game/social"
	"cragwood/internal/model/def"
	"cragwood/internal/model/gameio"
	"cragwood/internal/model/record"
)

// Erase is the game's part of `mud erase`. The shell looks afterwards to see that the character has gone.
func Erase(w *entity.World, in gameio.Erase) {
	c, err := w.FindCharacterByID(in.Character)
	if err != nil || c != nil && c.Role() != def.Player {
		return
	}
	if c != nil {
		Delete(c, "the operator")
		w.Purge([]record.CharacterID{in.Character})
	}
	if in.Talk {
		social.Unsay(w, in.Redaction)
		for _, other := range w.Online {
			for _, word := range in.Redaction.Words() {
				other.Player.Seen.Forget(word)
			}
		}
	}
	w.Redact(in.Redaction)
	for _, write := range in.Redaction.Bans(w.Bans, w.Wall) {
		switch change := write.(type) {
		case record.DeleteBan:
			Unban(w, change.Target)
		case record.Ban:
			w.Bans[slices.IndexFunc(w.Bans, func(ban record.Ban) bool { return ban.Target == change.Target })] = change
			w.Write(change)
			w.Request(gameio.SetBans{Bans: slices.Clone(w.Bans)})
		}
	}
}

// Prune is the game's part of `mud prune`. It looks at each login again, since one may have come after the shell's list.
func Prune(w *entity.World, in gameio.Prune) {
	found, err := entity.Ask(w, record.Summaries{IDs: in.Characters})
	if err != nil {
		return
	}
	var idle []record.CharacterID
	for _, who := range found {
		if who.IdleSince(in.IdleSince) && w.Creature(entity.ID(who.ID)) == nil {
			idle = append(idle, who.ID)
		}
	}
	for _, it := range w.Consigned(idle...) {
		it.Destroy("its owner was pruned")
	}
	w.Purge(idle)
	for _, id := range idle {
		w.Raise(entity.Deleted{World: w, ID: id})
	}
}
