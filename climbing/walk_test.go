package climbing_test

import (
	"testing"

	"cragwood/internal/tools/walk/walktest"
)

func TestWalkthroughs(t *testing.T) {
	t.Parallel()
	walktest.Dir(t, "testdata")
}
