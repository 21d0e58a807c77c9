package newsbox

import (
	"testing"

	"github.com/stretchr/testify/assert"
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
