package db

import (
	"errors"
	"fmt"
	"strings"
	"time"
	"unicode/utf8"
)

// converter turns a value of SQLite, other than NULL, into an argument for a server's column.
// SQLite lets any column hold anything, so it may refuse. Its error never shows the value.
type converter func(stored any) (any, error)

// converterTo returns nil for a type that it does not know.
func (d Dialect) converterTo(dataType string) converter {
	switch dataType {
	case "bigint", "integer", "int", "smallint", "tinyint": // the last is MySQL's boolean
		return toNumber[int64]
	case "double precision", "double":
		return toNumber[float64]
	case "boolean":
		return toBoolean
	case "timestamp with time zone", "datetime":
		return d.toTime
	case "text", "longtext", "character varying", "varchar":
		return d.toText
	case "bytea", "longblob":
		return toBytes
	}
	return nil
}

func toNumber[N int64 | float64](stored any) (any, error) {
	if _, ok := stored.(N); !ok {
		return nil, errors.New("is not the kind of number that its column takes")
	}
	return stored, nil
}

func toBoolean(stored any) (any, error) {
	if stored != int64(0) && stored != int64(1) {
		return nil, errors.New("is neither true nor false")
	}
	return stored == int64(1), nil
}

func (d Dialect) toTime(stored any) (any, error) {
	micros, ok := stored.(int64)
	if !ok {
		return nil, errors.New("is not a time")
	}
	moment := time.UnixMicro(micros).UTC()
	if d == MySQL && (moment.Year() < 1 || moment.Year() > 9999) {
		return nil, fmt.Errorf("is in the year %d, which MySQL cannot store", moment.Year())
	}
	return moment, nil
}

func (d Dialect) toText(stored any) (any, error) {
	if bytes, ok := stored.([]byte); ok {
		stored = string(bytes)
	}
	text, ok := stored.(string)
	if !ok || !utf8.ValidString(text) {
		return nil, errors.New("is not UTF-8 text")
	}
	if d == Postgres && strings.ContainsRune(text, 0) {
		return nil, errors.New("holds a NUL character, which PostgreSQL cannot store")
	}
	return text, nil
}

func toBytes(stored any) (any, error) {
	switch stored := stored.(type) {
	case string:
		return append([]byte{}, stored...), nil
	case []byte:
		if stored == nil { // the driver's empty blob, which the others would write as NULL
			return []byte{}, nil
		}
		return stored, nil
	}
	return nil, errors.New("is not bytes")
}

func lengthOf(value any) int {
	switch value := value.(type) {
	case string:
		return len(value)
	case []byte:
		return len(value)
	}
	return 0
}
