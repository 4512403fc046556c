package text_test

import (
	"testing"

	"cragwood/internal/base/text"
)

func TestPrune(t *testing.T) {
	t.Parallel()
	dead := func(command string) bool { return command == "x" }
	for given, want := range map[string]string{
		"No. Try `x`.":             "No.",
		"One. Use `x` now! Two.":   "One. Two.",
		"Try `x`, `a` or `b`.":     "Try `a` or `b`.",
		"Try `a`, `x` or `b`.":     "Try `a` or `b`.",
		"Try `a`, `b` or `x`.":     "Try `a` or `b`.",
		"Try `x` or `x`.":          "",
		"A\n  Go: `x`\n\n  `x`. B": "A\n\n  B",
		"Plain x.":                 "Plain x.",
	} {
		if got := text.Prune(text.Backticks(given), dead); got != text.Backticks(want) {
			t.Errorf("%q: got %q, want %q", given, got, want)
		}
	}
	if got, want := text.Prune(text.Faint.Paint(text.Backticks("No. Try `x`.")), dead), text.Faint.Paint("No."); got != want {
		t.Errorf("a span round it all: got %q, want %q", got, want)
	}
}
