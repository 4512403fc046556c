package e2e

import (
	"html"
	"io"
	"net"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"cragwood/commands"
	"cragwood/internal/feature"
	"cragwood/internal/model/def"
)

// stockWords are the stock game's own: its names, its money and magic, and what it has that a game can turn off.
var stockWords = regexp.MustCompile(`(?i).{0,50}\b(cragwood|climb high|mind the fire|coins?|gold|sap\w*|gp|guild|havens?|amber|finneblaugh|thaumic|` +
	`mage|druid|necromancer|knight|paladin|ranger|fighter|assassin|firebolt|wolf|wolves|acorns?|frostleaf|eyebright|unroped|` +
	`bows|your bow|a bow|arrows?|quivers?|archery|carapace|shield|dash|swords?|blades?|mace|dagger|tree|piton|potions?|spells?)\b.{0,50}`)

func halfway(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	must(t, os.CopyFS(dir, os.DirFS("../../../examples/halfway")))
	return dir
}

func noStockWords(t *testing.T, where, shown string) {
	t.Helper()
	found := stockWords.FindAllString(shown, -1)
	slices.Sort(found)
	for _, leak := range slices.Compact(found) {
		t.Errorf("%s shows a word of the stock game's: %q", where, leak)
	}
}

func TestTheExampleGamePlays(t *testing.T) {
	t.Parallel()
	dir := halfway(t)
	checked, err := command(binary(t), dir, "check").CombinedOutput()
	if err != nil || strings.Contains(string(checked), "warning:") {
		t.Errorf("mud check: %v\n%s", err, checked)
	}
	played, err := command(binary(t), dir, "test", "-v").CombinedOutput()
	if err != nil || !strings.Contains(string(played), "2 passed") {
		t.Fatalf("mud test: %v\n%s", err, played)
	}
	typed := regexp.MustCompile(`(?m)^.*coins.*$`) // one line tries the stock currency, and is told that it has none
	noStockWords(t, "a walk-through", typed.ReplaceAllString(string(played), ""))
}

func TestAGameOfYourOwnShowsNothingOfTheStockOne(t *testing.T) {
	t.Parallel()
	t.Run("example", func(t *testing.T) {
		t.Parallel()
		tour(t, halfway(t), "rigger", "Halfway Station")
	})
	t.Run("bare", func(t *testing.T) {
		t.Parallel()
		dir := filepath.Join(t.TempDir(), "far-shore")
		mud(t.TempDir(), "init", "--bare", dir).ends(t, 0, "Wrote")
		mud(dir, "init", ".").ends(t, 0, "Wrote 0 files")
		tour(t, dir, "novice", "Far Shore")
	})
}

// tour reads all that a game shows: its login, MSSP, GMCP, every verb's help and refusals, each kind of prompt, and its page.
func tour(t *testing.T, dir, class, name string) {
	t.Helper()
	s := start(t, dir, "--web=127.0.0.1:0")
	fetch := s.site()
	socket, err := net.Dial("tcp", s.telnet)
	must(t, err)
	defer socket.Close()
	ann := newStream(t, "Ann")
	go func() {
		defer ann.end()
		_, _ = io.Copy(ann, socket) // it ends when the test closes the socket
	}()
	send := func(line string) {
		_, err := io.WriteString(socket, line+"\r\n")
		must(t, err)
	}
	play := func(lines ...string) {
		for _, line := range lines {
			send(line)
			send("save")
			ann.expect("Saved, as you always are")
		}
	}
	const doMSSP, doGMCP = "\xff\xfd\x46", "\xff\xfd\xc9\xff\xfa\xc9Core.Supports.Set [\"Char 1\",\"Room 1\",\"Map 1\",\"Comm 1\"]\xff\xf0"
	send(doMSSP + doGMCP + "help")
	ann.expect("NAME.?" + name)
	for _, line := range []string{"Zed", "nonsense", "", "create ann " + password + " " + class} {
		send(line)
	}
	ann.expect("Exits:")

	verbs := commands.Table(feature.Stock())
	// A verb that is turned off is repeated back as a word that the game does not know.
	play("commands")
	list := ann.String()
	listed := func(verb string) bool {
		return regexp.MustCompile(`[:,]\s+` + verb + `(,|\n)`).MatchString(list)
	}
	for _, v := range verbs {
		if v.Role == def.Player && v.Name != "quit" && listed(v.Name) {
			play("help "+v.Name, v.Name, v.Name+" zzz", v.Name+" me", v.Name+" 5", v.Name+" all")
		}
	}
	send("help topics")
	for topic := range strings.SplitSeq(ann.expect(`Topics: ([^.]+)\.`)[1], ",") {
		play("help " + strings.TrimSpace(topic))
	}
	play("help "+class, "prompt %z", "prompt default", "screenreader on", "score", "map", "claim "+s.claimCode, "wizhelp")
	for _, v := range verbs {
		if v.Role > def.Player {
			play("help " + v.Name)
		}
	}
	if shown := ann.String(); !strings.Contains(shown, "Char.Vitals") || !strings.Contains(shown, "Reimburse") || !strings.Contains(shown, "Deposit") {
		t.Errorf("the tour missed something:\n%s", shown)
	}
	// GMCP's keys are for programs, and are the same in every game.
	noStockWords(t, "telnet", regexp.MustCompile(`"\w+":`).ReplaceAllString(ann.String(), ""))

	page := fetch("/")
	if !strings.Contains(page, "<title>"+name+"</title>") {
		t.Errorf("the page is not called %s:\n%s", name, page)
	}
	// So are ids. The keyboard's arrows are nobody's.
	unseen := regexp.MustCompile(`id="\w+"|an arrow key`)
	noStockWords(t, "the page", html.UnescapeString(unseen.ReplaceAllString(page, "")))
	for _, picture := range []string{"scene.svg", "icon.svg"} {
		stock, err := os.ReadFile("../../net/web/static/" + picture)
		must(t, err)
		equal(t, picture+" is the stock one", fetch("/"+picture) == string(stock), false)
	}
}
