package analytics_test

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

func TestDaysAreStoredListedAndIndexed(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, url string) {
		w := newWorld(t, url)
		ninth, tenth := day("2026-01-09", 3, 7), day("2026-01-10", 1, 2)
		w.deliver(tenth, tenth, day(ninth.Date, 1, 5), ninth, day(ninth.Date, 2, 6), event.Day{Date: "2026-01-11"})
		empty := event.Day{Date: "2026-01-11", TopProducts: []event.TopProduct{}}

		for query, listed := range map[string][]event.Day{
			"":                           {empty, tenth, ninth},
			"size=2&page=1":              {ninth},
			"from=20260110":              {empty, tenth},
			"to=2026.1.10":               {tenth, ninth},
			"from=2026/1/10&to=20260110": {tenth},
			"from=2026-01-10T15:00:00Z":  {empty},
			"from=2026-02-01":            {},
		} {
			assert.Equal(t, listed, w.list(query), query)
		}
		const route = "GET /api/v1/statistics/daily"
		for query, field := range map[string]string{"?from=2026-01-11&to=2026-01-10": "from", "?from=yesterday": "from", "?to=2026-02-30": "to"} {
			assert.Equal(t, field, w.operator.Do(route+query, "").Refused(http.StatusBadRequest, "VALIDATION_FAILED").Fields[0].Name)
		}
		assert.Equal(t, http.StatusOK, w.operator.As(token.User{ID: "a", Role: token.ShopAdmin}).Do(route, "").Code)
		w.operator.As(token.User{ID: "o", Role: token.Owner}).Do(route, "").Refused(http.StatusForbidden, "FORBIDDEN")
		w.operator.With("").Do(route, "").Refused(http.StatusUnauthorized, "UNAUTHORIZED")

		search := startSearch(t)
		w.restart(search.url, "sales")
		w.deliver(day("2026-01-12", 1, 1))
		require.Equal(t, w.list(""), search.takeDays("sales"), "the days from before indexing go too")
		w.deliver(day(tenth.Date, 2, 3), day(ninth.Date, 1, 5))
		assert.Equal(t, []event.Day{day(tenth.Date, 2, 3)}, search.takeDays("sales"), "then only what has changed")

		w.restart(search.url, "sales-2")
		w.deliver(day("2026-01-13", 1, 1))
		assert.Equal(t, w.list(""), search.takeDays("sales-2"), "another index gets everything")
		assert.Empty(t, w.deadLetters())
	})
}
