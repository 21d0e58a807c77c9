package mustitbox

import (
	"context"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"testing"
	"testing/synctest"

	"github.com/stretchr/testify/assert"
)

func TestFaultsTakeTheirRequests(t *testing.T) {
	site, g := newGuest(t, 1)
	site.Inject(Fault{Kind: List, When: func(r Request) bool { return r.Page == 1 }, Times: 2, Reply: Status(500)})
	site.Inject(Fault{Reply: Status(403)})

	var got []int
	for _, target := range []string{
		listOf(shop, 1, 1), listOf(shop, 0, 1), listOf(shop, 1, 1), listOf(shop, 1, 1), pathOf(detailPath, firstItemNo), "/",
	} {
		got = append(got, g.get(target).Code)
	}
	assert.Equal(t, []int{500, 403, 500, 403, 403, 200}, got)

	site.ClearFaults()
	assert.Equal(t, http.StatusOK, g.get(listOf(shop, 0, 1)).Code)
}

func TestReadyReplies(t *testing.T) {
	answer := func(reply http.HandlerFunc) *httptest.ResponseRecorder {
		w := httptest.NewRecorder()
		reply(w, httptest.NewRequest(http.MethodGet, "/", nil))
		return w
	}
	assert.Equal(t, 429, answer(Throttle(429, "7")).Code)
	assert.Equal(t, "7", answer(Throttle(429, "7")).Header().Get("Retry-After"))
	assert.NotContains(t, answer(Throttle(503, "")).Header(), "Retry-After")
	assert.Equal(t, "{}", answer(Body("{}")).Body.String())
	assert.Contains(t, answer(HTML()).Body.String(), "<html>")
	assert.False(t, json.Valid(answer(CutOff()).Body.Bytes()))
}

func TestHangEndsOnlyWhenTheClientLeaves(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, leave := context.WithCancel(t.Context())
		w, ended := httptest.NewRecorder(), false
		go func() {
			Hang()(w, httptest.NewRequestWithContext(ctx, http.MethodGet, "/", nil))
			ended = true
		}()
		synctest.Wait()
		assert.True(t, w.Flushed)
		assert.False(t, ended)

		leave()
		synctest.Wait()
		assert.True(t, ended)
	})
}
