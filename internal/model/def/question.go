package def

import (
	"maps"
	"slices"

	"cragwood/internal/base/text"
)

// QuestionID names one of the questions that a new character is asked.
type QuestionID string

// Question is asked of a new character, after their class.
type Question struct {
	Ask     string             `yaml:"ask" text:"line" required:"true" doc:"The question."`
	Order   int                `yaml:"order" doc:"Lower ones are asked first, and equal ones by the alphabet."`
	Default string             `yaml:"default" text:"words" required:"true" doc:"The choice of anyone who was not asked, or whose own is gone."`
	Choices map[string]*Choice `yaml:"choices" required:"true" doc:"The answers, by the word that picks each."`
}

// Choice is one answer to a question.
type Choice struct {
	About   string       `yaml:"about" text:"line" short:"true" doc:"One line for someone choosing."`
	Stats   Stats        `yaml:"stats" min:"-1000" max:"1000000" doc:"What it adds to stats."`
	Skills  Skills       `yaml:"skills" min:"-100" max:"100" doc:"What it adds to the class's starting skills."`
	Kit     []ItemID     `yaml:"kit" doc:"More starting kit."`
	Pronoun text.Pronoun `yaml:"pronoun" doc:"How messages refer to the character."`
}

// Answers are a character's choices.
type Answers map[QuestionID]string

// QuestionOrder lists the questions as they are asked.
func (r *Rules) QuestionOrder() []QuestionID {
	ids := slices.Sorted(maps.Keys(r.Questions))
	slices.SortStableFunc(ids, func(a, b QuestionID) int { return r.Questions[a].Order - r.Questions[b].Order })
	return ids
}

// Answer is the choice that counts for a question, or "" if there is no such question.
func (r *Rules) Answer(given Answers, id QuestionID) string {
	switch q := r.Questions[id]; {
	case q == nil:
		return ""
	case q.Choices[given[id]] == nil:
		return q.Default
	default:
		return given[id]
	}
}

// Chosen lists the choices that count, in the order of their questions.
func (r *Rules) Chosen(given Answers) (choices []*Choice) {
	if len(r.Questions) == 0 {
		return nil // every message about a player asks
	}
	for _, id := range r.QuestionOrder() {
		choices = append(choices, r.Questions[id].Choices[r.Answer(given, id)])
	}
	return choices
}

// StartingKit lists all that any new character can be given.
func (r *Rules) StartingKit() (kit []ItemID) {
	for _, class := range r.Classes {
		kit = append(kit, class.Kit...)
	}
	for _, q := range r.Questions {
		for _, choice := range q.Choices {
			kit = append(kit, choice.Kit...)
		}
	}
	slices.Sort(kit)
	return slices.Compact(kit)
}
