package config

import (
	"log/slog"
	"net/netip"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"
	"time"
	"unicode/utf16"

	"cragwood/internal/content"

	"github.com/alecthomas/kong"
)

func folderWith(t *testing.T, content string) string {
	t.Helper()
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, FileName), []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return dir
}

func settingsFrom(t *testing.T, content string) Settings {
	t.Helper()
	s, err := Load(folderWith(t, content))
	if err != nil {
		t.Fatal(err)
	}
	s.Dir = ""
	return s
}

func TestFlagsOutrankVariablesWhichOutrankTheFile(t *testing.T) {
	t.Setenv("MUD_MAX_RATE", "2")
	t.Setenv("MUD_MAX_PER_IP", "2")
	dir := folderWith(t, "max_rate: 3\nmax_per_ip: 3\nbackup_keep: 3\n")
	var s Settings
	parsed, err := kong.Must(&s).Parse([]string{"--dir", dir, "--max-rate", "50"})
	if err != nil {
		t.Fatal(err)
	}
	if err := s.ReadFile(os.DirFS(s.Dir), parsed); err != nil {
		t.Fatal(err)
	}
	if s.MaxRate != 50 || s.MaxPerIP != 2 || s.BackupKeep != 3 || s.Telnet != "127.0.0.1:4000" {
		t.Errorf("got %+v", s)
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	t.Parallel()
	const plain = "name: Café\ntelnet: 4001\nweb: off\nwatch: true\nseed: 0\nmax_rate: 10\nbackup_every: 90m\nlog_level: warn\n" +
		"leave_out: [wood, quarry]\ntrusted_proxies: [192.0.2.7, 10.1.2.3/8]\n"
	want := settingsFrom(t, "")
	want.Name, want.Telnet, want.Web, want.Watch, want.Seed, want.MaxRate = "Café", "127.0.0.1:4001", Off, true, new(uint64), 10
	want.BackupEvery, want.LogLevel, want.LeaveOut = Interval(90*time.Minute), LogLevel(slog.LevelWarn), []Word{"wood", "quarry"}
	want.TrustedProxies = []Range{{netip.MustParsePrefix("192.0.2.7/32")}, {netip.MustParsePrefix("10.0.0.0/8")}}

	wide := []byte{0xff, 0xfe}
	for _, unit := range utf16.Encode([]rune(plain)) {
		wide = append(wide, byte(unit), byte(unit>>8))
	}
	for name, content := range map[string]string{
		"plain":         plain,
		"Notepad":       "\ufeff" + strings.ReplaceAll(plain, "\n", "\r\n"),
		"UTF-16":        string(wide),
		"Windows-1252":  strings.ReplaceAll(plain, "é", "\xe9"),
		"a web page":    strings.ReplaceAll(plain, " ", "\u00a0"),
		"document mark": "---\n" + plain + "---\n",
		"typed loosely": strings.NewReplacer("max_rate: 10", `Max-Rate: "010"`, "web: off", "web: No", "true", "On", "90m", "1h 30m",
			"[wood, quarry]", "wood, quarry").Replace(plain),
	} {
		if got := settingsFrom(t, content); !reflect.DeepEqual(got, want) {
			t.Errorf("%s:\ngot  %+v\nwant %+v", name, got, want)
		}
	}
}

func TestMSSPIsAMappingOrAList(t *testing.T) {
	t.Parallel()
	want := map[string]string{"port": "23", "location": "York, England"}
	for _, content := range []string{"mssp:\n  port: 23\n  location: York, England\n", `mssp: [port=23, 'location = York\, England']`} {
		if got := settingsFrom(t, content).MSSPVariables(); !reflect.DeepEqual(got, want) {
			t.Errorf("%q: got %q", content, got)
		}
	}
}

func TestProblemsNameTheirPlace(t *testing.T) {
	t.Parallel()
	for content, want := range map[string]string{
		"web: off\ntelent: 4000":   `mud.yaml:2:1: unknown key "telent"; did you mean "telnet"?`,
		"x: 1\ny: 2":               `mud.yaml:2:1: unknown key "y"`,
		"max_rate: 1\nmax-rate: 2": "mud.yaml:2:1: max_rate is already set on line 1",
		"max_rate: -1":             `mud.yaml:1:11: max_rate: "-1" is not a count`,
		"tick: 100":                `mud.yaml:1:7: tick: "100" is not a length of time`,
		"tick: 0s":                 "is not a length of time",
		"telnet: localhost":        `"localhost" is not an address`,
		"telnet: :70000":           "up to 65535",
		"telnet: [a, b]":           "mud.yaml:1:9: telnet takes a plain value",
		"trusted_proxies: [a]":     `mud.yaml:1:19: trusted_proxies: "a" is not an address or a range`,
		"web_url: mud.test":        `"mud.test" is not the address of a site`,
		"mssp: [genre]":            `"genre" is not a variable`,
		"watch: perhaps":           `mud.yaml:1:8: watch: "perhaps" is neither true nor false`,
		"log_level: info.":         `mud.yaml:1:12: log_level: "info." is not a level of log: use debug, info, warn or error`,
		"seed: -1":                 `seed: "-1" is not a whole number`,
		"dir: elsewhere":           "use --dir",
		"web:off":                  "a space after the colon",
		"web: off\n  tls: off":     "mud.yaml:2:6:",
		"name: a\x01b":             "save the file as UTF-8",
	} {
		if _, err := Load(folderWith(t, content)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", content, err, want)
		}
	}
}

func TestTheTemplateShowsTheDefaults(t *testing.T) {
	t.Parallel()
	template := string(Template())
	commented := regexp.MustCompile(`(?m)^#(\w+:)`)
	if got, want := len(commented.FindAllString(template, -1)), reflect.TypeFor[Settings]().NumField()-2; got != want {
		t.Errorf("the template has %d settings, want %d", got, want)
	}
	for _, content := range []string{template, commented.ReplaceAllString(template, "$1")} {
		if got, want := settingsFrom(t, content), settingsFrom(t, ""); !reflect.DeepEqual(got, want) {
			t.Errorf("got  %+v\nwant %+v", got, want)
		}
	}
}

func TestSettingsThatAreNotReadAreWarnedOf(t *testing.T) {
	t.Parallel()
	dir := folderWith(t, "name: Realm #1\nmax_rate: 9 #slow\ntls_key: a.pem # the key\n")
	if err := os.WriteFile(filepath.Join(dir, "mud.yml"), nil, 0o600); err != nil {
		t.Fatal(err)
	}
	s, err := Load(dir)
	got := s.Source(content.Source{}).Warnings.String()
	if err != nil || strings.Count(got, "warning:") != 2 || !strings.Contains(got, `mud.yaml:1:7: warning: "#1" is read as a comment`) ||
		!strings.Contains(got, "mud.yml:1:1: warning: this file is passed over") {
		t.Errorf("got %v and\n%s", err, got)
	}
}
