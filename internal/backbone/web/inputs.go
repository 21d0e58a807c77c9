package web

import (
	"encoding/json"
	"reflect"
	"strings"
	"unicode/utf8"

	"github.com/danielgtaylor/huma/v2"
	"github.com/google/uuid"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/text"
)

// Paging holds the query parameters of every list.
type Paging struct {
	Page int `query:"page" minimum:"0" maximum:"2147483647" doc:"From 0."`
	Size int `query:"size" minimum:"1" maximum:"100" default:"20"`
}

// Window returns the page that was asked for.
func (p Paging) Window() db.Paging { return db.Paging{Page: p.Page, Size: p.Size} }

// LongPaging is Paging for a list that may be too long to count.
type LongPaging struct {
	Paging
	CountUpTo int64 `query:"countUpTo" minimum:"1" doc:"Stops counting totalElements at this number, or just past the page, which is quicker."`
}

// Window returns the page that was asked for. It always counts far enough to tell whether that is the last.
func (p LongPaging) Window() db.Paging {
	window := p.Paging.Window()
	if p.CountUpTo != 0 {
		window.CountUpTo = max(p.CountUpTo, (int64(p.Page)+1)*int64(p.Size)+1)
	}
	return window
}

// Nullable is a field of a PATCH body, where null and absent mean different things.
type Nullable[T any] struct {
	Sent  bool
	Value T // the zero value for null
}

// UnmarshalJSON notes that the field was sent.
func (n *Nullable[T]) UnmarshalJSON(data []byte) error {
	n.Sent = true
	return json.Unmarshal(data, &n.Value)
}

// Given returns a field that is sent, for a caller of the API.
func Given[T any](value T) Nullable[T] { return Nullable[T]{Sent: true, Value: value} }

// MarshalJSON writes the zero value as null, which is read back as the same. The tag omitzero leaves out a field that
// is not sent.
func (n Nullable[T]) MarshalJSON() ([]byte, error) {
	if reflect.ValueOf(&n.Value).Elem().IsZero() {
		return []byte("null"), nil
	}
	return json.Marshal(n.Value)
}

// Schema describes the field as T or null.
func (Nullable[T]) Schema(registry huma.Registry) *huma.Schema {
	return huma.SchemaFromType(registry, reflect.TypeFor[*T]())
}

// Pointer returns the value that was sent, or nil if the field was absent.
func (n Nullable[T]) Pointer() *T {
	if !n.Sent {
		return nil
	}
	return &n.Value
}

// UUIDField returns a field's UUID in the spelling that is stored.
func UUIDField(field, given string) (string, error) {
	id, err := uuid.Parse(strings.TrimSpace(given))
	if err != nil {
		return "", apperr.InvalidField(field, "NOT_A_UUID", "must be a UUID")
	}
	return id.String(), nil
}

// OptionalUUIDField is UUIDField for a field that may be empty.
func OptionalUUIDField(field, given string) (string, error) {
	if given == "" {
		return "", nil
	}
	return UUIDField(field, given)
}

// NameField returns a field's text as one trimmed line, which must not be blank.
func NameField(field, given string, maxLength int) (string, error) {
	name := text.Name(given)
	if name == "" || utf8.RuneCountInString(name) > maxLength {
		return "", apperr.InvalidField(field, "BLANK_OR_TOO_LONG", "must be 1 to %d characters, and not blank", maxLength)
	}
	return name, nil
}

// OptionalNameField is NameField for a field that may be left blank.
func OptionalNameField(field, given string, maxLength int) (string, error) {
	name := text.Name(given)
	if utf8.RuneCountInString(name) > maxLength {
		return "", apperr.InvalidField(field, "TOO_MANY_CHARACTERS", "is longer than the limit of %d characters", maxLength)
	}
	return name, nil
}
