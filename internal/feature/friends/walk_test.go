package friends_test

import (
	"testing"

	"cragwood/internal/tools/walkthrough/walktest"
)

func TestWalkthroughs(t *testing.T) {
	t.Parallel()
	walktest.Dir(t, "testdata")
}
