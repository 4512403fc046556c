// Package menus tells the browser client what its character could tap on, and
// the command for each choice. The packets are the page's own, and no part of
// GMCP's promises. Like those, they never say more than the character can perceive.
package menus

import (
	"encoding/json"
	"slices"

	"cragwood/internal/base/lists"
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/interp"
	"cragwood/internal/game/quest"
	"cragwood/internal/model/def"
	"cragwood/internal/model/link"
)

// Feed remembers what one page was last sent. The zero value has sent nothing.
type Feed struct {
	scene      scene
	quests     []goal
	vocabulary vocabulary
}

// vocabulary is what the words that a character can type depend on.
type vocabulary struct {
	rules          *def.Rules
	role           def.Role
	aliases, moves int
}

type goal struct {
	Name  string `json:"name"`
	Goal  string `json:"goal"`
	Step  int    `json:"step"`
	Steps int    `json:"steps"`
}

// Update puts in c's outbox a packet for each thing that has changed.
func (f *Feed) Update(c *entity.Creature, verbs *interp.Interpreter) {
	if c.Room == nil {
		return
	}
	aliases := c.Player.Profile().Aliases
	if now := sceneOf(c); !now.equal(f.scene) {
		f.scene = now
		post(c, "Web.Things", writer{c, verbs, now}.things())
	}
	if now := (vocabulary{c.World.Rules, c.Role(), len(aliases), len(f.scene.moves)}); now != f.vocabulary {
		f.vocabulary = now
		post(c, "Web.Words", append(verbs.KnownWords(c), lists.SortedKeys(aliases)...))
	}
	if now := goalsOf(c); f.quests == nil || !slices.Equal(now, f.quests) {
		f.quests = now
		post(c, "Web.Quests", now)
	}
}

func goalsOf(c *entity.Creature) []goal {
	goals := []goal{}
	for _, task := range quest.Tasks(c, func(*def.QuestStep) bool { return true }) {
		goals = append(goals, goal{task.Quest.Name, text.Plain(quest.Goal(c, task)), task.Number, len(task.Quest.Steps)})
	}
	return goals
}

func post[Body any](c *entity.Creature, name string, body Body) {
	encoded, _ := json.Marshal(body) // bodies hold only text, whole numbers, and lists of them
	c.SendPacket(link.Packet{Name: name, Body: encoded})
}
