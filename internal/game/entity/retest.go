package entity

import (
	"slices"

	"cragwood/internal/model/def"
)

// Retests reports whether c has changed their own progress in an area, whose scripts and quests then pay them nothing real.
func (c *Creature) Retests(area def.AreaID) bool {
	return c != nil && c.Player != nil && slices.Contains(c.Player.profile.Retests, area)
}

// Payable is what an area really pays c of a sum. One who retests it gets nothing, and is told what they would have had.
func (c *Creature) Payable(area def.AreaID, coin int) int {
	if !c.Retests(area) || coin <= 0 {
		return coin
	}
	c.Tellf("If this were not a retest, you would receive %s.", c.World.Money(coin))
	return 0
}

// PropIfRetested is MakeProp for what an area makes for c, if c retests it. C may be nil.
func (it *Item) PropIfRetested(c *Creature, area def.AreaID) {
	if c.Retests(area) {
		it.MakeProp(area)
	}
}

// MakeProp turns a new item and its contents into ones that are only for trying out: they sell for nothing, and cannot be taken out of an area.
func (it *Item) MakeProp(area def.AreaID) {
	it.Edit().Worthless, it.Edit().TestArea = true, area
	for _, inside := range it.Contents {
		inside.MakeProp(area)
	}
}
