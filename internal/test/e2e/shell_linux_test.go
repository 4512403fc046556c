package e2e

import "testing"

func TestTheShellChangesNothingWhileTheGameCannotSave(t *testing.T) {
	t.Parallel()
	for name, breakDisk := range diskFaults() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := start(t, newFolder(t))
			_, bob := s.traders()
			mend := breakDisk(s)
			mud(s.dir, "grant", "bob", "admin").ends(t, 1, "nothing was changed", "cannot")
			shell{dir: s.dir, args: []string{"password", "bob"}, stdin: "another password"}.ends(t, 1, "nothing was changed", "cannot")
			mend()
			bob.ask("goto proving:yard", "no command")
			s.stop()
			start(t, s.dir).connect("Bob").ask("goto proving:yard", "no command")
		})
	}
}
