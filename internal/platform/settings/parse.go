package settings

import (
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/netip"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	_ "time/tzdata" // Windows and minimal containers have no zone database.
	"unicode"

	"github.com/pabal-dev/pabal/internal/platform/cronexpr"
	"github.com/pabal-dev/pabal/internal/platform/dates"
)

// Between reads a whole number in a range.
func Between(least, most int) Parser[int] {
	return func(text string) (int, error) {
		n, err := strconv.Atoi(text)
		if err != nil || n < least || n > most {
			return 0, fmt.Errorf("write a whole number from %d to %d", least, most)
		}
		return n, nil
	}
}

// Bool reads true or false, in any usual spelling.
func Bool(text string) (bool, error) {
	switch strings.ToLower(text) {
	case "true", "t", "yes", "y", "on", "1":
		return true, nil
	case "false", "f", "no", "n", "off", "0":
		return false, nil
	default:
		return false, errors.New("write true or false")
	}
}

// DurationOrZero reads a length of time, which may be 0.
func DurationOrZero(text string) (time.Duration, error) {
	d, err := dates.ParseDuration(text)
	if err != nil || d < 0 {
		return 0, errors.New("write a length of time with its unit, such as 500ms, 30s, 15m, 1h30m or 7d")
	}
	return d, nil
}

// Duration reads a length of time of at least 1ms.
func Duration(text string) (time.Duration, error) {
	d, err := DurationOrZero(text)
	if err == nil && d < time.Millisecond {
		return 0, errors.New("write at least 1ms")
	}
	return d, err
}

// Delays reads a list of waits. It takes the word none for no waits, because an empty variable counts as unset.
func Delays(text string) ([]time.Duration, error) {
	if text == "" || strings.EqualFold(text, "none") {
		return []time.Duration{}, nil
	}
	return ListOf(text, DurationOrZero)
}

// ListOf reads a comma-separated list.
func ListOf[T any](text string, parse Parser[T]) ([]T, error) {
	var list []T
	for part := range strings.SplitSeq(text, ",") {
		item, err := parse(strings.TrimSpace(part))
		if err != nil {
			return nil, fmt.Errorf("for each item of the comma-separated list, %w", err)
		}
		list = append(list, item)
	}
	return list, nil
}

// Optional also takes "", as the zero value.
func Optional[T any](parse Parser[T]) Parser[T] {
	return func(text string) (none T, _ error) {
		if text == "" {
			return none, nil
		}
		return parse(text)
	}
}

// OptionalList reads a comma-separated list, which may be empty.
func OptionalList[T any](parse Parser[T]) Parser[[]T] {
	return Optional(func(text string) ([]T, error) { return ListOf(text, parse) })
}

// OneOf reads one of the choices, in any case.
func OneOf(choices ...string) Parser[string] {
	return func(text string) (string, error) {
		if text = strings.ToLower(text); slices.Contains(choices, text) {
			return text, nil
		}
		return "", errors.New("write " + Alternatives(choices))
	}
}

// Alternatives joins choices as "a, b or c".
func Alternatives(choices []string) string {
	last := len(choices) - 1
	return strings.Join(choices[:last], ", ") + " or " + choices[last]
}

// LogLevel reads debug, info, warn or error.
func LogLevel(text string) (slog.Level, error) {
	switch strings.ToLower(text) {
	case "debug":
		return slog.LevelDebug, nil
	case "info":
		return slog.LevelInfo, nil
	case "warn", "warning":
		return slog.LevelWarn, nil
	case "error":
		return slog.LevelError, nil
	default:
		return 0, errors.New("write debug, info, warn or error")
	}
}

// Timezone reads an IANA zone. It refuses Local, which could differ between processes that share the schedules.
func Timezone(text string) (*time.Location, error) {
	zone, err := time.LoadLocation(text)
	if err != nil || text == "" || text == "Local" {
		return nil, errors.New("write an IANA zone name, such as Asia/Seoul or UTC")
	}
	return zone, nil
}

