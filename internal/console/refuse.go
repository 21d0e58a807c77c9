package console

import (
	"encoding/json"
	"errors"
	"html/template"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

// refuse says what went wrong: beside the form that was sent where it can, and else on a page of its own.
func (c *Console) refuse(v *Visit, err error) {
	r := c.Explain(v, err)
	if slices.Contains([]int{http.StatusTooManyRequests, http.StatusServiceUnavailable}, r.Status) {
		v.w.Header().Set("Retry-After", "1")
	}
	switch {
	case v.forwarded && v.r.Header.Get(partHeader) != "":
		v.w.Header().Set("Content-Type", "application/json")
		v.w.WriteHeader(r.Status)
		_ = json.NewEncoder(v.w).Encode(r) // the peer has left
	case c.showFormAgain(v, r), v.returnToFilters(r):
	default:
		if err := sendPart(c, v, r.Status, "refusal-page", r); err != nil {
			c.Log.Error("a console page could not be rendered", "request", web.RequestID(v.Context()), "error", err)
			http.Error(v.w, r.Error(), r.Status)
		}
	}
}

// showFormAgain answers a browser without scripts with the page that its form was on, as it was filled in.
// A form that may not come from this session is never shown, since that would invite sending it.
func (c *Console) showFormAgain(v *Visit, r *Refusal) (answered bool) {
	if v.r.Method != http.MethodPost || v.byScript() || !v.Admin() || r.Status == http.StatusForbidden || v.origin() == "" {
		return false
	}
	request, err := http.NewRequestWithContext(v.Context(), http.MethodGet, v.Back(), nil)
	if err != nil {
		return false
	}
	request.Header, request.Host, request.TLS = v.r.Header, v.r.Host, v.r.TLS
	again := *v
	again.r, again.mistake, again.refusedForm = request, nil, &refusedForm{path: v.r.URL.Path, unplaced: *r}
	again.refusedForm.unplaced.Fields = slices.Clone(r.Fields)
	if v.r.PostForm != nil && v.checkProof() == nil {
		again.refusedForm.values = v.r.PostForm
	}
	parts := c.partsAt(request)
	if v.forwarded { // a peer can draw only the parts of its own services
		parts = slices.DeleteFunc(slices.Clone(parts), func(p Part) bool {
			return p.service != chosenDatabase && !slices.Contains(c.Services, p.service)
		})
	}
	content, err := c.compose(&again, parts)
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
	return c.send(&again, r.Status, content) == nil
}

// returnToFilters leads from an export whose filters are refused to its list, which refuses them beside their inputs.
func (v *Visit) returnToFilters(r *Refusal) (answered bool) {
	list, err := url.Parse(v.Back())
	if err != nil || list.Path == Path || !strings.HasPrefix(v.r.URL.Path, Path+"exports/") || len(r.Fields) == 0 || r.Fields[0].Name == "format" {
		return false
	}
	query := v.r.URL.Query()
	query.Del("format")
	list.RawQuery = query.Encode()
	return v.GoTo(nil, list.String(), "") == nil
}

// refusedFilters are the filters of a list that could not be applied.
type refusedFilters struct {
	faults []fieldFault
	// shown means that the page has a form of filters, which says so.
	shown bool
}

// FilterFaults returns what is wrong with the list's filters.
func (v *Visit) FilterFaults() []fieldFault {
	if v.refusedFilters == nil {
		return nil
	}
	v.refusedFilters.shown = true
	return v.refusedFilters.faults
}

// renderRefusedFilters draws a list's page with the filters as they were typed, what is wrong with
// them, and no rows. For any other failure of load, it returns that.
func renderRefusedFilters[T any](v *Visit, name string, load func(*Visit) (T, error), failure error) (template.HTML, error) {
	invalid, ok := errors.AsType[*apperr.Error](failure)
	if !ok || len(invalid.Fields) == 0 {
		return "", failure
	}
	refused := *v
	refused.mistake = nil
	refused.refusedFilters = &refusedFilters{faults: v.refusalOf(&web.Problem{Code: invalid.Code, Fields: invalid.Fields}).Fields}
	// The rest of the page, such as the options of its drop-downs, is loaded as if nothing had been typed.
	unfiltered := refused
	unfiltered.r = v.r.Clone(v.Context())
	unfiltered.r.URL.RawQuery = url.Values{"peer": {v.Query("peer")}}.Encode()
	data, err := load(&unfiltered)
	if err != nil {
		return "", failure
	}
	content, err := render(&refused, name, data)
	if err == nil && !refused.refusedFilters.shown {
		return "", failure
	}
	v.status = http.StatusBadRequest
	return content, err
}
