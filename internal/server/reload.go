package server

import (
	"context"
	"fmt"

	"cragwood/internal/base/text"
	"cragwood/internal/content"
	"cragwood/internal/content/lint"
	"cragwood/internal/model/def"
	"cragwood/internal/model/gameio"
	"cragwood/internal/model/record"
)

// maxProblems is how many problems a builder is shown in the game.
const maxProblems = 20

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
		return &brokenFiles{problems.Errors(), places.Areas(problems.Errors())}
	}
	report := content.Changes(s.game.Content(), world)
	if by == admins && report == content.NoChanges {
		return nil // a comment was saved, or the in-game editor wrote the file
	}
	s.log.Info("reloading", "changes", report, "warnings", len(problems))
	if len(problems) > 0 {
		report += "\n" + problems.First(maxProblems)
	}
	live := s.game.Content()
	return s.game.Apply(ctx, gameio.Reloaded{
		By: by, Areas: content.ChangedAreas(live, world), Content: content.Reuse(live, world), Report: text.CleanLines(report),
	})
}

// brokenFiles is why a reload was refused, and whose areas are to blame.
type brokenFiles struct {
	problems content.Problems
	areas    []def.AreaID
}

func (b *brokenFiles) Error() string {
	return fmt.Sprintf("the files have %s, so nothing was changed.\n%s", text.Count(len(b.problems), "error"), b.problems.First(maxProblems))
}
