package e2e

import (
	"encoding/json"
	"testing"

	"cragwood/internal/tools/bots"
)

func TestBotsPlayTheStockWorld(t *testing.T) {
	t.Parallel()
	s := start(t, t.TempDir())
	mud(s.dir, "bots", s.telnet, "--play=crowd", "--every=20ms", "--warmup=0s", "--duration=300ms").ends(t, 0, "20, playing crowd", "walking", "p99", "errors    0")
	mud(s.dir, "bots", s.telnet, "--players=2", "--flat-out", "--rush=5", "--warmup=0s").ends(t, 0, "5 more logged in")
	mud(s.dir, "bots", s.telnet, "--play=mix").ends(t, 1, "--write-world")
	mud(s.dir, "bots").ends(t, 2, "a server's address")
}

func TestBotsDoAllThatTheMixPromises(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	mud(dir, "bots", "--write-world=.", "--players=40").ends(t, 0, "51 rooms")
	s := start(t, dir, "--tick=2ms", "--metrics=127.0.0.1:0")
	output, err := command(binary(t), dir, "bots", s.telnet, "--metrics", s.listener("metrics"),
		"--play=mix", "--players=40", "--every=20ms", "--warmup=0s", "--duration=2s", "--json").Output()
	if err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	var report bots.Report
	must(t, json.Unmarshal(output, &report))
	for _, activity := range []bots.Activity{"walking", "fighting", "shooting", "climbing", "trading", "talking"} {
		if report.Activities[activity].Done == 0 {
			t.Errorf("there was no %s:\n%v", activity, report)
		}
	}
	if report.Server.Saving == 0 {
		t.Errorf("nothing was saved:\n%v", report)
	}
}
