package server

import (
	"context"
	"fmt"

	"cragwood/internal/base/lists"
	"cragwood/internal/base/text"
	"cragwood/internal/content"
	"cragwood/internal/content/lint"
	"cragwood/internal/model/def"
	"cragwood/internal/model/gameio"
	"cragwood/internal/model/record"
)

// busyGame is how many players a load leaves a core for. With fewer, the builder's wait matters more.
const busyGame = 50

// liveSource is the world's files, for a load during play.
func (s *server) liveSource() content.Source {
	source := s.Settings.Source(s.BuiltIn)
	source.SpareCore = s.game.Players() >= busyGame
	return source
}

// reload reads the world's files again and, if they are sound, swaps them in.
func (s *server) reload(ctx context.Context, by record.CharacterID) error {
	s.reloading.Lock()
	defer s.reloading.Unlock()
	if err := ctx.Err(); err != nil {
		return err
	}
	world, places, problems := lint.Trace(s.liveSource())
	if world == nil {
		return &brokenFiles{places.ForGame(problems.Errors())}
	}
	report := content.Changes(s.game.Content(), world)
	if by == admins && report == content.NoChanges {
		return nil // a comment was saved, or the in-game editor wrote the file
	}
	s.log.Info("reloading", "changes", report, "warnings", len(problems))
	live := s.game.Content()
	return s.game.Apply(ctx, gameio.Reloaded{
		By: by, Areas: content.ChangedAreas(live, world), Content: content.Reuse(live, world),
		Report: text.CleanLines(report), Problems: places.ForGame(problems),
	})
}

// brokenFiles is why a reload was refused.
type brokenFiles struct{ problems gameio.Problems }

func (b *brokenFiles) summary() string {
	return fmt.Sprintf("the files have %s, so nothing was changed.", text.Count(len(b.problems), "error"))
}

// Error is for the server's log, so it quotes every area.
func (b *brokenFiles) Error() string {
	const logged = 20
	return b.summary() + b.problems.Show(func(def.AreaID) bool { return true }, logged)
}

// notice is for whoever asked or, if nobody did, the builders of the areas at fault.
func (b *brokenFiles) notice(by record.CharacterID) gameio.Notice {
	areas := lists.Map(b.problems, func(p gameio.Problem) def.AreaID { return p.Area })
	return gameio.Notice{To: by, Areas: areas, Text: "The reload failed: " + b.summary(), Problems: b.problems}
}
