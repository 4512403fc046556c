package career

import (
	"cragwood/ext"
	"cragwood/internal/base/lists"
	"cragwood/internal/game/entity"
)

// saved is what a feature keeps for a player, which a real one could read by typing.
func saved[T any](p *player, name ext.Saved[T]) T {
	return entity.Peek[T](p.me.Player.Tables(), string(name))
}

func savedRows[T any](p *player, name ext.Table[T]) []T {
	return lists.Map(p.me.Player.Tables().Rows(string(name)), func(r *entity.Row) T {
		return *entity.Decode[T](p.world, string(name), r.Record().Value)
	})
}
