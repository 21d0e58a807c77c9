package web

import (
	"errors"
	"net/http"
	"regexp"
	"strconv"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

// Huma's only hook for the errors that it makes itself, and for their schema, is these variables.
func init() {
	huma.NewError = func(status int, detail string, _ ...error) huma.StatusError {
		return &Problem{Status: status, Detail: detail}
	}
	huma.NewErrorWithContext = validationProblem
}

var (
	missingProperty = regexp.MustCompile(`^expected required property (\S+) to be present$`)
	exponent        = regexp.MustCompile(`[\d.]+e\+\d+$`)
	undecodedField  = regexp.MustCompile(`cannot unmarshal number .* into Go struct field \w*\.(\S+) of type`)
)

// inFull spells out a bound that huma gives as 1e+10.
func inFull(number string) string {
	value, _ := strconv.ParseFloat(number, 64) // the pattern has matched one
	return strconv.FormatFloat(value, 'f', -1, 64)
}

const maxListedFields = 100

// validationProblem names the first fields at fault, and never echoes their values.
func validationProblem(ctx huma.Context, status int, detail string, causes ...error) huma.StatusError {
	if status >= http.StatusInternalServerError {
		return newProblem(ctx.Context(), status, "INTERNAL_ERROR", "the request could not be read")
	}
	p := newProblem(ctx.Context(), http.StatusBadRequest, apperr.ValidationFailed, detail)
	var sentences []string
	for _, cause := range causes[:min(len(causes), maxListedFields)] {
		described, ok := errors.AsType[*huma.ErrorDetail](cause)
		if !ok {
			continue
		}
		field := apperr.Field{Name: described.Location, Message: exponent.ReplaceAllStringFunc(described.Message, inFull)}
		if missing := missingProperty.FindStringSubmatch(field.Message); missing != nil {
			field = apperr.Field{Name: field.Name + "." + missing[1], Message: "is required"}
		}
		// The schema lets 1.0 and 1e30 through as integers, and the decoder's words are Go's.
		if undecoded := undecodedField.FindStringSubmatch(field.Message); undecoded != nil {
			field.Name, field.Message = "body."+undecoded[1], "must be a whole number in range, with no point or exponent"
		}
		if field.Says = schemaSentence(field.Message); p.forPage {
			field.Message = field.Says.Error()
		}
		if _, inner, nested := strings.Cut(field.Name, "."); nested {
			field.Name = inner // without "body." or "query."
		}
		p.Fields, sentences = append(p.Fields, field), append(sentences, field.Name+": "+field.Message)
	}
	if len(sentences) > 0 {
		p.Detail = strings.Join(sentences, "; ")
	}
	return p
}

var schemaBound = regexp.MustCompile(`^expected (number|length|array length) (>=|<=) (-?[\d.]+)$`)

// schemaSentence says one of huma's faults to a person.
func schemaSentence(message string) *apperr.Sentence {
	if found := schemaBound.FindStringSubmatch(message); found != nil {
		bound := found[3]
		return map[string]*apperr.Sentence{
			"number>=":       apperr.Say("UNDER_MINIMUM", "must be at least %s", bound),
			"number<=":       apperr.Say("OVER_MAXIMUM", "must be at most %s", bound),
			"length>=":       apperr.Say("UNDER_MIN_LENGTH", "is shorter than the least length, %s", bound),
			"length<=":       apperr.Say("OVER_MAX_LENGTH", "is longer than the limit of %s characters", bound),
			"array length>=": apperr.Say("UNDER_MIN_ITEMS", "needs at least %s", bound),
			"array length<=": apperr.Say("OVER_MAX_ITEMS", "can have at most %s", bound),
		}[found[1]+found[2]]
	}
	switch {
	case message == "is required", strings.HasPrefix(message, "required "):
		return apperr.Say("REQUIRED", "is required")
	case message == "expected integer", message == "invalid integer", strings.HasPrefix(message, "must be a whole number"):
		return apperr.Say("NOT_A_WHOLE_NUMBER", "must be a whole number")
	case strings.HasPrefix(message, "expected value to be one of"):
		return apperr.Say("NOT_A_CHOICE", "must be one of the choices")
	}
	return apperr.Say("NOT_VALID", "is not valid (%s)", message)
}
