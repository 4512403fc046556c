package walkthrough_test

import (
	"testing"

	"cragwood/internal/tools/walkthrough/walktest"
)

func TestRetryRestsBeforeItsFirstTry(t *testing.T) {
	t.Parallel()
	walktest.Play(t, walktest.Load(t, nil), "rest", `player ann fighter
ann>> setstat me gp 0
retry ann> score
ann: GP
ann! GP 0/
`)
}
