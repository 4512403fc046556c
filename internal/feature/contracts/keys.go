package contracts

import (
	"errors"
	"fmt"
	"time"

	"cragwood/ext"
)

const (
	rulesKey     = ext.RuleKey[rules]("contracts")
	templatesKey = ext.AreaKey[[]template]("contracts")
)

type rules struct {
	Skills []ext.SkillID    `yaml:"skills" doc:"The skills that grades go by. A player's best counts."`
	Grades []grade          `yaml:"grades" doc:"The grades, lowest first. Templates give them by number, from 1."`
	Offers int              `yaml:"offers" default:"5" min:"1" max:"20" doc:"How many the board shows each player."`
	Held   int              `yaml:"held" default:"3" min:"1" max:"10" doc:"How many a player can have at once."`
	Lapse  time.Duration    `yaml:"lapse" default:"5m" min:"1" doc:"How long an offer stays up. One that has been taken never lapses."`
	Fresh  int              `yaml:"fresh" default:"30" min:"0" max:"100" doc:"How many of a player's latest contracts a new offer must be unlike, while there is any other."`
	Return time.Duration    `yaml:"return" default:"2m" min:"1" doc:"How long a named beast takes to be flushed out again, if it was lost or killed by others."`
	Margin int              `yaml:"margin" default:"8" min:"-100" max:"100" doc:"A named beast's skill is raised to within this of what its grade takes."`
	Names  []string         `yaml:"names" doc:"What named beasts are called."`
	Twists map[string]twist `yaml:"twists" doc:"What can be unusual about a named beast, by id."`
}

func (r rules) Check() error {
	for i := 1; i < len(r.Grades); i++ {
		if r.Grades[i].Skill < r.Grades[i-1].Skill {
			return fmt.Errorf("the grade %s needs less skill than the one before it; put the lowest first", r.Grades[i].Name)
		}
	}
	return nil
}

// grade is the one of that number, or the highest if the rules have lost it.
func (r rules) grade(number int) grade {
	if len(r.Grades) == 0 {
		return grade{Name: "old"}
	}
	return r.Grades[min(number, len(r.Grades))-1]
}

type grade struct {
	Name  string `yaml:"name" required:"true" doc:"As in: tin contracts."`
	Skill int    `yaml:"skill" min:"0" max:"100" doc:"The skill that it takes."`
	Pay   int    `yaml:"pay" required:"true" min:"1" max:"1000000" doc:"The coin for one ordinary kill. A template's worth multiplies it."`
}

type twist struct {
	Says     string    `yaml:"says" required:"true" doc:"The warning on the contract."`
	Worth    float64   `yaml:"worth" default:"1" min:"0.1" max:"10" doc:"What it multiplies the pay by."`
	Health   int       `yaml:"health" min:"-90" max:"1000" doc:"The percentage added to the beast's health."`
	Stats    ext.Stats `yaml:"stats" doc:"What is added to its stats."`
	Carapace bool      `yaml:"carapace" doc:"Only piercing arrows harm it, and melee does half."`
	Pack     int       `yaml:"pack" min:"0" max:"5" doc:"How many ordinary ones of its kind come with it."`
	Grade    int       `yaml:"grade" min:"0" doc:"The lowest grade that has it."`
}

type template struct {
	Grade int           `yaml:"grade" required:"true" min:"1" doc:"The lowest grade that it is offered at. It is also offered, at its own pay, to the grade above its highest."`
	UpTo  int           `yaml:"up_to" min:"0" doc:"The highest grade whose pay it has. Left out, it is grade."`
	If    ext.Condition `yaml:"if" doc:"What else a player needs to be offered it."`
	Says  []string      `yaml:"says" doc:"What its poster has written. One is drawn."`

	Slay  []ext.NPCID  `yaml:"slay" doc:"Kinds of monster. One is given a name and a twist, and appears when the holder comes for it."`
	Cull  []ext.NPCID  `yaml:"cull" doc:"Kinds of monster. Some of one kind must be killed."`
	Bring []ext.ItemID `yaml:"bring" doc:"Kinds of item. Some of one kind must be delivered."`
	Burn  []ext.RoomID `yaml:"burn" doc:"A field. Some of its rooms must be set alight."`

	At    []ext.RoomID `yaml:"at" doc:"Rooms, of which one is drawn: the beast's lair, where to look for a cull, or where to deliver. Without any, deliveries go to a board."`
	Count int          `yaml:"count" default:"1" min:"1" max:"50" doc:"How many must be culled, brought or burnt."`
	Worth float64      `yaml:"worth" default:"1" min:"0.01" max:"100" doc:"How many ordinary kills each of those is paid as."`
}

func (t template) Check() error {
	kinds := min(len(t.Slay), 1) + min(len(t.Cull), 1) + min(len(t.Bring), 1) + min(len(t.Burn), 1)
	switch {
	case kinds != 1:
		return errors.New("a contract needs exactly one of slay, cull, bring and burn")
	case len(t.At) == 0 && len(t.Slay)+len(t.Cull) > 0:
		return errors.New("a contract to slay or cull needs at, to say where")
	case len(t.Slay) > 0 && t.Count > 1:
		return errors.New("there is only one named beast to slay; use cull for several")
	case len(t.Burn) > 0 && len(t.At) > 0:
		return errors.New("burn says where already, so take out at")
	case t.UpTo != 0 && t.UpTo < t.Grade:
		return errors.New("up_to cannot be below grade")
	default:
		return nil
	}
}

// check finds the templates that nobody will be offered.
func check(survey ext.Survey) {
	grades := len(rulesKey.Of(survey.Game()).Grades)
	for _, templates := range templatesKey.All(survey.Game()) {
		for i, t := range templates {
			if t.Grade > grades {
				survey.Warn(&templates[i], "nobody is offered this, because the rule contracts.grades has only %s", ext.Count(grades, "grade"))
			}
		}
	}
}
