package console

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"reflect"
	"slices"
	"strings"

	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/lang"
)

// Refusal is an error in the visitor's language. A peer sends it as JSON, already translated.
type Refusal struct {
	Status          int
	Code, RequestID string
	// Lead is the main message. It is empty where the fields' errors say it all.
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
func (v *Visit) Explain(err error) *Refusal {
	if translated, ok := errors.AsType[*Refusal](err); ok {
		return translated
	}
	return v.refusalOf(v.site.api.Explain(v.Context(), err))
}

func (l *language) refusalOf(problem *web.Problem) *Refusal {
	r := &Refusal{Status: problem.Status, Code: problem.Code, RequestID: problem.RequestID}
	if problem.Code != apperr.ValidationFailed || len(problem.Fields) == 0 {
		r.Lead = l.translate(problem.Says, problem.Detail)
		// Another process's error has a code but no arguments, so only a translation without verbs fits.
		plain := l.translations.Refusals[problem.Code]
		if problem.Says == nil && plain != "" && !strings.Contains(plain, "%") {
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

// translate formats a sentence from its code and arguments, and falls back to english. Numbers get no
// separators, since most are ids, rows or years.
func (l *language) translate(sentence *apperr.Sentence, english string) wording {
	if sentence == nil || l.translations.Refusals[sentence.Code] == "" {
		return wording{english, lang.English}
	}
	translated := l.translations.Refusals[sentence.Code]
	if !strings.Contains(translated, "%") { // it does without the arguments
		return wording{translated, l.Code}
	}
	return wording{fmt.Sprintf(translated, Map(sentence.Args, l.translateArgument)...), l.Code}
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

// refuse says what went wrong: beside the form that was sent where it can, and else on a page of its own.
func (s *site) refuse(v *Visit, err error) {
	if detour, ok := errors.AsType[Detour](err); ok {
		_ = v.GoTo(nil, detour.Location, detour.Notice) // it fails only with the error that it is given
		return
	}
	r := v.Explain(err)
	if r.Status == http.StatusTooManyRequests || r.Status == http.StatusServiceUnavailable {
		v.w.Header().Set("Retry-After", "1")
	}
	switch {
	case v.forwarded && v.r.Header.Get(partHeader) != "":
		v.w.Header().Set("Content-Type", "application/json")
		v.w.WriteHeader(r.Status)
		_ = json.NewEncoder(v.w).Encode(r) // the peer has left
	case s.showFormAgain(v, r), v.returnToFilters(r):
	default:
		if err := sendPart(v, r.Status, "refusal-page", r); err != nil {
			s.Log.Error("a page could not be rendered", "request", web.RequestID(v.Context()), "error", err)
			http.Error(v.w, r.Error(), r.Status)
		}
	}
}

// showFormAgain answers a browser without scripts with the page that its form was on, as it was filled in.
// A form that may not come from this session is never shown, since that would invite sending it.
func (s *site) showFormAgain(v *Visit, r *Refusal) (answered bool) {
	if v.r.Method != http.MethodPost || v.byScript() || v.Proof == "" || v.origin() == "" {
		return false
	}
	proven := v.r.PostForm != nil && v.checkProof() == nil
	if r.Status == http.StatusForbidden && !proven {
		return false
	}
	request, err := http.NewRequestWithContext(v.Context(), http.MethodGet, v.Back(), nil)
	if err != nil {
		return false
	}
	request.Header, request.Host, request.TLS = v.r.Header, v.r.Host, v.r.TLS
	again := *v
	again.r, again.paramErr, again.refusedForm = request, nil, &refusedForm{path: v.r.URL.Path, unplaced: *r}
	again.refusedForm.unplaced.Fields = slices.Clone(r.Fields)
	if proven {
		again.refusedForm.values = v.r.PostForm
	}
	parts := s.partsAt(request)
	if v.forwarded { // a peer can draw only the parts of its own services
		parts = slices.DeleteFunc(slices.Clone(parts), func(p Part) bool {
			return p.service != chosenDatabase && !slices.Contains(s.Services, p.service)
		})
	}
	content, err := s.compose(&again, parts)
	if err != nil || content == "" {
		return false
	}
	if rest := &again.refusedForm.unplaced; rest.Lead.Text != "" || len(rest.Fields) > 0 {
		notice, err := render(&again, "refusal", rest)
		if err != nil {
			return false
		}
		content = notice + content
	}
	return again.send(r.Status, content) == nil
}
