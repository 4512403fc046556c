package e2e

import (
	"bytes"
	"crypto/ed25519"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/crypto/ssh"
)

// inDatabase opens a game's database for a moment.
func inDatabase(t *testing.T, dir string, use func(*sql.DB) error) {
	t.Helper()
	db, err := sql.Open("sqlite3", filepath.Join(dir, "data", "mud.db")+"?_busy_timeout=5000")
	must(t, err)
	must(t, errors.Join(use(db), db.Close()))
}

// leaveTraces has Zebulon, once Quixby, leave something in every place that a player can. It returns what must not outlast him.
func leaveTraces(s *server) (ann *player, traces []string) {
	t := s.t
	ann, cyd, zeb := s.admin("Ann"), s.create("Cyd"), s.create("Quixby")
	ann.ask("rename quixby Zebulon", "now called")
	ann.ask("goto zebulon", "Exits:")
	public, _, err := ed25519.GenerateKey(nil)
	must(t, err)
	key, err := ssh.NewPublicKey(public)
	must(t, err)
	keyLine := strings.TrimSpace(string(ssh.MarshalAuthorizedKey(key)))
	zeb.send("sshkey add "+keyLine, "title the xyzzy", "describe xyzzy looks", "alias zz say xyzzy", "mail cyd xyzzy letter", "mail ann xyzzy letter",
		"bug xyzzy bug", "tell cyd xyzzy tell", "chat xyzzy chat", "say xyzzy say", "report xyzzy report", "remove all", "give bow to cyd", "drop all")
	zeb.coin()
	ann.ask("setstat zebulon coin 50000", "(?i)coin")
	zeb.ask("give 20000 coins to cyd", "You give")
	cyd.send("mail zebulon a letter to xyzzy", "mail ann Have you met ZEBULON?", "mail read", "report zebulon", "drop bow", "get all")
	cyd.ask("report Zebulon is rude", "Thank you")
	cyd.ask("quit", "Farewell")
	ann.ask("purge", ".")
	ann.ask("ban 192.0.2.9 friend of Zebulon", "is banned")
	ann.ask("mute zebulon 1h for saying xyzzy", "is muted")
	ann.send("last 127.0.0.1")
	ann.coin()
	var hash string
	inDatabase(t, s.dir, func(db *sql.DB) error {
		return db.QueryRow(`SELECT password_hash FROM characters WHERE name = 'Zebulon'`).Scan(&hash)
	})
	return ann, []string{"zebulon", "quixby", "xyzzy", hash, strings.Fields(keyLine)[1]}
}

// tracesIn searches the bytes of every file of the database, in any letter case. It knows nothing of tables, so none can escape it.
func tracesIn(t *testing.T, dir string, traces []string) (found []string) {
	t.Helper()
	files, err := filepath.Glob(filepath.Join(dir, "data", "mud.db*"))
	must(t, err)
	var all []byte
	for _, file := range files {
		content, err := os.ReadFile(file)
		must(t, err)
		all = append(all, bytes.ToLower(content)...)
	}
	for _, trace := range traces {
		if at := bytes.Index(all, []byte(strings.ToLower(trace))); at >= 0 {
			found = append(found, string(all[max(0, at-40):at+len(trace)]))
		}
	}
	return found
}

