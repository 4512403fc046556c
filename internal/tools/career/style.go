package career

import (
	"fmt"
	"slices"

	"cragwood/internal/base/lists"
	"cragwood/internal/base/text"
	"cragwood/internal/tools/tactics"
)

// Style is a way to play.
type Style struct {
	Name, About string
	// Shortcut marks one that a sound game does not reward.
	Shortcut bool
	// play goes on for ever, unless the world gives the style no chance, and then says why.
	play func(*player) noChance
}

// noChance says why a style cannot be played in a world.
type noChance string

func tooHard(quarry string) noChance {
	return noChance("no " + quarry + " that pays is both within reach and weak enough at this level")
}

// Styles lists every style.
func Styles() []Style {
	return []Style{
		{Name: "plain", About: "hunts with kill and rest, and buys better equipment", play: playPlain},
		{Name: "skilled", About: "adds abilities, shields, arrows and healing", play: playSkilled},
		{Name: "contractor", About: "fights as plain does, but for contracts, and gathers and makes what they ask for", play: playContractor},
		{Name: "settler", About: "a contractor who also learns techniques, and makes better equipment", play: playSettler},
		{Name: "farmer", About: "bombs crowds, fires the grass and hides in smoke", play: playFarmer},
		{Name: "ambusher", About: "traps the way out of a pvp area, which other players hunt", play: playAmbusher},
		{Name: "duellist", About: "fights a pvp area's lone monsters head-on, on stolen sap", play: playDuellist},
		{Name: "alts", Shortcut: true, About: "runs ten new characters an hour through quests, with traps, and takes their coin", play: playAlts},
		{Name: "perch", Shortcut: true, About: "shoots monsters from where they cannot come", play: playPerch},
		{Name: "idle", Shortcut: true, About: "stands among aggressive monsters, and types nothing", play: playIdle},
		{Name: "spar", Shortcut: true, About: "fights its own second character, behind shields", play: playSpar},
		{Name: "courier", Shortcut: true, About: "takes only the contracts that need no fight", play: playCourier},
		{Name: "mule", Shortcut: true, About: "dies to send its takings to a second character at the bank", play: playMule},
	}
}

// FindStyles looks styles up by name. The word "all" is every one.
func FindStyles(names ...string) ([]Style, error) {
	all := Styles()
	if slices.Contains(names, "all") {
		return all, nil
	}
	var found []Style
	for _, name := range names {
		i := slices.IndexFunc(all, func(s Style) bool { return s.Name == name })
		if i < 0 {
			choices := lists.Map(all, func(s Style) string { return s.Name })
			return nil, fmt.Errorf("there is no style %q: choose from %s", name, text.List(append(choices, "all"), "and"))
		}
		found = append(found, all[i])
	}
	return found, nil
}

func playPlain(p *player) noChance { return plainHunter(p).hunt() }

func plainHunter(p *player) *hunter { return newHunter(p, tactics.Plan{tactics.Swing}) }

func playSkilled(p *player) noChance { return skilledHunter(p).hunt() }

func skilledHunter(p *player) *hunter {
	plan := tactics.Plan{tactics.Heal, tactics.Answer, tactics.Ability}
	arrows := p.arrows(piercing, p.lingering)
	for _, kind := range arrows {
		plan = append(plan, tactics.Sting(kind))
	}
	h := newHunter(p, append(plan, tactics.ShieldSwings, tactics.Swing))
	h.needs = needs{arrows: arrows, supplies: []supply{remedy}}
	h.judgement.nerve = 0.6
	return h
}
