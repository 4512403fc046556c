package ext_test

import (
	"fmt"
	"slices"
	"testing"

	"cragwood/internal/model/record"
)

func TestTheLedgerHasTheReasonForEachDealWithTheGame(t *testing.T) {
	t.Parallel()
	files := pit(`npcs: "inn:nun"
    triggers: [{on: verb, verb: kneel, do: [pay: 900, charge: 7, tithe: 8]}]`)
	files["rules/ledger.yaml"] = "world: {large_sum: 1}"
	files["areas/inn.yaml"] = `area: inn
items: {bell: {name: a bell, value: 100}}
npcs: {nun: {name: a nun, shop: {sells: [bell], markup: 100, pays: 30}, topics: [{about: vows, do: [start: vow, advance: vow]}]}}
quests: {vow: {name: A vow, steps: {goal: Swear.}, reward: {coin: 9}}}`
	w := newWorld(t, files, temple())
	game := w.start()
	w.play(game, descend+"ann> kneel\nann> ask nun about vows\nann> buy bell\nann> sell bell")
	var got []string
	for _, line := range slices.Backward(game.Store.Answer(record.Ledger{Limit: 10}).([]record.LedgerLine)) {
		got = append(got, fmt.Sprint(line.Coin, " ", line.Why))
	}
	want := []string{
		"900 paid by pit:face", "-7 charged by pit:face", "-8 a tithe", "9 the reward for inn:vow",
		"-100 bought a bell from a nun", "30 sold a bell to a nun",
	}
	if !slices.Equal(got, want) {
		t.Errorf("the ledger has %q, want %q", got, want)
	}
}
