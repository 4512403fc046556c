package interp

import (
	"slices"
	"strings"
)

// abbreviationOrder fixes which verb an abbreviation means: the first that it begins. Players' fingers and
// scripts depend on it, so it never changes. A verb that is not here gets only what nothing else wants.
const abbreviationOrder = `
	north south east west up down look inventory kill get equipment score say shoot parry flee cast climb help tell reply examine map
	drop wear who use buy rest remove consider follow group give list sell open northeast southeast southwest northwest go assess let
	stand recall close lock unlock scan exits search read where areas time face flank stop quiver shield dash abilities throw set
	assist wimpy loot put draw stow compare skills effects value refill balance deposit withdraw whisper shout emote ignore unignore
	afk finger top unfollow ungroup gtell channels socials mail board post bug typo idea talk ask quests settings brief autoloot rolls
	colour pager screenreader width prompt title description alias unalias password sshkey commands quit save claim dig link unlink
	edit describe undo wizhelp goto stat find uptime reports load purge restore slay peace reset setstat at echo reload transfer invis
	trace users last announce kick mute unmute freeze unfreeze ban unban bans rename force snoop wizlock grant revoke delete
	setpassword audit backup copyover shutdown`

// byAbbreviation splits verbs into those of abbreviationOrder, in that order, and the rest.
func byAbbreviation(verbs []*Verb) (ranked, unranked []*Verb) {
	ranks := map[string]int{}
	for i, name := range strings.Fields(abbreviationOrder) {
		ranks[name] = i + 1
	}
	for _, v := range verbs {
		if ranks[v.Name] > 0 {
			ranked = append(ranked, v)
		} else {
			unranked = append(unranked, v)
		}
	}
	slices.SortFunc(ranked, func(a, b *Verb) int { return ranks[a.Name] - ranks[b.Name] })
	return ranked, unranked
}
