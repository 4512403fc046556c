package feats_test

import (
	"testing"

	"cragwood/internal/tools/walkthrough/walktest"
)

func TestWalkThroughs(t *testing.T) {
	t.Parallel()
	walktest.Dir(t, "testdata")
}
