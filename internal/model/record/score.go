package record

import "slices"

// Board is one of the leaderboards.
type Board string

// The boards.
const (
	KillsBoard    Board = "kills"
	DuelsBoard    Board = "duels"
	ClimbingBoard Board = "climbing"
	QuestsBoard   Board = "quests"
	SkillsBoard   Board = "skills"
	WealthBoard   Board = "wealth"
)

// Score is a character's figure on a board. It repeats what other rows say, so that it can be indexed. A value of 0 removes the row.
type Score struct {
	Character CharacterID
	Board     Board
	Value     int
}

func (Score) isWrite() {}

// Scores is a character's figure on each board.
type Scores [6]Score

// On is the figure on one board.
func (s Scores) On(board Board) int {
	return s[slices.IndexFunc(s[:], func(score Score) bool { return score.Board == board })].Value
}

// ScoresOf works a character's figures out. Skills is the sum of those that players can see.
func ScoresOf(c *Character, p *Profile, skills int) Scores {
	var quests int
	for _, progress := range p.Quests {
		if progress.Finished() > 0 {
			quests++
		}
	}
	return Scores{
		{c.ID, KillsBoard, c.Tally.Kills}, {c.ID, DuelsBoard, c.Tally.Duels}, {c.ID, ClimbingBoard, int(c.Tally.Climbed)},
		{c.ID, QuestsBoard, quests}, {c.ID, SkillsBoard, skills},
		// What is carried stays a secret, or this would be a list of whom to ambush.
		{c.ID, WealthBoard, c.Bank},
	}
}

// Leaders asks for the first few on each board. The staff are left out, and of equals the older character is ahead.
type Leaders struct{ Limit int }

// Placing is one line of a board.
type Placing struct {
	Name  string
	Value int
}
