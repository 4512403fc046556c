package feature

import (
	"testing"

	"cragwood/ext"
)

// With compiles them one by one, which would let two share a name unnoticed.
func TestNoTwoFeaturesShareAName(t *testing.T) {
	if _, err := ext.Compile(stock()...); err != nil {
		t.Error(err)
	}
}
