// Package config holds the server's settings. Each can come from a flag, a
// MUD_* variable or mud.yaml, and the first of those that gives it wins.
package config

import (
	"io"
	"log/slog"
	"path/filepath"

	"cragwood/internal/content"
)

// Folder is the flag that names a game's folder, for every subcommand that needs one.
type Folder struct {
	Dir string `env:"MUD_DIR" default:"." placeholder:"DIR" help:"The folder that holds areas/, rules/, mud.yaml and data/ (default: the current one)."`
}

// Database is the path of the folder's database.
func (f Folder) Database() string { return filepath.Join(f.Dir, "data", "mud.db") }

// Settings say how to run a game. Their tags define the flags, the keys of
// mud.yaml and its template, so a new setting is one more field here.
type Settings struct {
	Folder

	Name     string `env:"MUD_NAME" default:"Cragwood" help:"The game's name, as players and listing sites are told it."`
	Bare     bool   `env:"MUD_BARE" help:"Do without the stock game: its areas, classes, abilities, effects, help and wording."`
	LeaveOut []Word `env:"MUD_LEAVE_OUT" placeholder:"AREA" help:"Built-in areas to leave out, by id."`
	Watch    bool   `env:"MUD_WATCH" help:"Reload the areas and rules whenever their files change."`

	Telnet  Address `env:"MUD_TELNET" default:"127.0.0.1:4000" help:"Where to listen for telnet. 0.0.0.0:4000 lets the world in, and port 0 picks a free one."`
	Web     Address `env:"MUD_WEB" default:"127.0.0.1:4080" help:"Where to serve the browser client, or off."`
	TLS     Address `env:"MUD_TLS" default:"off" help:"Where to listen for telnet over TLS, or off."`
	SSH     Address `env:"MUD_SSH" default:"off" help:"Where to listen for SSH, or off."`
	Metrics Address `env:"MUD_METRICS" default:"off" help:"Where to serve /metrics and /healthz, or off. Keep it private."`
	TLSCert string  `env:"MUD_TLS_CERT" placeholder:"FILE" help:"The certificate chain for TLS, in PEM form."`
	TLSKey  string  `env:"MUD_TLS_KEY" placeholder:"FILE" help:"That certificate's private key."`

	TrustedProxies []Range  `env:"MUD_TRUSTED_PROXIES" placeholder:"RANGE" help:"Addresses or ranges of proxies that are believed about a player's address, on every port."`
	WebProxies     []Range  `env:"MUD_WEB_PROXIES" placeholder:"RANGE" help:"Proxies whose X-Forwarded-For is believed on the web port."`
	TelnetProxies  []Range  `env:"MUD_TELNET_PROXIES" placeholder:"RANGE" help:"Proxies that send a PROXY header to the telnet port."`
	TLSProxies     []Range  `env:"MUD_TLS_PROXIES" placeholder:"RANGE" help:"Proxies that send a PROXY header to the TLS port."`
	SSHProxies     []Range  `env:"MUD_SSH_PROXIES" placeholder:"RANGE" help:"Proxies that send a PROXY header to the SSH port."`
	KeepAlive      Interval `env:"MUD_KEEP_ALIVE" default:"30s" help:"The longest that a link is sent nothing, or off. Keep it under your proxy's timeout."`

	Hostname        string     `env:"MUD_HOSTNAME" placeholder:"NAME" help:"The name that players connect to, for listing sites and Mudlet."`
	WebURL          Site       `env:"MUD_WEB_URL" placeholder:"URL" help:"Where players find the browser client, and Mudlet its package: https://mud.example.org/."`
	MSSP            []Variable `env:"MUD_MSSP" placeholder:"NAME=VALUE" help:"What listing sites are told, by MSSP variable: contact=ann@example.org."`
	NoMudletPackage bool       `env:"MUD_NO_MUDLET_PACKAGE" help:"Do not offer Mudlet the package of gauges, keys, chat and map."`

	MaxPerIP Count `env:"MUD_MAX_PER_IP" default:"32" help:"Connections from one address. 0 lifts the limit, and the one on new characters."`
	MaxRate  Count `env:"MUD_MAX_RATE" default:"50" help:"Commands a second from one player. 0 lifts the limit."`

	BackupEvery       Interval `env:"MUD_BACKUP_EVERY" default:"6h" help:"How often to back up into data/backups, or off."`
	BackupKeep        Count    `env:"MUD_BACKUP_KEEP" default:"28" help:"How many of those backups to keep, and how many made by the backup verb. 0 keeps them all."`
	BackupKeepDaily   Count    `env:"MUD_BACKUP_KEEP_DAILY" default:"7" help:"For how many days the day's first backup is among those kept."`
	BackupKeepWeekly  Count    `env:"MUD_BACKUP_KEEP_WEEKLY" default:"8" help:"For how many weeks the week's first backup is among those kept."`
	BackupHook        string   `env:"MUD_BACKUP_HOOK" placeholder:"COMMAND" help:"A shell command that copies each backup off the machine. The file's path is in the variable BACKUP_FILE."`
	BackupHookTimeout Period   `env:"MUD_BACKUP_HOOK_TIMEOUT" default:"10m" help:"How long that command may run."`

	LogLevel  LogLevel  `env:"MUD_LOG_LEVEL" default:"info" help:"The least that is logged: debug, info, warn or error."`
	LogFormat LogFormat `env:"MUD_LOG_FORMAT" default:"text" help:"The form of the log: text or json."`

	Tick     Period  `env:"MUD_TICK" default:"100ms" help:"Real time for each tick. A smaller one speeds up the whole game."`
	Seed     *uint64 `env:"MUD_SEED" placeholder:"N" help:"The seed of the dice. Without one, each start picks its own."`
	FastHash bool    `env:"MUD_FAST_HASH" help:"Hash passwords cheaply and unsafely. It is for load tests only."`

	// warnings are about mud.yaml. They go out with those about the world.
	warnings content.Problems
}

// Logger returns the log that the settings ask for.
func (s Settings) Logger(w io.Writer) *slog.Logger {
	options := &slog.HandlerOptions{Level: slog.Level(s.LogLevel)}
	if s.LogFormat == jsonLog {
		return slog.New(slog.NewJSONHandler(w, options))
	}
	return slog.New(slog.NewTextHandler(w, options))
}

// MSSPVariables is MSSP by name.
func (s Settings) MSSPVariables() map[string]string {
	variables := map[string]string{}
	for _, v := range s.MSSP {
		variables[v.Name] = v.Value
	}
	return variables
}

// Path finds a file that a setting names. A relative name starts from the game's folder.
func (s Settings) Path(name string) string {
	if name == "" || filepath.IsAbs(name) {
		return name
	}
	return filepath.Join(s.Dir, name)
}
