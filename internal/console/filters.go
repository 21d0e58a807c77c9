package console

import (
	"errors"
	"html/template"
	"net/http"
	"net/url"
	"strings"

	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

// returnToFilters redirects an export with invalid filters to its list, which shows the errors beside the inputs.
func (v *Visit) returnToFilters(r *Refusal) (answered bool) {
	list, err := url.Parse(v.Back())
	isExport := strings.HasPrefix(v.r.URL.Path, v.site.path+"exports/")
	if err != nil || list.Path == v.site.path || !isExport || len(r.Fields) == 0 || r.Fields[0].Name == "format" {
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
func renderRefusedFilters[T any](v *Visit, name string, load func(*Visit) (T, error),
	failure error) (template.HTML, error) {
	invalid, ok := errors.AsType[*apperr.Error](failure)
	if !ok || len(invalid.Fields) == 0 {
		return "", failure
	}
	refused := *v
	refused.paramErr = nil
	refusal := v.refusalOf(&web.Problem{Code: invalid.Code, Fields: invalid.Fields})
	refused.refusedFilters = &refusedFilters{faults: refusal.Fields}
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
