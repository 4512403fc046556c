package entity

import "cragwood/internal/model/def"

// vitals are saved for a character, but may lag by two seconds.
type vitals struct {
	health, sap, gp int
	held            def.Slot
	arrow           def.ArrowID
	effects         []Effect
}

// Health is what c has left of it.
func (c *Creature) Health() int { return c.health }

// Sap is what c has left of it.
func (c *Creature) Sap() int { return c.sap }

// GP is the guild points that c has left.
func (c *Creature) GP() int { return c.gp }

// SetHealth changes c's health, and kills nobody: that is for package combat.
func (c *Creature) SetHealth(health int) { c.setPool(&c.health, health) }

// SetSap changes c's sap.
func (c *Creature) SetSap(sap int) { c.setPool(&c.sap, sap) }

// SetGP changes c's guild points.
func (c *Creature) SetGP(gp int) { c.setPool(&c.gp, gp) }

// setPool puts c on the heartbeat if it has something to recover.
func (c *Creature) setPool(pool *int, value int) {
	if value < *pool {
		c.JoinHeartbeat()
	}
	if value != *pool {
		*pool = value
		c.Touch()
	}
}

// Held is the slot whose item is in hand, or "" for empty hands. Hold changes it.
func (c *Creature) Held() def.Slot { return c.held }

// Arrow is the kind that c has chosen to shoot.
func (c *Creature) Arrow() def.ArrowID { return c.arrow }

// SetArrow chooses the kind to shoot.
func (c *Creature) SetArrow(kind def.ArrowID) {
	c.arrow = kind
	c.Touch()
}

// Effects lists the effects on c, oldest first. Change them only by AddEffect and RemoveEffect.
func (c *Creature) Effects() []Effect { return c.effects }
