package server

import (
	"context"
	"fmt"

	"cragwood/internal/content"
	"cragwood/internal/lint"
	"cragwood/internal/record"
	"cragwood/internal/step"
	"cragwood/internal/text"
)

// maxProblems is how many problems a builder is shown in the game.
const maxProblems = 20

// reload reads the world's files again and, if they are sound, swaps them in.
func (s *server) reload(ctx context.Context, by record.CharacterID) error {
	s.reloading.Lock()
	defer s.reloading.Unlock()
	world, problems := lint.Load(s.Settings.Source())
	if world == nil {
		return fmt.Errorf("the files have %s, so nothing was changed.\n%s",
			text.Count(len(problems.Errors()), "error"), problems.Errors().First(maxProblems))
	}
	report := content.Changes(s.game.World(), world)
	if by == admins && report == content.NoChanges {
		return nil // a comment was saved, or the workshop wrote the file
	}
	s.log.Info("reloading", "changes", report, "warnings", len(problems))
	if len(problems) > 0 {
		report += "\n" + problems.First(maxProblems)
	}
	return s.game.Apply(ctx, step.Reloaded{By: by, World: content.Reuse(s.game.World(), world), Report: text.CleanLines(report)})
}
