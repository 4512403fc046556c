package ext

import (
	"cragwood/internal/game/entity"
	"cragwood/internal/game/plugin"
)

// Describe makes the hook that adds lines to what a player sees of a room that has the key, after its exits. It must change nothing.
func (k RoomKey[T]) Describe(lines func(viewer Player, value T) []string) Hook {
	return hook(func(set *plugin.Set) error {
		set.Hooks = append(set.Hooks, func(_ *entity.World, event entity.Event) {
			if e, ok := event.(entity.Looking); ok {
				if value, given := k.Of(Room{e.Who.Room}); given {
					*e.Notes = append(*e.Notes, lines(Player{e.Who}, value)...)
				}
			}
		})
		return nil
	})
}
