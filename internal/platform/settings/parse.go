package config

import (
	"errors"
	"fmt"
	"log/slog"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"
	_ "time/tzdata" // Windows and minimal containers have no zone database.
	"unicode"

	"github.com/pabal-dev/pabal/internal/platform/cronexpr"
	"github.com/pabal-dev/pabal/internal/platform/dates"
)

func between(least, most int) parser[int] {
	return func(text string) (int, error) {
		n, err := strconv.Atoi(text)
		if err != nil || n < least || n > most {
			return 0, fmt.Errorf("write a whole number from %d to %d", least, most)
		}
		return n, nil
	}
}

func rate(text string) (float64, error) {
	const slowest = 1.0 / (24 * 60 * 60) // Far enough below this, the gap overflows a time.Duration.
	n, err := strconv.ParseFloat(text, 64)
	if err != nil || math.IsNaN(n) || math.IsInf(n, 0) || (n != 0 && n < slowest) {
		return 0, errors.New("write a number of requests a second, such as 2 or 0.5 (at least one a day), or 0 for no limit")
	}
	return n, nil
}

func boolean(text string) (bool, error) {
	switch strings.ToLower(text) {
	case "true", "t", "yes", "y", "on", "1":
		return true, nil
	case "false", "f", "no", "n", "off", "0":
		return false, nil
	default:
		return false, errors.New("write true or false")
	}
}

func durationOrZero(text string) (time.Duration, error) {
	d, err := dates.ParseDuration(text)
	if err != nil || d < 0 {
		return 0, errors.New("write a length of time with its unit, such as 500ms, 30s, 15m, 1h30m or 7d")
	}
	return d, nil
}

func duration(text string) (time.Duration, error) {
	d, err := durationOrZero(text)
	if err == nil && d < time.Millisecond {
		return 0, errors.New("write at least 1ms")
	}
	return d, err
}

// delays takes the word none, because an empty variable counts as unset.
func delays(text string) ([]time.Duration, error) {
	if text == "" || strings.EqualFold(text, "none") {
		return []time.Duration{}, nil
	}
	return listOf(text, durationOrZero)
}

func listOf[T any](text string, parse parser[T]) ([]T, error) {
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

// optional also takes "", as the zero value.
func optional[T any](parse parser[T]) parser[T] {
	return func(text string) (none T, _ error) {
		if text == "" {
			return none, nil
		}
		return parse(text)
	}
}

func optionalList[T any](parse parser[T]) parser[[]T] {
	return optional(func(text string) ([]T, error) { return listOf(text, parse) })
}

func oneOf(choices ...string) parser[string] {
	return func(text string) (string, error) {
		if text = strings.ToLower(text); slices.Contains(choices, text) {
			return text, nil
		}
		return "", errors.New("write " + alternatives(choices))
	}
}

func alternatives(choices []string) string {
	last := len(choices) - 1
	return strings.Join(choices[:last], ", ") + " or " + choices[last]
}

func logLevel(text string) (slog.Level, error) {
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

// timezone refuses Local, which would differ between processes that share the schedules.
func timezone(text string) (*time.Location, error) {
	zone, err := time.LoadLocation(text)
	if err != nil || text == "" || text == "Local" {
		return nil, errors.New("write an IANA zone name, such as Asia/Seoul or UTC")
	}
	return zone, nil
}

func schedule(text string) (string, error) {
	_, err := cronexpr.Parse(text, time.UTC)
	if cause := errors.Unwrap(err); cause != nil {
		return "", cause // The caller quotes the expression already.
	}
	return text, err
}

func token(text string) (Secret, error) {
	if strings.ContainsFunc(text, unicode.IsControl) {
		return "", errors.New("write it on one line")
	}
	return Secret(text), nil
}

// minSecretLength keeps a secret from being guessed.
const minSecretLength = 16

// signingSecret counts bytes, which are what a signature's strength depends on.
func signingSecret(text string) (Secret, error) { return longSecret(text, len(text)) }

func adminToken(text string) (Secret, error) { return longSecret(text, len([]rune(text))) }

func longSecret(text string, length int) (Secret, error) {
	if text != "" && length < minSecretLength {
		return "", fmt.Errorf("write at least %d random characters, such as `openssl rand -hex 32` prints", minSecretLength)
	}
	return token(text)
}

// verbatim takes text that only its user can judge.
func verbatim[T ~string](text string) (T, error) { return T(text), nil }

// pastedKey drops the quotes that an env file leaves on a value, so that KEY="" means no key.
func pastedKey(text string) (Secret, error) {
	return Secret(strings.TrimFunc(text, func(r rune) bool {
		return unicode.In(r, unicode.White_Space, unicode.Quotation_Mark)
	})), nil
}

// clientKey refuses a secret key, which this setting would hand to every customer.
func clientKey(text string) (Secret, error) {
	key, _ := pastedKey(text)
	if strings.Contains(key.Reveal(), "_sk_") || strings.Contains(key.Reveal(), "_gsk_") {
		return "", errors.New("that is a secret key; write the client key, which has _ck_ or _gck_ in it")
	}
	return key, nil
}