func TestErasingLeavesNothingInTheFile(t *testing.T) {
	t.Parallel()
	const address = "203.0.113.77"
	for _, state := range []string{"online", "absent", "deleted", "stopped"} {
		t.Run(state, func(t *testing.T) {
			t.Parallel()
			s := start(t, newFolder(t))
			ann, traces := leaveTraces(s)
			if state != "online" {
				s.stop()
				// Everyone here plays from one address, which is theirs as much as his.
				inDatabase(t, s.dir, func(db *sql.DB) error {
					_, err := db.Exec(`UPDATE profiles SET profile = json_set(profile, '$.standing.last_addr', ?1) WHERE id = 3;
						UPDATE logins SET address = ?1 WHERE id = 3`, address, address)
					return err
				})
				traces = append(traces, address)
			}
			if state == "absent" || state == "deleted" {
				s = start(t, s.dir)
				ann = s.connect("Ann")
			}
			args := []string{"erase", "zebulon"}
			switch state {
			case "absent":
				ann.ask("ban zebulon seen at "+address, "is banned")
			case "deleted":
				ann.ask("delete zebulon confirm", "is deleted")
				args = append(args, "--also", address)
			}
			mud(s.dir, args...).ends(t, 0, "Quixby", "of audit", "Nothing has been changed")
			equal(t, "traces before", len(tracesIn(t, s.dir, traces)), len(traces))

			mud(s.dir, append(args, "--yes")...).ends(t, 0, "Zebulon is erased")
			if found := tracesIn(t, s.dir, traces); len(found) > 0 {
				t.Errorf("the file still has %q", found)
			}

			// Nothing in the game's memory may put him back.
			if state == "stopped" {
				s = start(t, s.dir)
				ann = s.connect("Ann")
			}
			ann.ask("mail read 1", `Have you met \[erased\]\?`)
			ann.ask("reports conduct", `\[erased\] is rude`)
			ann.ask("bans", `friend of \[erased\]`)
			ann.send("chat", "get all", "drop all")
			ann.ask("report nothing", "Thank you")
			s.connect("Cyd").ask("drop all", "You drop")
			s.stop()
			if found := tracesIn(t, s.dir, traces); len(found) > 0 {
				t.Errorf("the game has put back %q", found)
			}
			mud(s.dir, "backup", "checked.db").ends(t, 0, "verified")
		})
	}
}

func TestExport(t *testing.T) {
	t.Parallel()
	s := start(t, newFolder(t))
	_, traces := leaveTraces(s)
	out, err := command(binary(t), s.dir, "export", "zebulon").Output()
	must(t, err)
	equal(t, "valid JSON", json.Valid(out), true)
	for _, want := range []string{`"text": "xyzzy letter"`, "a letter to xyzzy", "xyzzy bug", "the xyzzy", "say xyzzy", "127.0.0.1", traces[4]} {
		equal(t, "has "+want, bytes.Contains(out, []byte(want)), true)
	}
	for _, unwanted := range []string{traces[3], "is rude", "Have you met"} {
		equal(t, "has "+unwanted, bytes.Contains(out, []byte(unwanted)), false)
	}
	mud(s.dir, "export", "nemo").ends(t, 1, "no character")
	mud(s.dir, "erase", "ann", "--yes").ends(t, 1, "one of the staff")
	mud(s.dir, "erase", "zebulon", "--also=cyd", "--yes").ends(t, 1, "another character")
	s.log.expect(`staff action.*Ann.*mute zebulon 1h`)
}

func TestPruning(t *testing.T) {
	t.Parallel()
	for _, running := range []bool{true, false} {
		t.Run(fmt.Sprint("running ", running), func(t *testing.T) {
			t.Parallel()
			s := start(t, newFolder(t))
			s.admin("Ann")
			s.create("Bob").ask("mail ann Goodbye", "is sent")
			s.create("Cyd")
			s.create("Dee")
			s.stop()
			age := func(db *sql.DB) error {
				_, err := db.Exec(`UPDATE characters SET created = '2001-01-01T00:00:00Z';
					UPDATE logins SET at = '2001-01-01 00:00:00.000' WHERE id != 4;
					UPDATE profiles SET profile = json_set(profile, '$.standing.last_login', '2001-01-01T00:00:00Z') WHERE id != 4`)
				return err
			}
			summary := "Deleted 2 characters"
			if running {
				s = start(t, s.dir)
				s.connect("Cyd") // and she has stayed ever since
				summary = "Spared 1"
			}
			inDatabase(t, s.dir, age)
			mud(s.dir, "prune", "--idle=6m", "--yes").ends(t, 2, "at least 30 days")
			mud(s.dir, "prune", "--idle=1y").ends(t, 0, "Bob              2001-01-01", "Would delete 2 characters")
			mud(s.dir, "prune", "--idle=1y", "--yes").ends(t, 0, "Bob", summary)
			if !running {
				s = start(t, s.dir)
			}
			ann := s.connect("Ann")
			ann.ask("mail read", `From Bob(?s:.*)Goodbye`)
			ann.ask("mail reply 1 Come back", "can't be written to")
			ann.ask("last dee", "1 character")
			s.create("Bob")
			var orphans int
			inDatabase(t, s.dir, func(db *sql.DB) error {
				return db.QueryRow(`SELECT (SELECT count(*) FROM items WHERE character = 2) +
					(SELECT count(*) FROM item_events WHERE serial NOT IN (SELECT serial FROM items))`).Scan(&orphans)
			})
			equal(t, "rows left behind", orphans, 0)
		})
	}
}
