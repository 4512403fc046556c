package e2e

import (
	"bytes"
	"database/sql"
	"testing"
)

// TestALotGoesWithItsSeller has the operator export a seller, and then be rid of them in each way that there is.
func TestALotGoesWithItsSeller(t *testing.T) {
	t.Parallel()
	for _, state := range []string{"running", "stopped"} {
		for _, args := range [][]string{{"erase", "zebulon", "--yes"}, {"prune", "--idle=1y", "--yes"}} {
			t.Run(args[0]+" "+state, func(t *testing.T) {
				t.Parallel()
				s := start(t, newFolder(t))
				ann, zeb := s.admin("Ann"), s.create("Zebulon")
				ann.send("goto haven:market", "transfer zebulon", "load gear:rope", "load gear:piton", "give rope to zebulon")
				ann.ask("market sell piton for 9", "It is lot 1")
				zeb.ask("market sell rope for 4321", "It is lot 2")
				s.stop()
				inDatabase(t, s.dir, func(db *sql.DB) error {
					_, err := db.Exec(`UPDATE characters SET created = '2001-01-01T00:00:00Z';
						UPDATE logins SET at = '2001-01-01 00:00:00.000';
						UPDATE profiles SET profile = json_set(profile, '$.standing.last_login', '2001-01-01T00:00:00Z')`)
					return err
				})
				out, err := command(binary(t), s.dir, "export", "zebulon").Output()
				must(t, err)
				equal(t, "the export has his lot", bytes.Contains(out, []byte("put on the market by Zebulon for 4321")), true)
				equal(t, "the export has Ann's", bytes.Contains(out, []byte("gear:piton")), false)

				if state == "running" {
					s = start(t, s.dir)
				}
				mud(s.dir, args...).ends(t, 0, "Zebulon")
				if state == "stopped" {
					s = start(t, s.dir)
				}
				ann = s.connect("Ann")
				ann.ask("market 2", "Lot 2 is not on sale")
				ann.ask("market 1", "Lot 1: .*piton")
				s.stop()
				for _, it := range readDatabase(t, s.dir).Items {
					equal(t, "his rope is left", it.Def == "gear:rope", false)
				}
				if found := tracesIn(t, s.dir, []string{"zebulon"}); args[0] == "erase" && len(found) > 0 {
					t.Errorf("the file still has %q", found)
				}
			})
		}
	}
}