// Schedule reads a cron expression.
func Schedule(text string) (string, error) {
	_, err := cronexpr.Parse(text, time.UTC)
	if cause := errors.Unwrap(err); cause != nil {
		return "", cause // The caller quotes the expression already.
	}
	return text, err
}

// SecretLine reads a secret exactly as it is written, on one line.
func SecretLine(text string) (Secret, error) {
	if strings.ContainsFunc(text, unicode.IsControl) {
		return "", errors.New("write it on one line")
	}
	return Secret(text), nil
}

// Verbatim takes any text, for a value that only its consumer can check.
func Verbatim[T ~string](text string) (T, error) { return T(text), nil }

// PastedKey drops the quotes that an env file leaves on a value, so that KEY="" means no key.
func PastedKey(text string) (Secret, error) {
	return Secret(strings.TrimFunc(text, func(r rune) bool {
		return unicode.In(r, unicode.White_Space, unicode.Quotation_Mark)
	})), nil
}

// ListenAddress reads HOST:PORT, where the host may be empty.
func ListenAddress(text string) (string, error) {
	host, port, err := net.SplitHostPort(text)
	if err != nil || !isPort(port) || strings.ContainsAny(host, "/@ ") {
		return "", errors.New("write HOST:PORT, such as 127.0.0.1:8080, or :8080 for every interface")
	}
	return text, nil
}

func isPort(text string) bool {
	_, err := strconv.ParseUint(text, 10, 16)
	return err == nil
}

// BrokerAddress reads HOST:PORT.
func BrokerAddress(text string) (string, error) {
	if host, _, _ := net.SplitHostPort(text); host != "" {
		if _, err := ListenAddress(text); err == nil {
			return text, nil
		}
	}
	return "", errors.New("write HOST:PORT with no scheme, such as kafka-1:9092")
}

// Network reads an IP address or a CIDR range.
func Network(text string) (netip.Prefix, error) {
	if address, err := netip.ParseAddr(text); err == nil {
		return netip.PrefixFrom(address.Unmap(), address.Unmap().BitLen()), nil
	}
	prefix, err := netip.ParsePrefix(text)
	if err != nil {
		return prefix, errors.New("write an address or a range, such as 10.0.0.5 or 10.0.0.0/8")
	}
	return prefix, nil
}

// HTTPURL reads a URL, and drops a final slash. It refuses credentials, since only a Secret is kept out of logs.
func HTTPURL(text string) (string, error) {
	u, err := url.Parse(text)
	switch {
	case err != nil, u.Scheme != "http" && u.Scheme != "https", u.Hostname() == "", u.Port() != "" && !isPort(u.Port()):
		return "", errors.New("write a URL such as https://HOST or http://HOST:PORT/PATH")
	case u.User != nil, strings.ContainsAny(text, "?#"):
		return "", errors.New("write the URL without a user, password, query or fragment")
	}
	return strings.TrimRight(text, "/"), nil
}

// Line reads one line of text, which is safe in a header.
func Line(text string) (string, error) {
	if text == "" || strings.ContainsFunc(text, unicode.IsControl) {
		return "", errors.New("write one line of text")
	}
	return text, nil
}

var kafkaTopic = regexp.MustCompile(`^[a-zA-Z0-9._-]{1,249}$`)

// TopicName holds a topic to Kafka's rules even where no broker is set, since one may be set later.
func TopicName(text string) (string, error) {
	if !kafkaTopic.MatchString(text) || text == "." || text == ".." {
		return "", errors.New("write a Kafka topic name: " +
			"up to 249 of a-z, A-Z, 0-9, '.', '_' and '-', such as article-events")
	}
	return text, nil
}

// SecretURL reads an address that is itself a credential. It may be empty.
func SecretURL(text string) (Secret, error) {
	address, _ := PastedKey(text)
	u, err := url.Parse(address.Reveal())
	if address != "" && (err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Hostname() == "") {
		return "", errors.New("write the whole URL, such as https://HOST/PATH")
	}
	return address, nil
}
