package text

import (
	"strings"
	"testing"
)

func TestPhrases(t *testing.T) {
	t.Parallel()
	for i, c := range [][2]string{
		{Clean("a\tb\x1b[2J\x01\u009b\u202ec\r\n"), "a b[2Jc "},
		{Clean("a\xffb"), "a\ufffdb"},
		{CleanLines("a\x07\nb"), "a\nb"},
		{Label(" \x1bMud\xff "), "Mud"},
		{Label("x" + strings.Repeat("é", 99)), "x" + strings.Repeat("é", 19)},
		{Plain(Item.Paint("a" + Coin.Paint("b"))), "ab"},
		{Capitalise(Item.Paint("élan")), Item.Paint("Élan")},
		{Capitalise(""), ""},
		{ThirdPerson("parry"), "parries"},
		{ThirdPerson("slay"), "slays"},
		{ThirdPerson("slash at"), "slashes at"},
		{ThirdPerson("go"), "goes"},
		{ThirdPerson("are"), "is"},
		{Count(1, "coin"), "1 coin"},
		{Count(0, "torch"), "0 torches"},
		{A("arrow"), "an arrow"},
		{A("unicorn"), "a unicorn"},
		{The("a grey wolf"), "the grey wolf"},
		{The("Ann"), "Ann"},
		{Bare("some rope"), "rope"},
		{List(nil, "or"), ""},
		{List([]string{"a", "b", "c"}, "and"), "a, b and c"},
		{DidYouMean("LOKO", []string{"climb", "look"}), `; did you mean "look"?`},
		{DidYouMean("xyzzy", []string{"climb", "look"}), ""},
		{DidYouMean("hide", []string{"give", "ride"}), ""},
		{DidYouMean("forage", []string{"force"}), ""},
		{DidYouMean("kil", []string{"kill"}), `; did you mean "kill"?`},
		{DidYouMean("ook", []string{"look"}), `; did you mean "look"?`},
		{DidYouMean("invntry", []string{"inventory"}), `; did you mean "inventory"?`},
	} {
		if c[0] != c[1] {
			t.Errorf("case %d: got %q, want %q", i, c[0], c[1])
		}
	}
}

func TestTemplate(t *testing.T) {
	t.Parallel()
	const swing Template = "{actor} [swing] {actor.their} {1} at {target's} head. {target} <duck>. {{[["
	ann, wolf := Party{Name: "Ann", Pronoun: She}, Party{Name: "the wolf", Pronoun: It}
	for parties, want := range map[[2]Party]string{
		{Reader(), wolf}: "You swing your {target} at the wolf's head. The wolf ducks. {[",
		{wolf, Reader()}: "The wolf swings its {target} at your head. You duck. {[",
		{ann, wolf}:      "Ann swings her {target} at the wolf's head. The wolf ducks. {[",
	} {
		if got := swing.Render(parties[0], parties[1], "{target}"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	for template, sound := range map[Template]bool{"{actor.self} {{x}": true, "{": true, "{actr}": false, "{actor.hat}": false} {
		if err := template.Check(); (err == nil) != sound {
			t.Errorf("Check(%q) = %v", template, err)
		}
	}
}
