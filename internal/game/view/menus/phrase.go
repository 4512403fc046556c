package menus

import (
	"slices"
	"strconv"
	"strings"

	"cragwood/internal/game/entity"
	"cragwood/internal/game/interp"
	"cragwood/internal/model/def"
)

// phraseFor picks wanted out from among candidates. It holds only the letters
// and digits of the name, so no name can bring a second command with it.
func phraseFor[T comparable](wanted T, name string, candidates []T, fit interp.FitFunc[T]) (phrase string, alone bool) {
	phrase = strings.Join(interp.Terms(name), " ")
	namesakes := interp.Pick(interp.ParseSelector("all."+phrase), candidates, fit)
	if len(namesakes) == 1 && !meansSomethingElse(phrase) {
		return phrase, true
	}
	return strconv.Itoa(slices.Index(namesakes, wanted)+1) + "." + phrase, false
}

// meansSomethingElse reports whether a verb might not take phrase for a name.
func meansSomethingElse(phrase string) bool {
	s := interp.ParseSelector(phrase)
	_, isWay := def.ParseDirection(phrase)
	_, isNumber := interp.ParsePositive(phrase)
	return isWay || isNumber || s.IsMe() || s.All || s.Nth > 0 || s.Count > 0 || slices.Contains([]string{"it", "him", "her", "them", "here"}, phrase)
}

// creaturePhrase counts only the namesakes that suit, as the verbs do.
func (w writer) creaturePhrase(who *entity.Creature, suits func(*entity.Creature) bool) string {
	var candidates []*entity.Creature
	for _, seen := range w.creatures {
		if seen.who == who || suits(seen.who) {
			candidates = append(candidates, seen.who)
		}
	}
	phrase, _ := phraseFor(who, who.Name, candidates, interp.Selector.FitCreature)
	return phrase
}

// itemPhrase falls back on the serial number, which no verb can mistake. What has none is still where its room put it.
func itemPhrase(it *entity.Item, withinReach, lying []*entity.Item) string {
	phrase, alone := phraseFor(it, it.Name(), withinReach, interp.Selector.FitItem)
	switch {
	case alone && it.Coin() == 0:
		return phrase
	case it.Serial != 0:
		return "#" + strconv.FormatInt(int64(it.Serial), 10)
	default:
		phrase, _ = phraseFor(it, it.Name(), lying, interp.Selector.FitItem)
		return phrase
	}
}
