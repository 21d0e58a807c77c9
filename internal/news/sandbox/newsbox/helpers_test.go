package newsbox

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

const key = "sesame"

// midnight is the start of 12 January 2026 in Korea.
func midnight() time.Time { return time.Date(2026, 1, 11, 15, 0, 0, 0, time.UTC) }

func queryOf(page, size int) string {
	return fmt.Sprintf("serviceKey=%s&returnType=json&inqDt=20260112&pageNo=%d&numOfRows=%d", key, page, size)
}

func get(site *Site, query string) *httptest.ResponseRecorder {
	w := httptest.NewRecorder()
	site.ServeHTTP(w, httptest.NewRequest(http.MethodGet, newsPath+"?"+query, nil))
	return w
}

type answer struct {
	Header     struct{ ResultCode string }
	TotalCount int
	Body       []struct {
		Number  int64  `json:"YNA_NO"`
		Title   string `json:"YNA_TTL"`
		Content string `json:"YNA_CN"`
	}
}

func ask(t *testing.T, site *Site, query string) (a answer) {
	t.Helper()
	w := get(site, query)
	require.Equal(t, http.StatusOK, w.Code)
	require.NoError(t, json.Unmarshal(w.Body.Bytes(), &a))
	return a
}

func (a answer) numbers() (numbers []int64) {
	for _, row := range a.Body {
		numbers = append(numbers, row.Number)
	}
	return numbers
}

func nextCodes(t *testing.T, site *Site, calls int) (codes []string) {
	t.Helper()
	for range calls {
		codes = append(codes, ask(t, site, queryOf(1, 1)).Header.ResultCode)
	}
	return codes
}
