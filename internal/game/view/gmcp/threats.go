package gmcp

import (
	"cragwood/combat"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/rooms"
)

// threat is an ability that has been announced.
type threat struct {
	Name     string     `json:"name"`
	By       string     `json:"by"`
	Answer   def.Answer `json:"answer,omitempty"`
	Left     countdown  `json:"left"`
	Duration float64    `json:"duration"`
}

// offerThreats sends nothing until there has been one.
func (f *Feed) offerThreats(c *entity.Creature) {
	var threats []threat
	for _, t := range combat.Threats(c) {
		span, by := t.Ability.Windup, "someone"
		if t.By.Windup.Done > 0 {
			span = t.Ability.Every
		}
		if rooms.Sees(c, t.By) {
			by = t.By.Name
		}
		threats = append(threats, threat{t.Ability.Name, by, t.Ability.AnsweredBy(), countdown{c.World, t.By.Windup.At}, seconds(span)})
	}
	if len(threats) > 0 || len(f.threats.body) > 0 {
		f.threats.offer(c, "Char.Threats", threats)
	}
}
