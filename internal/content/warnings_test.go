package content_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"cragwood"
	"cragwood/internal/content"
	"cragwood/internal/content/contenttest"
	"cragwood/internal/model/def"
)

func roomWith(lines string) files {
	return areaA("rooms:\n  r:\n    name: R\n    " + strings.ReplaceAll(lines, "\n", "\n    ") + "\n")
}

func TestYAMLThatMayNotSayWhatWasMeantIsWarnedOf(t *testing.T) {
	t.Parallel()
	for lines, want := range map[string]string{
		"details: {wall: It is red, cracked and damp.}":                        `5:32: warning: the text stops at "It is red"`,
		"details: { wall: It is red, damp. }":                                  `5:33: warning: the text stops at "It is red"`,
		"exits: {n: {to: r, door: {name: a gate, open}}}":                      `5:45: warning: the text stops at "a gate"`,
		"description: Cell #9 is damp.":                                        `5:18: warning: "#9 is damp." is read as a comment`,
		"description: Press the # key.":                                        `5:18: warning: "# key." is read as a comment`,
		"description: A long\n  row of cells, #1 to #9.":                       `5:18: warning: "#1 to #9." is read as a comment`,
		"description: #9 is damp.":                                             `5:*warning: "#9 is damp." is read as a comment`,
		"details:\n  door: #9\n  wall: Red.":                                   `6:*warning: "#9" is read as a comment`,
		"description: >\n  Dark.\n  exits:\n    north: r":                      `7:7: warning: "exits:" is read as part of the description`,
		"description: >\r\n  Dim.\r\n  exits:\r\n    north: r":                 `7:7: warning: "exits:" is read as part of the description`,
		"triggers: {on: enter, if: coin == 1 or 2, do: {tell: A}}":             "5:31: warning: a number alone",
		"triggers:\n- on: say\n  words: hi, hello\n  do: {tell: A}":            "7:14: warning: *words: [hi, hello]",
		"triggers:\n- on: say\n  words:\n    -hi\n    -hello\n  do: {tell: A}": "8:9: warning: *a space after each -",
		"triggers: {on: enter, do: {pay: 1.000}}":                              "5:37: warning: 1.000 is read as 1",
	} {
		t.Run(lines, func(t *testing.T) {
			t.Parallel()
			expectProblems(t, roomWith(lines), want)
		})
	}
	expectProblems(t, files{"rules/r.yaml": "melee:\n  hit: skill // 2\n"}, "2:8: warning: // starts a comment")
	expectProblems(t, files{"rules/r.yaml": "socials:\n  yodel:\n    alone:\n"}, "2:3: warning: this social shows nothing")
	expectProblems(t, files{"areas/a.yaml.txt": "area: a"}, "1:1: warning: this file is passed over")
}

func TestRealCommentsAndQuotedTextAreNotWarnedOf(t *testing.T) {
	t.Parallel()
	expectProblems(t, roomWith(`description: >  #todo
  A sign gives a name: Bob.
  warning: wolves
ground: stone #or grass
details:  #more to come
  wall: "Cell #9, damp." #sic
  door: Shut. # for now.
  roof: Low # Mend this.
exits: {n: {to: r, hidden: , one_way: true}}`))
	expectProblems(t, areaA("npcs:\n  w:\n    name: W\n    keywords: wolf, grey\n"))
}

func TestLinksAreFollowedOnce(t *testing.T) {
	t.Parallel()
	root := t.TempDir()
	err := os.CopyFS(root, fstest.MapFS{
		"game/areas/own/a.yaml": {Data: []byte("area: a")}, "game/mud.yaml": {Data: []byte("name: X")}, "library/deep/b.YML": {Data: []byte("area: b")},
	})
	if err != nil {
		t.Fatal(err)
	}
	for link, target := range map[string]string{
		"game/areas/alias": "own", "game/areas/library": "../../library", "library/deep/back": "..", "game/areas/up": "..", "game/areas/gone": "nowhere",
	} {
		if err := os.Symlink(target, filepath.Join(root, link)); err != nil {
			t.Fatal(err)
		}
	}
	source := contenttest.Source(t, nil)
	source.Dir = os.DirFS(filepath.Join(root, "game"))
	_, places, problems := content.Trace(source)
	expect(t, "problems", problems.String(), `areas/gone:1:1: warning: this link leads nowhere, so it is passed over
areas/up:1:1: warning: this link leads to a folder that it is itself inside, so it is passed over`)
	for id, want := range map[def.AreaID]string{"a": "areas/own/a.yaml", "b": "areas/library/deep/b.YML"} {
		got, _ := places.File(id)
		expect(t, string(id), got.Path, want)
	}
}

func TestLeavingOutAnAreaThatHasAFileSaysWhyItStays(t *testing.T) {
	t.Parallel()
	source := contenttest.Source(t, files{"areas/fen.yaml": "area: fen\nrooms: {bank: {name: Bank, exits: {n: wood:edge}}}\n"})
	for _, id := range []string{"fen", "wood"} {
		source.Stock.(fstest.MapFS)["areas/"+id+".yaml"] = &fstest.MapFile{Data: []byte("area: " + id)}
	}
	source.LeaveOut = []def.AreaID{"fen", "wood"}
	_, problems := content.Load(source)
	expect(t, "problems", problems.String(), "areas/fen.yaml:1:1: warning: the area fen is loaded from this file, since leave_out drops only built-in areas; "+
		"to do without it, move the file and its walk-throughs out of areas/\n"+
		"areas/fen.yaml:2:39: warning: this exit is walled up, because mud.yaml leaves out the area wood")
}

func TestACopyOfAnyBuiltInAreaLoads(t *testing.T) {
	t.Parallel()
	names, _ := fs.Glob(cragwood.Stock(), "areas/*.yaml")
	for _, name := range names {
		data, _ := fs.ReadFile(cragwood.Stock(), name)
		if _, problems := content.Load(content.Source{Stock: cragwood.Stock(), Vocabulary: contenttest.Vocabulary(), Dir: fstest.MapFS{name: {Data: data}}}); len(problems) > 0 {
			t.Errorf("with a copy of %s:\n%s", name, problems)
		}
	}
}

func TestWordsToTypeHaveNoNoBreakSpaces(t *testing.T) {
	t.Parallel()
	room := mustLoad(t, roomWith("triggers: {on: verb, verb: pull\u00a0lever, do: {tell: A}}")).Rooms["a:r"]
	expect(t, "the verb", room.Triggers[0].Verb, []string{"pull lever"})
}
