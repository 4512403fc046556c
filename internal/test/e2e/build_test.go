package e2e

import (
	"os"
	"path/filepath"
	"testing"
)

func TestBuildingAndReloading(t *testing.T) {
	t.Parallel()
	s := start(t, newFolder(t))
	shed, well := filepath.Join(s.dir, "areas", "shed.yaml"), filepath.Join(s.dir, "areas", "well.yaml")
	ann := s.admin("Ann")
	ann.send("goto proving:yard", "dig southwest shed:floor A shed", "southwest", "describe Sawdust.")
	ann.expect("Set description of shed:floor")
	saved, err := os.ReadFile(shed)
	must(t, err)
	equal(t, "the file", string(saved), "area: shed\nrooms:\n  floor:\n    name: A shed\n    description: Sawdust.\n")

	// One broken file keeps the sound one out too.
	writeFile(t, shed, "area: shed\nrooms: {floor: {name: A shed, description: Swept.}}\n")
	writeFile(t, well, "area: well\nrooms: {top: {nmae: A well}}\n")
	ann.ask("reload", `well.yaml:2:15: .*"name"`)
	ann.ask("look", "Sawdust.")
	must(t, os.Remove(well))
	ann.ask("reload", "Area shed: changed room floor.")
	ann.ask("look", "Swept.")
}

func TestWatchingTellsTheBuildersConcerned(t *testing.T) {
	t.Parallel()
	s := start(t, newFolder(t), "--watch")
	shed := filepath.Join(s.dir, "areas", "shed.yaml")
	ann, bea := s.admin("Ann"), s.create("Bea")
	writeFile(t, shed, "area: shed\nrooms: {floor: {name: A shed}}\n")
	ann.expect("Area shed: new")
	ann.ask("grant bea area shed", "Bea")
	writeFile(t, shed, "area: shed\nrooms: {floor: {nmae: A shed}}\n")
	bea.expect(`shed.yaml:2:17: .*"name"`)
	writeFile(t, shed, "area: shed\nrooms: {floor: {name: A swept shed}}\n")
	bea.expect("Area shed: changed room floor.")
}

func TestABuilderIsNotShownTheProblemsOfOtherAreas(t *testing.T) {
	t.Parallel()
	s := start(t, newFolder(t))
	vault := filepath.Join(s.dir, "areas", "vault.yaml")
	ann, bea := s.admin("Ann"), s.create("Bea")
	ann.ask("grant bea area shed", "Bea")
	writeFile(t, filepath.Join(s.dir, "areas", "shed.yaml"), "area: shed\nrooms: {floor: {name: A shed}}\n")

	// Each pattern has Bea's own problems and then the count, with no room for a line between.
	writeFile(t, vault, "area: vault\nrooms: {door: {name: A door, details: {wall: It is red, the word is xyzzy.}}}\n")
	bea.ask("reload", `shed:floor\s+Problems in areas that are not yours: 3`) // two of the vault, and that nothing leads to proving
	ann.ask("reload", "xyzzy")

	writeFile(t, vault, "area: vault\nrooms: {door: {name: A door, xyzzy: 1}}\n")
	bea.ask("reload", `nothing was changed.\s+Problems in areas that are not yours: 1`)
	bea.ask("edit room shed:floor name A swept shed", `text editor.\s+Problems in areas that are not yours: 1`)
	ann.ask("reload", "xyzzy")
}
