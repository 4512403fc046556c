package cli

import (
	"encoding/binary"
	"strings"
	"testing"
	"unicode/utf16"
)

func TestTestPlaysWalkThroughsAsPeopleSaveThem(t *testing.T) {
	t.Parallel()
	const script = "# Café\nplayer ann ranger\nann> say café\nann: You say, \"café\"\n"
	var wide []byte
	for _, unit := range utf16.Encode([]rune("\uFEFF" + script)) {
		wide = binary.LittleEndian.AppendUint16(wide, unit)
	}
	b := newBuilder(t, t.TempDir())
	b.write("areas/notes.txt", "")
	b.expect("test DIR", 0, "no walk-throughs")

	b.write("areas/plain.walk", script)
	b.write("areas/deep/windows.WALK", "\uFEFF"+strings.ReplaceAll(script, "\n", "\r\n"))
	b.write("areas/wide.walk", string(wide))
	b.write("areas/latin.walk", strings.ReplaceAll(script, "é", "\xe9"))
	b.write("areas/.#plain.walk", "an editor's lock")
	b.expect("test DIR", 0, "ok    DIR/areas/deep/windows.WALK", "4 passed, 0 failed")
	b.expect("test DIR -v --only latin,wide", 0, "ann> say café", "2 passed")
	b.expect("test DIR --only nothing", 1, `no walk-through has "nothing"`)

	b.write("areas/wrong.walk", script+"ann: tea\n")
	b.write("areas/empty.walk", "# later\n")
	b.expect("test DIR", 1, `DIR/areas/wrong.walk:5: ann did not read "tea"`, "DIR/areas/empty.walk:1: there is nothing to play", "4 passed, 2 failed")

	b.write("areas/a.yaml", "area: a\nroms: {}\n")
	b.expect("test DIR", 1, "DIR/areas/a.yaml:2:1", "Nothing was played")
}
