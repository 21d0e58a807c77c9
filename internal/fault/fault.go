// Package fault describes refusals: errors that the caller caused or can act on, whose
// text is safe to show. Any other error is internal.
package fault

import "fmt"

// Kind is the class of a refusal. The HTTP layer and the command line each map it in one place.
type Kind string

// The kinds of refusal.
const (
	Invalid      Kind = "invalid"
	Unauthorized Kind = "unauthorized"
	Forbidden    Kind = "forbidden"
	NotFound     Kind = "not_found"
	Conflict     Kind = "conflict"
	TooLarge     Kind = "too_large"
	Unavailable  Kind = "unavailable"
)

// ValidationFailed is the code of every refusal of malformed input.
const ValidationFailed = "VALIDATION_FAILED"

// Error is a refusal. Its JSON form is stored with idempotency keys.
type Error struct {
	Kind Kind   `json:"kind"`
	Code string `json:"code"`
	// ErrorCode is a second, numbered code that some refusals carry.
	ErrorCode string  `json:"errorCode,omitempty"`
	Message   string  `json:"message"`
	Fields    []Field `json:"fields,omitempty"`
}

// Field names one input at fault.
type Field struct {
	Name    string `json:"field"`
	Message string `json:"message"`
}

func (e *Error) Error() string { return e.Message }

// New returns a refusal with a stable code.
func New(kind Kind, code, format string, args ...any) *Error {
	return &Error{Kind: kind, Code: code, Message: fmt.Sprintf(format, args...)}
}

// InvalidField refuses the value of one field.
func InvalidField(name, format string, args ...any) *Error {
	field := Field{Name: name, Message: fmt.Sprintf(format, args...)}
	return &Error{Kind: Invalid, Code: ValidationFailed, Message: name + ": " + field.Message, Fields: []Field{field}}
}

// WithErrorCode sets the numbered code.
func (e *Error) WithErrorCode(code string) *Error {
	e.ErrorCode = code
	return e
}
