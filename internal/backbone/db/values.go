package db

import (
	"database/sql"
	"database/sql/driver"
	"encoding/json"
	"fmt"
	"time"
)

// Column is a value that can be both an argument and a target of a scan.
type Column interface {
	driver.Valuer
	sql.Scanner
}

// JSON stores *value as JSON text in a {{text}} column.
func JSON[T any](value *T) Column { return jsonColumn[T]{value} }

type jsonColumn[T any] struct{ value *T }

func (c jsonColumn[T]) Value() (driver.Value, error) {
	encoded, err := json.Marshal(c.value)
	return string(encoded), err
}

func (c jsonColumn[T]) Scan(source any) error {
	var stored sql.Null[[]byte]
	if err := stored.Scan(source); err != nil || !stored.Valid {
		return err
	}
	return json.Unmarshal(stored.V, c.value)
}

// NullIfZero returns value as an argument, with NULL in place of its zero value.
func NullIfZero[T comparable](value T) *T {
	var zero T
	if value == zero {
		return nil
	}
	return &value
}

// scanTargets lets times be scanned alike from a server's timestamps and SQLite's integers.
func scanTargets(targets []any) []any {
	for i, target := range targets {
		switch target := target.(type) {
		case *time.Time:
			targets[i] = timeScanner(func(t time.Time) { *target = t })
		case **time.Time:
			targets[i] = timeScanner(func(t time.Time) { *target = &t })
		}
	}
	return targets
}

type timeScanner func(time.Time)

func (set timeScanner) Scan(source any) error {
	switch source := source.(type) {
	case nil:
	case int64:
		set(time.UnixMicro(source).UTC())
	case time.Time:
		set(source.UTC())
	default:
		return fmt.Errorf("a %T is not a time", source)
	}
	return nil
}
