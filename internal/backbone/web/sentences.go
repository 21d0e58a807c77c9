package web

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"reflect"
	"strconv"
	"time"

	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

// plainProblem has no MarshalJSON.
type plainProblem Problem

// pageProblem is a Problem with the codes and arguments that a page needs to translate it.
type pageProblem struct {
	plainProblem
	Sentence *sentence `json:"says,omitempty"`
	// Faults has one entry for each of Fields.
	Faults []fault `json:"faults,omitempty"`
}

type fault struct {
	Says  *sentence `json:"says,omitempty"`
	Place *sentence `json:"place,omitempty"`
}

type sentence struct {
	Code    string     `json:"code"`
	English string     `json:"english"`
	Args    []argument `json:"args,omitempty"`
}

// argument keeps as much of its type as verbs and translation depend on.
type argument struct {
	Sentence *sentence `json:"sentence,omitempty"`
	Whole    *int64    `json:"whole,omitempty"`
	Fraction *float64  `json:"fraction,omitempty"`
	Word     word      `json:"word,omitempty"`
	Text     string    `json:"text,omitempty"`
}

// word is a string of a named type, such as a status, which a page translates.
type word string

// MarshalJSON adds the sentences, for a request that was made OnBehalf of a visitor.
func (p *Problem) MarshalJSON() ([]byte, error) {
	whole := pageProblem{plainProblem: plainProblem(*p)}
	if p.forPage {
		whole.Sentence = encodeSentence(p.Says)
		for _, field := range p.Fields {
			whole.Faults = append(whole.Faults, fault{encodeSentence(field.Says), encodeSentence(field.Place)})
		}
	}
	var encoded bytes.Buffer
	encoder := json.NewEncoder(&encoded)
	encoder.SetEscapeHTML(false) // people read these, and "<= 100" should not turn into \u003c
	err := encoder.Encode(whole)
	return encoded.Bytes(), err
}

func encodeSentence(s *apperr.Sentence) *sentence {
	if s == nil {
		return nil
	}
	encoded := &sentence{Code: s.Code, English: s.Error()}
	for _, given := range s.Args {
		encoded.Args = append(encoded.Args, encodeArgument(given))
	}
	return encoded
}

func encodeArgument(given any) argument {
	switch given := given.(type) {
	case error:
		inner, _ := errors.AsType[*apperr.Sentence](given)
		return argument{Sentence: encodeSentence(inner), Text: given.Error()}
	case string, fmt.Stringer:
		return argument{Text: fmt.Sprint(given)}
	}
	switch value := reflect.ValueOf(given); {
	case value.CanInt():
		return argument{Whole: new(value.Int())}
	case value.CanUint():
		return argument{Whole: new(int64(value.Uint()))}
	case value.CanFloat():
		return argument{Fraction: new(value.Float())}
	case value.Kind() == reflect.String:
		return argument{Word: word(value.String())}
	}
	return argument{Text: fmt.Sprint(given)}
}

func (s *sentence) decode() *apperr.Sentence {
	if s == nil {
		return nil
	}
	decoded := apperr.Say(s.Code, "%s", s.English)
	decoded.Args = nil
	for _, a := range s.Args {
		decoded.Args = append(decoded.Args, a.decode())
	}
	return decoded
}

func (a argument) decode() any {
	switch {
	case a.Sentence != nil:
		return a.Sentence.decode()
	case a.Whole != nil:
		return *a.Whole
	case a.Fraction != nil:
		return *a.Fraction
	case a.Word != "":
		return a.Word
	}
	return a.Text
}

// ReadRefusal returns the refusal that an answer of the API holds, or nil if the answer is not one of the API's
// problems, or reports an internal error.
func ReadRefusal(header http.Header, body []byte) *apperr.Error {
	var p pageProblem
	if readable := json.Unmarshal(body, &p) == nil; !readable || p.Code == "" || p.Status == http.StatusInternalServerError {
		return nil
	}
	seconds, _ := strconv.Atoi(header.Get("Retry-After")) // most have none
	refusal := &apperr.Error{
		Kind: apperr.Invalid, Code: p.Code, ErrorCode: p.ErrorCode, Message: p.Detail, Fields: p.Fields, Reason: p.Reason,
		Says: p.Sentence.decode(), RetryAfter: time.Duration(seconds) * time.Second,
	}
	for kind, status := range statuses {
		if status == p.Status {
			refusal.Kind = kind
		}
	}
	for i, found := range p.Faults[:min(len(p.Faults), len(p.Fields))] {
		refusal.Fields[i].Says, refusal.Fields[i].Place = found.Says.decode(), found.Place.decode()
	}
	return refusal
}
