package console

import (
	"errors"
	"fmt"
	"reflect"
	"strings"

	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/lang"
)

// Refusal is an error in the visitor's language. A peer sends it as JSON, already translated.
type Refusal struct {
	Status          int
	Code, RequestID string
	// Lead is empty where the faults of the fields say it all.
	Lead   wording
	Fields []fieldFault
}

func (r *Refusal) Error() string { return r.Code + ": " + r.Lead.Text }

// wording is a text with its language, which is English where a translation is missing.
type wording struct {
	Text     string
	Language lang.Code
}

// fieldFault says what is wrong with the input that has that Name.
type fieldFault struct {
	Name, Label string
	Why         wording
}

// Explain returns what a page says about an error.
func (c *Console) Explain(v *Visit, err error) *Refusal {
	if translated, ok := errors.AsType[*Refusal](err); ok {
		return translated
	}
	return v.refusalOf(c.api.Explain(v.Context(), err))
}

func (l *language) refusalOf(problem *web.Problem) *Refusal {
	r := &Refusal{Status: problem.Status, Code: problem.Code, RequestID: problem.RequestID}
	if problem.Code != apperr.ValidationFailed || len(problem.Fields) == 0 {
		r.Lead = l.translate(problem.Says, problem.Detail)
		// A refusal that another process gave has a code, but no arguments.
		if plain := l.translations.Refusals[problem.Code]; problem.Says == nil && plain != "" && !strings.Contains(plain, "%") {
			r.Lead = wording{plain, l.Code}
		}
		r.Lead.Text = lead(r.Lead.Text)
	}
	if name, known := l.inputAtFault[problem.Code]; known {
		r.Lead, r.Fields = wording{}, []fieldFault{{name, l.fieldName(name), r.Lead}}
	}
	for _, field := range problem.Fields {
		label := l.fieldName(field.Name)
		if field.Place != nil {
			label = lead(l.translate(field.Place, field.Name).Text)
		}
		r.Fields = append(r.Fields, fieldFault{field.Name, label, l.translate(field.Says, field.Message)})
	}
	return r
}

// translate says a sentence by its code and its arguments, and falls back to english. Numbers get no
// separators, since most are ids, rows or years.
func (l *language) translate(sentence *apperr.Sentence, english string) wording {
	if sentence == nil || l.translations.Refusals[sentence.Code] == "" {
		return wording{english, lang.English}
	}
	return wording{fmt.Sprintf(l.translations.Refusals[sentence.Code], Map(sentence.Args, l.translateArgument)...), l.Code}
}

func (l *language) translateArgument(argument any) any {
	if err, isError := argument.(error); isError {
		if inner, ok := errors.AsType[*apperr.Sentence](err); ok {
			return l.translate(inner, err.Error()).Text
		}
		return err
	}
	// A status has a type of its own. A plain string may be what somebody typed, and stays as it is.
	if value := reflect.ValueOf(argument); value.Kind() == reflect.String && value.Type() != reflect.TypeFor[string]() {
		return l.wordFor(value.String())
	}
	return argument
}
