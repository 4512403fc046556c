package social

import (
	"slices"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/rooms"
)

const largestGroup = 12

// ErrNoGroup is the refusal for one who is in no group.
const ErrNoGroup = entity.Refusal("You are in no group. Start one by naming someone: group <name>.")

// Group lists c's group, leader first. It is empty for one who is in none.
func Group(c *entity.Creature) (members []*entity.Creature) {
	for _, id := range societyState.Of(c.World).Groups[c.ID] {
		if member := c.World.Creature(id); member != nil {
			members = append(members, member)
		}
	}
	return members
}

// Welcomes is entity.Hooks.Welcomes.
func Welcomes(c, other *entity.Creature) bool {
	return Follows(c, other) || slices.Contains(societyState.Of(c.World).Groups[c.ID], other.ID)
}

// Invite asks other into c's group, or accepts their invitation. One who follows c has already agreed.
func Invite(c, other *entity.Creature) error {
	mine := Group(c)
	switch {
	case other == c:
		return entity.Refusal("A group needs someone else in it.")
	case slices.Contains(mine, other):
		return entity.Refuse("%s is in your group already.", other.Name)
	case companyState.Of(c).InvitedBy == other.ID:
		return join(c, other)
	case len(mine) > 0 && mine[0] != c:
		return entity.Refusal("Only your group's leader can invite.")
	case other.Ignores(c):
		return entity.Refuse("%s is not listening to you.", other.Name)
	case len(Group(other)) > 0:
		return entity.Refuse("%s is in another group.", other.Name)
	case Follows(other, c):
		return join(other, c)
	case rooms.Hidden(other, c):
		return entity.Refuse("%s can't see you to join you.", other.Name)
	case companyState.Of(other).InvitedBy == c.ID:
		return entity.Refuse("You have invited %s already.", other.Name)
	}
	companyState.Of(other).InvitedBy = c.ID
	c.Tellf("You invite %s to your group.", other.Name)
	other.Tellf("%s invites you to a group. To accept, type %s.", c.Name, text.Command.Paint("group "+c.Name))
	return nil
}

func join(c, leader *entity.Creature) error {
	members := Group(leader)
	if len(members) == 0 {
		members = append(members, leader)
	}
	switch {
	case len(Group(c)) > 0:
		return entity.Refuse("You are in a group already. %s", text.Try("group leave"))
	case members[0] != leader:
		companyState.Of(c).InvitedBy = 0
		return entity.Refuse("%s has joined another group since inviting you.", leader.Name)
	case len(members) >= largestGroup:
		return entity.Refuse("The group is full: it takes %d.", largestGroup)
	}
	companyState.Of(c).InvitedBy = 0
	c.Tellf("You join %s's group.", leader.Name)
	for _, member := range members {
		member.Tellf("%s joins your group.", nameFor(member, c))
	}
	setGroup(append(members, c))
	return nil
}

func setGroup(members []*entity.Creature) {
	all := societyState.Of(members[0].World)
	if all.Groups == nil {
		all.Groups = map[entity.ID][]entity.ID{}
	}
	var ids []entity.ID
	for _, member := range members {
		ids = append(ids, member.ID)
	}
	for _, id := range ids {
		all.Groups[id] = ids
	}
}

// Leave takes c out of their group.
func Leave(c *entity.Creature) error {
	if len(Group(c)) == 0 {
		return ErrNoGroup
	}
	c.Tell("You leave the group.")
	removeMember(c)
	return nil
}

// MayDismiss says why c cannot put anyone out of a group, if there is a reason.
func MayDismiss(c *entity.Creature) error {
	if slices.Index(Group(c), c) != 0 {
		return entity.Refusal("Only your group's leader can put someone out.")
	}
	return nil
}

// Dismiss has a leader put a member out of their group.
func Dismiss(leader, member *entity.Creature) error {
	if err := MayDismiss(leader); err != nil {
		return err
	}
	if !slices.Contains(Group(leader), member) {
		return entity.Refuse("%s is not in your group.", member.Name)
	}
	member.Tell("You are put out of the group.")
	removeMember(member)
	return nil
}

// removeMember takes c out of their group, if they are in one. The longest-standing member leads those who remain.
func removeMember(c *entity.Creature) {
	groups := societyState.Of(c.World).Groups
	wasLeader := slices.Index(groups[c.ID], c.ID) == 0
	rest := slices.DeleteFunc(Group(c), func(member *entity.Creature) bool { return member == c })
	delete(groups, c.ID)
	for _, member := range rest {
		member.Tellf("%s leaves your group.", nameFor(member, c))
	}
	switch {
	case len(rest) == 1:
		delete(groups, rest[0].ID)
		rest[0].Tell("Your group is no more.")
	case len(rest) > 1:
		setGroup(rest)
		if wasLeader {
			rest[0].Tell("You now lead the group.")
		}
	}
}

// TellGroup speaks to c's group.
func TellGroup(c *entity.Creature, words string) error {
	members := Group(c)
	if len(members) == 0 {
		return ErrNoGroup
	}
	v := newVoice(c, "group", text.Private, "tell the group", words)
	for _, member := range members {
		v.deliver(member, !rooms.Hidden(member, c))
	}
	return nil
}

// React is the answer to an event: one who leaves the game leaves their group.
func React(event entity.Event) {
	if e, ok := event.(entity.Departed); ok {
		removeMember(e.Who)
	}
}
