package staff

import (
	"net/netip"
	"slices"
	"strings"

	"cragwood/internal/game/entity"
	"cragwood/internal/game/social"
	"cragwood/internal/model/record"
)

// Rename gives a character a new name. Their letters, their items and any ban on them follow.
func Rename(c *entity.Creature, wanted string) error {
	w, old := c.World, c.Name
	name, err := record.CheckName(wanted)
	_, banned := BanOn(w, name, netip.Addr{})
	if err != nil {
		return entity.Refuse("That will not do: %v.", err)
	}
	switch namesake, err := w.FindCharacter(name); {
	case err != nil:
		return err
	case namesake != nil:
		return entity.Refuse("The name %s is taken.", name)
	case banned:
		return entity.Refuse("The name %s is banned.", name)
	}
	c.Rename(name)
	for _, it := range append(c.Belongings(), w.Consigned(c.CharacterID())...) {
		if last := len(it.State().Owners) - 1; last >= 0 && it.State().Owners[last] == old {
			it.Edit().Owners = append(slices.Clone(it.State().Owners[:last]), name)
		}
		it.Note("its owner " + old + " was renamed " + name)
	}
	if i := slices.IndexFunc(w.Bans, func(ban record.Ban) bool { return strings.EqualFold(ban.Target, old) }); i >= 0 {
		ban := w.Bans[i]
		Unban(w, ban.Target)
		ban.Target = strings.ToLower(name)
		Ban(w, ban)
	}
	return nil
}

// Delete ends a character for good, with all that they own and the mail that they were sent.
func Delete(c *entity.Creature, by string) {
	w, id := c.World, c.CharacterID()
	Expel(c, "Your character has been deleted by the staff.")
	// Whatever their leaving sets off must still find them.
	w.RunEvents()

	why := "its owner " + c.Name + " was deleted by " + by
	for _, it := range w.Items() {
		switch {
		case !it.Exists():
		case it.Holder() == c, it.State().Stored.Owner == id, it.SetBy() == id, it.Claim() == id && it.Def.ID == entity.CorpseItem:
			it.Destroy(why)
		case it.Claim() == id:
			it.Edit().Claim = 0
		}
	}
	for _, other := range w.Residents() {
		unignore(other, c)
	}
	social.Forget(c)
	endSnoops(w, func(s snoop) bool { return s.On == c.ID })
	c.Delete()
	w.RunEvents() // before an erasure, which must have the last word
}

func unignore(c, gone *entity.Creature) {
	p := c.Player
	if i := slices.Index(p.Profile().Ignored, gone.CharacterID()); i >= 0 {
		p.EditProfile().Ignored = slices.Delete(p.Profile().Ignored, i, i+1)
	}
}

// NoteIfAway has news kept for a player who has no link to read it on.
func NoteIfAway(c *entity.Creature, news string) {
	if c.Player != nil && !c.Connected() {
		c.World.Raise(entity.Missed{Who: c, News: news})
	}
}
