package content_test

import (
	"fmt"
	"testing"

	"cragwood"
	"cragwood/internal/content"
	"cragwood/internal/content/contenttest"
	"cragwood/internal/content/lint"
)

func BenchmarkLoadStock(b *testing.B) {
	for b.Loop() {
		if _, problems := content.Load(content.Source{Stock: cragwood.Stock(), Vocabulary: contenttest.Vocabulary()}); len(problems) > 0 {
			b.Fatal(problems)
		}
	}
}

// BenchmarkCheck loads a world and proves it playable, as mud check does.
func BenchmarkCheck(b *testing.B) {
	for _, size := range [][2]int{{20, 65}, {200, 65}, {2000, 65}, {1, 13_000}} {
		b.Run(fmt.Sprintf("rooms=%d/files=%d", size[0]*size[1], size[0]), func(b *testing.B) {
			source := contenttest.Source(b, contenttest.BigWorld(size[0], size[1]))
			for b.Loop() {
				if _, problems := lint.Load(source); len(problems) > 0 {
					b.Fatalf("%.1000s", problems)
				}
			}
		})
	}
}
