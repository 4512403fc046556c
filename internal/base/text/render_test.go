package text

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"
)

func TestWrap(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		in    string
		width int
		want  string
	}{
		{"one two three four\n", 9, "one two\nthree\nfour\n"},
		{"one two three", 7, "one two\nthree"},
		{"one two   ", 7, "one two"},
		{"a   b  \n\n  c\n", 7, "a   b  \n\n  c\n"},
		{"  one two three", 9, "  one two\n  three"},
		{"abcdefghij k", 4, "abcd\nefgh\nij k"},
		{"日本語 日本語", 13, "日本語 日本語"},
		{"日本語日本語", 7, "日本語\n日本語"},
		{"日本", 1, "日\n本"},
		{"e\u0301e\u0301e\u0301", 2, "e\u0301e\u0301\ne\u0301"},
		{"👩‍👩‍👧👩‍👩‍👧", 3, "👩‍👩‍👧\n👩‍👩‍👧"},
		{Harm.Paint("one") + " two", 7, Harm.Paint("one") + " two"},
		{"one two three", 0, "one two three"},
	} {
		if got := Wrap(c.in, c.width); got != c.want {
			t.Errorf("Wrap(%q, %d) = %q, want %q", c.in, c.width, got, c.want)
		}
	}
}

func TestCutLines(t *testing.T) {
	t.Parallel()
	for in, want := range map[string][2]string{
		"a\nb\nc\n":                    {"a\nb\n", "c\n"},
		"a\nb\n":                       {"a\nb\n", ""},
		Item.Paint("a\nb\n"):           {Item.Paint("a\nb\n"), ""},
		Item.Paint("a\nb\nc") + " d\n": {Item.Paint("a\nb") + "\n", Item.Paint("c") + " d\n"},
	} {
		if head, rest := CutLines(in, 2); [2]string{head, rest} != want {
			t.Errorf("CutLines(%q, 2) = %q, %q", in, head, rest)
		}
	}
}

func TestTerminal(t *testing.T) {
	t.Parallel()
	styled := Good.Paint("a "+Fire.Paint("hot")+" café") + "!\n"
	for terminal, want := range map[Terminal]string{
		{}:                             "a hot café!\r\n",
		{ASCII: true}:                  "a hot cafe!\r\n",
		{Colours: Colours16}:           "^0;32ma ^0;31mhot^0;32m café^0m!\r\n",
		{Colours: Colours16, Width: 5}: "^0;32ma ^0;31mhot^0m\r\n^0;32mcafé^0m!\r\n",
		{Colours: Colours256}:          "^0;38;5;28ma ^0;38;5;166mhot^0;38;5;28m café^0m!\r\n",
		{Colours: TrueColour}:          "^0;38;2;64;164;72ma ^0;38;2;236;104;28mhot^0;38;2;64;164;72m café^0m!\r\n",
	} {
		if got := strings.ReplaceAll(string(terminal.Append(nil, styled)), "\x1b[", "^"); got != want {
			t.Errorf("%+v drew %q, want %q", terminal, got, want)
		}
	}
	if got, want := Spans(styled), []Span{{"a ", Good}, {"hot", Fire}, {" café", Good}, {"!\n", 0}}; !slices.Equal(got, want) {
		t.Errorf("Spans = %v", got)
	}
}

func room() string {
	return Heading.Paint("The Foot of the Crag") + "\n" + strings.Repeat("Scree runs down to a stand of old pines. ", 8) + "\nExits: " + Exit.Paint("north") + "\n"
}

