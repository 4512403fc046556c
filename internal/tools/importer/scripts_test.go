package importer

import (
	"fmt"
	"os"
	"strings"
	"testing"
)

// scriptWorld has a hall (100) with a guard (100) and a bell (100), a yard (101) beyond a gate to the north,
// a cellar (102) that nothing leads to, and an apple (101), a pear (102) and a rat (101) that are placed nowhere.
// Each script begins with a line of its owner, its events, its number and its argument.
func scriptWorld(scripts []string) files {
	attached, trg := map[string]string{}, ""
	for i, script := range scripts {
		head, body, _ := strings.Cut(script, "\n")
		f := strings.SplitN(head+" ", " ", 4)
		attached[f[0]] += fmt.Sprintf("T %d\n", 100+i)
		trg += fmt.Sprintf("#%d\nTest~\n0 %s %s\n%s~\n%s\n~\n", 100+i, f[1], f[2], strings.TrimSpace(f[3]), body)
	}
	mob := func(number int, name string) string {
		return fmt.Sprintf("#%d\n%s~\nthe %[2]s~\n~\n~\n2 0 0 S\n1 20 9 1d1+40 1d2+0\n0 0\n8 8 1\n%s", number, name, attached[name])
	}
	object := func(number int, name string) string {
		return fmt.Sprintf("#%d\n%s~\nthe %[2]s~\n~\n~\n12 0 a\n0 0 0 0\n1 100 0\n%s", number, name, attached[name])
	}
	return files{
		"1.zon": "#1\nKeep~\n100 199 10 2\nM 0 100 1 100\nO 0 100 1 100\nD 0 100 0 0\nD 0 101 2 0\nS\n$\n",
		"1.wld": "#100\nHall~\n~\n1 0 0\nD0\n~\ngate~\n1 -1 101\nS\n" + attached["hall"] +
			"#101\nYard~\n~\n1 0 0\nD2\n~\ngate~\n1 -1 100\nS\n" + attached["yard"] + "#102\nCellar~\n~\n1 0 0\nS\n$\n",
		"1.mob": mob(100, "guard") + mob(101, "rat") + "$\n",
		"1.obj": object(100, "bell") + object(101, "apple") + object(102, "pear") + "$\n",
		"1.trg": trg + "$\n",
	}
}

type scriptCase struct {
	name, outcome string
	scripts       []string
}

func scriptCases(tb testing.TB) (all []scriptCase) {
	tb.Helper()
	data, err := os.ReadFile("testdata/scripts.txt")
	if err != nil {
		tb.Fatal(err)
	}
	for _, c := range strings.Split(strings.ReplaceAll(string(data), "\r", ""), "\n== ")[1:] {
		name, rest, _ := strings.Cut(c, "\n")
		scripts, outcome, _ := strings.Cut(rest, "\n--\n")
		all = append(all, scriptCase{name, outcome, strings.Split(scripts, "\n++\n")})
	}
	return all
}

func TestScripts(t *testing.T) {
	t.Parallel()
	for _, c := range scriptCases(t) {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			w := read(t, scriptWorld(c.scripts))
			areas := convert(t, w, Options{Habits: true})
			lost := strings.Join(cases(w, "scripts that cannot"), "\n")
			reason, refused := strings.CutPrefix(strings.TrimSpace(c.outcome), "refused: ")
			switch area := areas["areas/keep.yaml"]; {
			case !refused && lost == "":
				play(t, areas, "player ann fighter\nplayer bob mage\nann>> goto 100\nbob>> goto 100\n"+c.outcome)
			case !refused || !strings.Contains(lost, reason):
				t.Errorf("not translated: %q", lost)
			case strings.Contains(area, "triggers:") || !strings.Contains(area, "# Not translated: "+reason) || !strings.Contains(area, "# "+strings.Split(c.scripts[0], "\n")[1]):
				t.Errorf("want no trigger, and the script as a comment:\n%s", area)
			}
		})
	}
}

// FuzzScript holds that any script gives areas that load, on any owner.
func FuzzScript(f *testing.F) {
	for _, c := range scriptCases(f) {
		head, body, _ := strings.Cut(c.scripts[0], "\n")
		f.Add(strings.Fields(head)[1], body)
	}
	f.Fuzz(func(t *testing.T, events, body string) {
		script := fmt.Sprintf(" %s 100 pull\n%s", strings.Join(strings.Fields("g"+events), ""), body)
		w := read(t, scriptWorld([]string{"guard" + script, "hall" + script, "bell" + script}))
		w.Broken = nil
		load(t, convert(t, w, Options{}))
	})
}
