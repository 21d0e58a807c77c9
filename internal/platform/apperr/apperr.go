// Package apperr describes refusals: errors that the caller caused or can act on, whose
// text is safe to show. Any other error is internal.
package apperr

import (
	"errors"
	"fmt"
	"slices"
	"time"
)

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
	TooMany      Kind = "too_many"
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
	// Reason says why a payment failed.
	Reason string `json:"reason,omitempty"`
	// Says is Message as a code and arguments. It is nil in a refusal that was read from JSON.
	Says *Sentence `json:"-"`
	// RetryAfter is how long a caller who met TooMany or Unavailable should wait; 0 means a second.
	RetryAfter time.Duration `json:"-"`
}

// Field names one invalid input.
type Field struct {
	Name    string `json:"field"`
	Message string `json:"message"`
	// Says is Message as a code and arguments.
	Says *Sentence `json:"-"`
	// Place is Name as a code and arguments, where the input is a row or a cell of a file.
	Place *Sentence `json:"-"`
}

func (e *Error) Error() string { return e.Message }

// New returns a refusal with a stable code, which is also the code of its sentence.
func New(kind Kind, code, format string, args ...any) *Error {
	return Because(kind, code, Say(code, format, args...))
}

// Because is New for a code that is given for several reasons, each with a sentence of its own.
func Because(kind Kind, code string, why *Sentence) *Error {
	return &Error{Kind: kind, Code: code, Message: why.Error(), Says: why}
}

// InvalidField refuses the value of one field. rule is the code of the sentence that says why.
func InvalidField(name, rule, format string, args ...any) *Error {
	return InField(name, Say(rule, format, args...))
}

// InField refuses the value of one field with a parser's error, which can be translated if it is a Sentence.
func InField(name string, why error) *Error {
	field := Field{Name: name, Message: why.Error()}
	field.Says, _ = errors.AsType[*Sentence](why)
	return &Error{Kind: Invalid, Code: ValidationFailed, Message: name + ": " + field.Message, Fields: []Field{field}}
}

// All refuses every field that any of the errors refuses, so that a form can be mended in one try. An error that is not
// about fields is returned alone. It is nil if they all are.
func All(errs ...error) error {
	var all *Error
	for _, err := range errs {
		switch refusal, _ := errors.AsType[*Error](err); {
		case err == nil:
		case refusal == nil || refusal.Code != ValidationFailed || len(refusal.Fields) == 0:
			return err
		case all == nil:
			all = new(*refusal)
		default:
			all.Message, all.Fields = all.Message+"; "+refusal.Message, slices.Concat(all.Fields, refusal.Fields)
		}
	}
	if all == nil {
		return nil
	}
	return all
}

// WithErrorCode sets the numbered code.
func (e *Error) WithErrorCode(code string) *Error {
	e.ErrorCode = code
	return e
}

// WithRetryAfter says how long the caller should wait.
func (e *Error) WithRetryAfter(wait time.Duration) *Error {
	e.RetryAfter = wait
	return e
}

// Is reports whether err is a refusal of that kind.
func Is(err error, kind Kind) bool {
	refusal, ok := errors.AsType[*Error](err)
	return ok && refusal.Kind == kind
}

// Sentence is an error in English that also keeps what a page needs to say it in another language.
type Sentence struct {
	// Code names the wording: one code always goes with the same meaning and the same verbs.
	Code string
	// Args fill the verbs. One that is a Sentence is translated in turn.
	Args    []any
	english string
}

// Say returns the sentence that format gives in English.
func Say(code, format string, args ...any) *Sentence {
	return &Sentence{Code: code, Args: args, english: fmt.Sprintf(format, args...)}
}

func (s *Sentence) Error() string { return s.english }
