package engine

import (
	"errors"
	"slices"

	"cragwood/internal/base/lists"
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/npc"
	"cragwood/internal/game/staff"
	"cragwood/internal/game/trigger"
	"cragwood/internal/model/def"
	"cragwood/internal/model/gameio"
	"cragwood/rooms"
)

// maxProblems is how many problems a builder is shown in the game.
const maxProblems = 20

// notify tells a character, or with none named, every admin who is on and whoever builds one of the areas.
func (e *Engine) notify(n gameio.Notice) {
	textFor := func(c *entity.Creature) string {
		return text.CleanLines(n.Text + n.Problems.Show(c.Builds, maxProblems))
	}
	if c := e.world.Creature(entity.ID(n.To)); c != nil {
		c.Page(textFor(c))
	}
	if n.To != 0 {
		return
	}
	for _, c := range e.world.Online {
		if c.Role() == def.Admin || slices.ContainsFunc(n.Areas, c.Builds) {
			c.Tell(textFor(c))
		}
	}
}

func (e *Engine) reload(in gameio.Reloaded) {
	// Whoever is in a draft already was brought there by the staff, and can stay.
	inPlay := lists.Filter(e.world.Online, func(c *entity.Creature) bool { return !c.Room.Charter().Draft() })
	for _, c := range e.world.Redefine(in.Content) {
		c.Tell(text.Warning.Paint(e.world.Rules.Lines.Stranded))
		rooms.Enter(c, e.world.Haven(), e.world.Rules.Lines.Appears)
	}
	for _, c := range inPlay {
		staff.PutOutOfDraft(c)
	}
	e.noticePlayers()
	e.world.Raise(entity.Reloaded{World: e.world})
	e.notify(gameio.Notice{To: in.By, Areas: in.Areas, Text: in.Report, Problems: in.Problems})
}

// built ends a builder's wait for an edit. If it failed, the commands that they typed ahead are dropped.
func (e *Engine) built(in gameio.Built) {
	for _, line := range in.Log {
		line.At = e.world.Wall
		e.world.Write(line)
	}
	if in.News != "" {
		e.notify(gameio.Notice{Text: in.News})
	}
	c := e.world.Creature(entity.ID(in.By))
	if c == nil {
		return
	}
	if waiting := len(c.Player.Queue); in.Failed && waiting > 0 {
		c.Tellf("Dropped %s that you typed after it.", text.Count(waiting, "command"))
		c.Player.Queue = nil
	}
	staff.Composed(c, in)
	c.ReadyAt = e.world.Now
	c.ScheduleTurn(c.ReadyAt)
}

// noticePlayers tells NPCs that are new to the game who is among them, and starts new triggers on timer.
func (e *Engine) noticePlayers() {
	told := map[*entity.Room]bool{}
	for _, c := range e.world.Online {
		if !told[c.Room] {
			told[c.Room] = true
			npc.Notice(c)
			trigger.SetClock(c.Room)
		}
	}
}

// setPassword drops a change whose asker has lost the right to it while it was being hashed.
func (e *Engine) setPassword(in gameio.PasswordHashed) {
	by, byErr := e.world.FindCharacterByID(in.By)
	c, err := e.world.FindCharacterByID(in.For)
	switch {
	case by == nil, byErr != nil, errors.Is(err, entity.ErrPending):
	case err != nil:
		by.Tell(err.Error())
	case c == nil:
		by.Tell("That character no longer exists.")
	case by.Player.PasswordHash() != in.Asker.PasswordHash, !staff.CanAct(by), by != c && by.Role() != def.Admin:
		by.Tell("The password is not changed: you lost the right to change it while it was under way.")
	case by == c:
		staff.ChangeOwnPassword(c, in.Hash, in.Asker.Link)
	default:
		staff.ResetPassword(c, in.Hash)
		by.Tell(c.Name + "'s password has been changed.")
	}
}

func (e *Engine) applyShellChange(in gameio.ShellChange) {
	c, err := e.world.FindCharacter(in.Name)
	if c == nil || err != nil {
		return
	}
	if in.PasswordHash != "" {
		staff.ResetPassword(c, in.PasswordHash)
	}
	if in.Role != nil {
		staff.SetRoleUnchecked(c, *in.Role)
	}
}
