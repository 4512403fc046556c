package config

import (
	"fmt"
	"log/slog"
	"net"
	"net/netip"
	"net/url"
	"strconv"
	"strings"
	"time"
)

// Address is a host and port to listen on, or Off.
type Address string

// Off is the Address of a listener that is not wanted.
const Off Address = ""

// UnmarshalText reads "HOST:PORT" or "off". A port alone is on loopback, so that nobody goes public by accident.
func (a *Address) UnmarshalText(b []byte) error {
	s := strings.TrimSpace(string(b))
	if meansOff(s) {
		*a = Off
		return nil
	}
	host, port, err := net.SplitHostPort(s)
	if err != nil {
		host, port = "127.0.0.1", s
	}
	if _, err := strconv.ParseUint(port, 10, 16); err != nil {
		return fmt.Errorf("%q is not an address: write HOST:PORT, such as 127.0.0.1:4000, with a port up to 65535, or off", s)
	}
	*a = Address(net.JoinHostPort(host, port))
	return nil
}

func meansOff(s string) bool {
	return strings.EqualFold(s, "off") || strings.EqualFold(s, "no") || strings.EqualFold(s, "false")
}

// Count is a whole number that is not negative.
type Count int

// UnmarshalText reads decimal digits.
func (c *Count) UnmarshalText(b []byte) error {
	n, err := strconv.ParseUint(strings.TrimSpace(string(b)), 10, 31)
	if err != nil {
		return fmt.Errorf("%q is not a count: write a whole number, 0 or more, in digits alone", b)
	}
	*c = Count(n)
	return nil
}

// Period is a length of time above zero.
type Period time.Duration

const shortestPeriod = 100 * time.Microsecond

// UnmarshalText reads a length such as "100ms" or "1h 30m".
func (p *Period) UnmarshalText(b []byte) error {
	d, err := time.ParseDuration(strings.ToLower(strings.ReplaceAll(string(b), " ", "")))
	if err != nil || d < shortestPeriod {
		return fmt.Errorf("%q is not a length of time of %v or more: write it with a unit, such as 100ms, 30m or 24h", b, shortestPeriod)
	}
	*p = Period(d)
	return nil
}

// Interval is how often something happens. Zero is never.
type Interval time.Duration

// UnmarshalText reads a Period, or "off".
func (i *Interval) UnmarshalText(b []byte) error {
	if s := strings.TrimSpace(string(b)); s == "0" || meansOff(s) {
		*i = 0
		return nil
	}
	return (*Period)(i).UnmarshalText(b)
}

// Range is a range of network addresses.
type Range struct{ netip.Prefix }

// UnmarshalText reads a range in CIDR form, or one address.
func (r *Range) UnmarshalText(b []byte) error {
	s := strings.TrimSpace(string(b))
	if addr, err := netip.ParseAddr(s); err == nil {
		addr = addr.Unmap()
		r.Prefix = netip.PrefixFrom(addr, addr.BitLen())
		return nil
	}
	prefix, err := netip.ParsePrefix(s)
	if err != nil {
		return fmt.Errorf("%q is not an address or a range: write one such as 192.0.2.7 or 10.0.0.0/8", s)
	}
	r.Prefix = prefix.Masked()
	return nil
}

// Site is the address of a web page. Its URL is nil if none was given.
type Site struct{ URL *url.URL }

// UnmarshalText reads a URL of http or https.
func (s *Site) UnmarshalText(b []byte) error {
	given := strings.TrimSpace(string(b))
	if given == "" {
		*s = Site{}
		return nil
	}
	parsed, err := url.Parse(given)
	if err != nil || parsed.Host == "" || parsed.Scheme != "http" && parsed.Scheme != "https" || parsed.RawQuery != "" || parsed.Fragment != "" {
		return fmt.Errorf("%q is not the address of a site: write one such as https://mud.example.org/", given)
	}
	s.URL = parsed
	return nil
}

func (s Site) String() string {
	if s.URL == nil {
		return ""
	}
	return s.URL.String()
}

// Variable is a name with a value.
type Variable struct{ Name, Value string }

// UnmarshalText reads "name=value".
func (v *Variable) UnmarshalText(b []byte) error {
	name, value, found := strings.Cut(string(b), "=")
	v.Name, v.Value = strings.TrimSpace(name), strings.TrimSpace(value)
	if !found || v.Name == "" {
		return fmt.Errorf("%q is not a variable: write a name and its value, such as contact=ann@example.org", b)
	}
	return nil
}

// LogLevel is the least that is logged.
type LogLevel slog.Level

// UnmarshalText reads a level's name.
func (l *LogLevel) UnmarshalText(b []byte) error {
	if (*slog.Level)(l).UnmarshalText(b) != nil {
		return fmt.Errorf("%q is not a level of log: use debug, info, warn or error", b)
	}
	return nil
}

// LogFormat is how lines of the log are written.
type LogFormat string

const (
	textLog LogFormat = "text"
	jsonLog LogFormat = "json"
)

// UnmarshalText reads "text" or "json".
func (f *LogFormat) UnmarshalText(b []byte) error {
	*f = LogFormat(strings.ToLower(string(b)))
	if *f != textLog && *f != jsonLog {
		return fmt.Errorf("%q is not a form of log: use text or json", b)
	}
	return nil
}

// Word is one id in a list.
type Word string

// UnmarshalText drops the space that people put after a comma.
func (w *Word) UnmarshalText(b []byte) error {
	*w = Word(strings.TrimSpace(string(b)))
	return nil
}
