package trigger_test

import (
	"testing"
	"time"

	"cragwood/internal/base/formula"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/trigger"
	"cragwood/internal/model/record"
	"cragwood/internal/tools/walkthrough/walktest"
)

func TestEveryFactHasAnAnswer(t *testing.T) {
	t.Parallel()
	who := entity.NewWorld(walktest.Load(t, nil), record.Saved{}, 1, time.Time{}).NewCharacter("Ann", "ranger", "")
	who.Arrive()
	for _, fact := range append(formula.AllFacts(), formula.Added, formula.Local, formula.Luck) {
		if !trigger.Answers(who, fact) {
			t.Errorf("the fact %s has no case in lookUp", fact)
		}
	}
}
