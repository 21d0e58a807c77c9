package db

import (
	"database/sql/driver"
	"math/bits"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// List is the argument of "IN (?)". An empty one matches nothing. Keep it to a few thousand.
type List[T any] []T

// expander is an argument whose placeholder stands for a piece of SQL, with values of its own.
type expander interface {
	expand(dialect Dialect) (sql string, values []any)
}

func (l List[T]) expand(Dialect) (string, []any) {
	if len(l) == 0 {
		return "?", []any{nil}
	}
	padded := padToPowerOfTwo(l)
	values := make([]any, len(padded))
	for i, value := range padded {
		values[i] = value
	}
	return placeholders(len(values)), values
}

// padToPowerOfTwo repeats the last value, which keeps the number of prepared statements small.
func padToPowerOfTwo[T any](values []T) []T {
	missing := 1<<bits.Len(uint(len(values)-1)) - len(values)
	return append(slices.Clip(values), slices.Repeat(values[len(values)-1:], missing)...)
}

// bind turns a query and its arguments into what this database's driver takes.
func (d *DB) bind(query string, args []any) (string, []any, error) {
	query, args = d.expand(query, args)
	values, err := d.bindValues(args)
	return d.translate(query), values, err
}

func (d *DB) bindValues(args []any) ([]any, error) {
	values := make([]any, len(args))
	for i, arg := range args {
		value, err := convert(arg)
		if err != nil {
			return nil, err
		}
		if t, ok := value.(time.Time); ok {
			value = d.timeValue(t)
		}
		values[i] = value
	}
	return values, nil
}

// convert handles the commonest types itself, to avoid the reflection in database/sql.
func convert(arg any) (driver.Value, error) {
	switch arg := arg.(type) {
	case int:
		return int64(arg), nil
	case *string:
		return valueOrNull(arg), nil
	case *int64:
		return valueOrNull(arg), nil
	case *time.Time:
		return valueOrNull(arg), nil
	}
	return driver.DefaultParameterConverter.ConvertValue(arg)
}

func valueOrNull[T string | int64 | time.Time](pointer *T) driver.Value {
	if pointer == nil {
		return nil
	}
	return *pointer
}

func (d *DB) timeValue(t time.Time) driver.Value {
	if d.dialect == SQLite {
		return t.UnixMicro()
	}
	// MySQL refuses a year outside 1 to 9999, and the 0000-00-00 that its driver sends for the zero time.
	if d.dialect == MySQL && !t.After(time.Time{}) {
		return "0001-01-01 00:00:00"
	}
	if d.dialect == MySQL && t.UTC().Year() > 9999 {
		return "9999-12-31 23:59:59"
	}
	return t.UTC().Truncate(time.Microsecond)
}

func (d *DB) expand(query string, args []any) (string, []any) {
	for i := len(args) - 1; i >= 0; i-- {
		arg, ok := args[i].(expander)
		if !ok {
			continue
		}
		sql, values := arg.expand(d.dialect)
		parts := strings.SplitN(query, "?", i+2)
		query = strings.Join(parts[:i+1], "?") + sql + parts[i+1]
		args = append(append(args[:i:i], values...), args[i+1:]...)
	}
	return query, args
}

func placeholders(count int) string { return strings.Repeat("?,", count-1) + "?" }

func (d *DB) translate(query string) string {
	if d.dialect == MySQL {
		return query
	}
	if known, ok := d.translated.Load(query); ok {
		return known.(string)
	}
	var translated string
	if d.dialect == SQLite {
		translated = forSQLite(query)
	} else {
		translated = numberPlaceholders(query)
	}
	d.translated.Store(query, translated)
	return translated
}

// Each pattern also matches string literals, so that nothing inside one is rewritten.
var (
	sqliteDiffers = regexp.MustCompile(`'[^']*'|\bLIMIT \?|\bFOR (UPDATE|SHARE)( OF \w+(, \w+)*)?( SKIP LOCKED| NOWAIT)?\b`)
	placeholder   = regexp.MustCompile(`'[^']*'|\?`)
)

// forSQLite removes the locking clauses and keeps whatever follows them.
func forSQLite(query string) string {
	return sqliteDiffers.ReplaceAllStringFunc(query, func(found string) string {
		switch {
		case strings.HasPrefix(found, "FOR "):
			return ""
		case found == "LIMIT ?":
			return "LIMIT 0+?" // a bare parameter there makes SQLite plan the statement anew at every call
		}
		return found
	})
}

func numberPlaceholders(query string) string {
	count := 0
	return placeholder.ReplaceAllStringFunc(query, func(found string) string {
		if found != "?" {
			return found
		}
		count++
		return "$" + strconv.Itoa(count)
	})
}
