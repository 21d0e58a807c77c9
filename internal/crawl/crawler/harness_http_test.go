package crawler

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

const apiPrefix = "/api/v1/crawl"

type object = map[string]any

type answer struct {
	*httptest.ResponseRecorder
	t       *testing.T
	request string
}

// send makes a request with only the given headers, as name and value in turn. A body that is
// a string is sent as it is.
func (in *instance) send(method, target string, body any, headers ...string) answer {
	raw, isRaw := body.(string)
	if !isRaw && body != nil {
		raw = jsonOf(body)
	}
	request := httptest.NewRequestWithContext(in.t.Context(), method, target, strings.NewReader(raw))
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	a := answer{ResponseRecorder: httptest.NewRecorder(), t: in.t, request: fmt.Sprintf("%s %.200s %.200s", method, target, raw)}
	in.api.ServeHTTP(a, request)
	return a
}

// call sends an admin's request to a path under the prefix.
func (in *instance) call(method, path string, body any, headers ...string) answer {
	return in.send(method, apiPrefix+path, body, append([]string{"Authorization", "Bearer " + adminToken}, headers...)...)
}

func (in *instance) get(format string, args ...any) answer {
	return in.call(http.MethodGet, fmt.Sprintf(format, args...), nil)
}

func (in *instance) post(path string, body any, headers ...string) answer {
	return in.call(http.MethodPost, path, body, headers...)
}

func (in *instance) patch(collection string, id int64, body any) answer {
	return in.call(http.MethodPatch, fmt.Sprint(collection, "/", id), body)
}

func (in *instance) deleteSchedule(id int64) answer {
	return in.call(http.MethodDelete, fmt.Sprint("/schedules/", id), nil)
}

func jsonOf(value any) string {
	encoded, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return string(encoded)
}

func decoded[T any](a answer, status int) (body T) {
	a.t.Helper()
	require.Equal(a.t, status, a.Code, "%s: %s", a.request, a.Body)
	require.NoError(a.t, json.Unmarshal(a.Body.Bytes(), &body), a.request)
	return body
}

// data unwraps a single object, so every use checks the wrapping.
func data[T any](a answer, status int) T {
	a.t.Helper()
	wrapped := decoded[web.Wrapped[T]](a, status)
	require.True(a.t, wrapped.Success, a.request)
	require.NotZero(a.t, wrapped.Timestamp, a.request)
	require.NotEmpty(a.t, wrapped.RequestID, a.request)
	return wrapped.Data
}

func content[T any](a answer) []T {
	a.t.Helper()
	return decoded[db.Page[T]](a, http.StatusOK).Content
}

func (a answer) refused(status int, code, errorCode string) web.Problem {
	a.t.Helper()
	problem := decoded[web.Problem](a, status)
	assert.Equal(a.t, "application/problem+json", a.Header().Get("Content-Type"), a.request)
	assert.Equal(a.t, code, problem.Code, a.request)
	assert.Equal(a.t, errorCode, problem.ErrorCode, a.request)
	return problem
}

func (a answer) invalid(field string) {
	a.t.Helper()
	problem := a.refused(http.StatusBadRequest, "VALIDATION_FAILED", "")
	assert.Contains(a.t, mapped(problem.Fields, func(f apperr.Field) string { return f.Name }), field, a.request)
}

func (a answer) invalidState() {
	a.t.Helper()
	a.refused(http.StatusConflict, "INVALID_CRAWL_TASK_STATE", "CRAWL_TASK_002")
}

func (a answer) duplicate() {
	a.t.Helper()
	a.refused(http.StatusConflict, "DUPLICATE_CRAWL_TASK", "CRAWL_TASK_003")
}
