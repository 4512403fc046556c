package oak_test

import (
	"os"
	"strings"
	"testing"

	"cragwood/internal/content/contenttest"
	"cragwood/internal/content/lint"
)

func TestASecondGoalIsReported(t *testing.T) {
	t.Parallel()
	post, err := os.ReadFile("testdata/areas/post.yaml")
	if err != nil {
		t.Fatal(err)
	}
	second := strings.NewReplacer("area: post", "area: quay", `south: "haven`, `west: "haven`).Replace(string(post))
	_, problems := lint.Load(contenttest.Source(t, map[string]string{"areas/post.yaml": string(post), "areas/quay.yaml": second, "rules/on.yaml": "oak: {}"}))
	const want = "areas/quay.yaml:11:7: warning: this goal is not used: a game has one, and that of post comes first"
	if got := problems.String(); !strings.Contains(got, want) || strings.Count(got, "is not used") != 1 {
		t.Errorf("got\n%s\nwant once %q", got, want)
	}
}
