package commands_test

import (
	"testing"

	"cragwood/internal/tools/walkthrough/walktest"
)

func TestEverydayPlay(t *testing.T) {
	t.Parallel()
	walktest.Dir(t, "testdata/everyday")
}
