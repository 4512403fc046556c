package text

import "testing"

func TestBackticks(t *testing.T) {
	t.Parallel()
	for source, want := range map[string]string{
		"Type `look` or `n`.": "Type " + Command.Paint("look") + " or " + Command.Paint("n") + ".",
		"An odd ` stays.":     "An odd ` stays.",
		"Try `get <it> [x]`.": "Try " + Command.Paint("get <it> [x]") + ".",
	} {
		if got := Backticks(source); got != want {
			t.Errorf("Backticks(%q) = %q, want %q", source, got, want)
		}
		if got := Template(source).Backticks().Render(Party{}, Party{}); got != want {
			t.Errorf("as a template, %q gives %q, want %q", source, got, want)
		}
	}
}
