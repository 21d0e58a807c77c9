package web

import (
	"strings"
	"unicode/utf8"

	"github.com/google/uuid"

	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/text"
)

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
