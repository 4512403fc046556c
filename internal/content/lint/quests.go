package lint

func (c *checker) quests(e *explorer) {
	for _, quest := range c.world.Quests {
		switch step := e.progress[quest.ID]; {
		case step == 0 && e.offered[quest.ID]:
			c.problems.Warnf(c.places.OfKey(quest, "needs"), "the quest %s cannot be started: nobody can have what it needs", quest.ID)
		case step == 0:
			c.warn(quest, `the quest %s cannot be started, and so cannot be finished: no trigger or topic that can run has "start" for it`, quest.ID)
		case !e.finished(quest):
			c.warn(&quest.Steps[step-1], "the quest %s cannot be finished: at step %d, %s", quest.ID, step, e.obstacle(quest.Steps[step-1]))
		}
	}
}