// It is not parallel, because allocations are counted for the whole process.
func TestDrawingDoesNotAllocate(t *testing.T) {
	buffer, styled := make([]byte, 0, 1024), room()
	if n := testing.AllocsPerRun(100, func() { Terminal{Colours: TrueColour, Width: 60}.Append(buffer, styled) }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func BenchmarkAppend(b *testing.B) {
	buffer, styled := make([]byte, 0, 1024), room()
	for b.Loop() {
		Terminal{Colours: TrueColour, Width: 80}.Append(buffer, styled)
	}
}

func TestPaletteReadsOnBlackAndWhite(t *testing.T) {
	t.Parallel()
	linear := func(level float64) float64 { return math.Pow((level/255+0.055)/1.055, 2.4) }
	for style := Red; style <= Faint; style++ {
		if style > Bold && style < Heading {
			continue
		}
		entry := style.paletteEntry()
		if entry.name == "" || entry.basic == "" || entry.indexed == "" {
			t.Errorf("style %c has no look", byte(style))
		}
		_, levels, coloured := strings.Cut(entry.direct, "38;2;")
		if !coloured {
			continue
		}
		var r, g, b float64
		if _, err := fmt.Sscanf(levels, "%f;%f;%f", &r, &g, &b); err != nil {
			t.Fatal(err)
		}
		light := 0.2126*linear(r) + 0.7152*linear(g) + 0.0722*linear(b) + 0.05
		if onBlack, onWhite := light/0.05, 1.05/light; onBlack < 4.5 || onWhite < 3 {
			t.Errorf("%s has a contrast of %.2f on black and %.2f on white", style, onBlack, onWhite)
		}
	}
}

func TestASCII(t *testing.T) {
	t.Parallel()
	for in, want := range map[string]string{
		"“Café” — naïve…": `"Cafe" -- naive...`,
		"Straße, Ærø, ½":  "Strasse, AEro, 1/2",
		"┌─┐│e\u0301":     "+-+|e",
		"日本 \xff":         "?? ?",
	} {
		if got := ASCII(in); got != want {
			t.Errorf("ASCII(%q) = %q, want %q", in, got, want)
		}
	}
}

func FuzzMarkup(f *testing.F) {
	f.Add("  a grey wolf", "日本語 \x1b[31m\x01a\u202e \u0600", uint8(9))
	f.Add("\x01", "\x02\x02\n", uint8(0))
	f.Add("\u0600", "x", uint8(1))
	colour := regexp.MustCompile("\x1b\\[[0-9;]+m")
	f.Fuzz(func(t *testing.T, outer, inner string, columns uint8) {
		width := int(columns) + 4
		// Broken markup must not crash anything.
		Terminal{Colours: Colours16, Width: width, ASCII: true}.Append(nil, outer+inner)
		CutLines(outer+inner, 1)

		outer, inner = CleanLines(outer), CleanLines(inner)
		styled := Speech.Paint(outer+Harm.Paint(inner)) + outer
		var joined strings.Builder
		for _, span := range Spans(styled) {
			joined.WriteString(span.Text)
		}
		if plain := outer + inner + outer; Plain(styled) != plain || joined.String() != plain {
			t.Fatalf("styles changed the text of %q", styled)
		}
		wrapped := Wrap(styled, width)
		unspaced := strings.NewReplacer(" ", "", "\n", "")
		if unspaced.Replace(wrapped) != unspaced.Replace(styled) {
			t.Fatalf("wrapping %q lost something: %q", styled, wrapped)
		}
		for line := range strings.Lines(wrapped) {
			row := strings.TrimSpace(Plain(line))
			if size, _ := nextCell(row + " "); Width(line) > width && size < len(row) {
				t.Fatalf("%q is wider than %d", line, width)
			}
		}
		drawn := colour.ReplaceAllString(string(Terminal{Colours: TrueColour, Width: width}.Append(nil, styled)), "")
		if drawn != strings.ReplaceAll(Plain(wrapped), "\n", "\r\n") {
			t.Fatalf("%q was drawn as %q", wrapped, drawn)
		}
		if spelt := ASCII(inner); utf8.RuneCountInString(spelt) != len(spelt) || CleanLines(spelt) != spelt {
			t.Fatalf("ASCII(%q) = %q", inner, spelt)
		}
	})
}
