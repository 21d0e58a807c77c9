package newsbox

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestHookRunsBeforeTheAnswerAndMayCallTheSite(t *testing.T) {
	site := New(key)
	site.OnRequest(func(req Request) {
		assert.Equal(t, []Request{req}, site.Requests())
		site.Publish(midnight())
	})
	assert.Equal(t, 1, ask(t, site, queryOf(2, 30)).TotalCount)
	assert.Equal(t, []Request{{From: "20260112", Page: 2, Size: 30}}, site.Requests())
}

func TestOnlyTheLatestRequestsAreKept(t *testing.T) {
	site := New(key)
	for page := range keptRequests + 2 {
		site.record(Request{Page: page})
	}
	kept := site.Requests()
	require.Len(t, kept, keptRequests)
	assert.Equal(t, 2, kept[0].Page)
	assert.Equal(t, keptRequests+1, kept[keptRequests-1].Page)
	assert.Equal(t, keptRequests+2, site.RequestCount())
}
