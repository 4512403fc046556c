package text

import (
	"fmt"
	"strings"
	"testing"
)

func TestMarkup(t *testing.T) {
	t.Parallel()
	const old = "{red}a{/red} &R @r |r [red] <b> {x {{@red a} ${b} me{@home} {@ red} }"
	for _, c := range []struct{ source, want, problem string }{
		{old, old, "<nil>"},
		{"a {@red big {@Gray old} {actor}} b", "a " + Red.Paint("big "+Grey.Paint("old")+" {actor}") + " b", "<nil>"},
		{"{@gren a} {@blue b}", "{@gren a} " + Blue.Paint("b"), `unknown colour "gren"; did you mean "green"?`},
		{"{@red a {b}", "{@red a {b}", "{@red has no } to end it"},
	} {
		if got, err := Markup(c.source); got != c.want || fmt.Sprint(err) != c.problem {
			t.Errorf("%q gives %q and %v", c.source, got, err)
		}
	}
}

func TestColourTakesNoColumnsAndChangesNoCapitals(t *testing.T) {
	t.Parallel()
	source, _ := Markup("{@red {actor} [bleed].} {@blue {target} <laugh>. }{actor} runs")
	line := Template(source).Render(Party{Name: "the rat"}, Reader())
	if got := string(Terminal{Width: 26}.Append(nil, line)); got != "The rat bleeds. You laugh.\r\nThe rat runs" {
		t.Errorf("with no colour it is %q", got)
	}
	if got := string(Terminal{Colours: Colours16}.Append(nil, line)); !strings.HasPrefix(got, "\x1b[0;31mThe rat bleeds.\x1b[0m ") {
		t.Errorf("in colour it is %q", got)
	}
}
