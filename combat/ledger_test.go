package combat

import (
	"testing"

	"pgregory.net/rapid"

	"cragwood/internal/game/entity"
)

func TestSharesAreProportionalToTheLastCoin(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		coin := rapid.IntRange(0, 1_000_000_000).Draw(t, "coin")
		var credits []entity.Credit
		for _, damage := range rapid.SliceOfN(rapid.IntRange(1, 1_000_000), 1, 20).Draw(t, "damage") {
			credits = append(credits, entity.Credit{Damage: damage})
		}
		paid := 0
		for i, share := range shares(coin, credits) {
			if least := coin * credits[i].Damage / totalDamage(credits); share != least && share != least+1 {
				t.Fatalf("share %d is %d, want %d or one more", i, share, least)
			}
			paid += share
		}
		if paid != coin {
			t.Fatalf("paid %d of %d", paid, coin)
		}
	})
}
