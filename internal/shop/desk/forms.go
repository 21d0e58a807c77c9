package desk

import (
	"errors"
	"net/http"
	"slices"
	"strings"

	"github.com/pabal-dev/pabal/internal/console"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/shop/portal"
)

func (v visit) isBlank(name string) bool { return strings.TrimSpace(v.Posted(name)) == "" }

// numberOrZero reads a number that may be left blank.
func (v visit) numberOrZero(name string) (int64, error) {
	if v.isBlank(name) {
		return 0, nil
	}
	return v.PostedNumber(name)
}

// editedNumber is nil if the input is still what the page showed.
func (v visit) editedNumber(name string) (*int64, error) {
	if v.Edited(name) == nil {
		return nil, nil
	}
	number, err := v.PostedNumber(name)
	return &number, err
}

// rows returns the ids of a form whose inputs are named FIELD.ID.
func (v visit) rows(field string) (ids []string) {
	for name := range v.Request().PostForm {
		if id, ok := strings.CutPrefix(name, field+"."); ok {
			ids = append(ids, id)
		}
	}
	slices.Sort(ids)
	return ids
}

// isAbout reports whether err refuses a field.
func isAbout(err error, field string) bool {
	refusal, ok := errors.AsType[*apperr.Error](err)
	return ok && slices.ContainsFunc(refusal.Fields, func(f apperr.Field) bool { return f.Name == field })
}

// rowFaults gathers the refusals of a form that makes a call for each row.
type rowFaults struct{ refusal *console.Refusal }

// add puts a refusal beside an input, or at the top of the page if its row has gone.
func (f *rowFaults) add(v visit, input, label string, err error) {
	said := v.Explain(err)
	placed := v.Explain(apperr.InField(input, err))
	placed.Fields[0].Label, placed.Fields[0].Why = label, said.Lead
	if len(said.Fields) > 0 {
		placed.Fields[0].Why = said.Fields[0].Why
	}
	if f.refusal == nil {
		f.refusal = &console.Refusal{Status: http.StatusBadRequest, Code: placed.Code}
	}
	f.refusal.Fields = append(f.refusal.Fields, placed.Fields[0])
}

// err is nil if no row was refused. outcome says what became of the others.
func (f *rowFaults) err(v visit, outcome string) error {
	if f.refusal == nil {
		return nil
	}
	f.refusal.Lead.Text, f.refusal.Lead.Language = outcome, v.Code
	return f.refusal
}

// importSheet sends the form's file to a route that imports, and answers with the template of that name.
func importSheet[Summary any](v visit, name string, call portal.Call) error {
	chosen, err := v.Files("file")
	if err != nil {
		return err
	}
	if v.Posted("dryRun") != "" {
		call = call.With("dryRun", "true")
	}
	summary, err := portal.PostFile[Summary](v.Visit, call.With("encoding", v.Posted("encoding")), chosen[0])
	if err != nil {
		return err
	}
	return console.Answer(v.Visit.Visit, name, summary)
}
