package circle

import (
	"flag"
	"os"
	"path/filepath"
	"testing"
)

var update = flag.Bool("update", false, "rewrite the expected files")

func quiet(int, int, string) {}

func TestSampleWorld(t *testing.T) {
	t.Parallel()
	w, err := Read(os.DirFS("testdata"), quiet)
	if err != nil || len(w.Broken) > 0 {
		t.Fatal(err, w.Broken)
	}
	result, err := w.Convert(Options{}, quiet)
	if err != nil {
		t.Fatal(err)
	}
	got := map[string]string{"report.txt": w.Report.Summary(true)}
	for _, f := range result.Files {
		got[string(f.Area)+".yaml"] = string(f.YAML)
	}
	for name, content := range got {
		file := filepath.Join("testdata", "want", name)
		if *update {
			if err := os.WriteFile(file, []byte(content), 0o644); err != nil {
				t.Fatal(err)
			}
		}
		if want, err := os.ReadFile(file); err != nil || string(want) != content {
			t.Errorf("%s differs (%v); run with -update and read the change. Got:\n%s", file, err, content)
		}
	}
}
