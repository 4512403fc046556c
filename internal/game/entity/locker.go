package entity

import "cragwood/internal/base/text"

// lockerOverflow is how far what a character wins or is given may take their locker past the size in the rules.
const lockerOverflow = 1000

// LockerRoom is how many more items can be sent to a character's locker.
func (c *Creature) LockerRoom() int {
	return c.World.Rules.World.Locker + lockerOverflow - len(c.Player.Locker)
}

// SendToLocker puts what a character is owed in their locker, and tells them the news. A locker that is past its size
// brings a warning. If there is no room at all the item is destroyed, and they are told that, even if they are away.
func (c *Creature) SendToLocker(it *Item, news string) {
	if c.LockerRoom() <= 0 {
		it.noteOwner(c) // so that the staff find it among what they have lost
		it.Destroy("no room in " + c.Name + "'s locker")
		c.Notify(it.Name() + " was lost, because your locker was full. Make room, and ask the staff for it.")
		return
	}
	it.MoveTo(LockerOf(c))
	c.Tell(news)
	if len(c.Player.Locker) > c.World.Rules.World.Locker {
		c.Tell(text.Warning.Paint("Your locker is overfull. It can take " + text.Count(c.LockerRoom(), "more item") + ", and any after that will be lost."))
	}
}

// Notify tells a character news that they must not miss. With no link to read it on, it is kept for them.
func (c *Creature) Notify(news string) {
	if c.Connected() {
		c.Tell(text.Capitalise(news))
	} else {
		c.World.Raise(Missed{Who: c, News: news})
	}
}
