package console_test

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestWithoutScriptsADestructiveButtonAsksFirst(t *testing.T) {
	w := onSQLite(t)
	admin := w.admin()
	admin.do("crawl/sellers", "shop", "hanul")
	require.Len(t, admin.see("crawl/sellers/1").all("button", "name", "question"), 2, "to delete the seller, and its schedule")

	asked := admin.post("crawl/schedules/1/delete", "question", "Really?")
	assert.Equal(t, http.StatusOK, asked.status)
	assert.Contains(t, asked.text(), "Really?")
	assert.Len(t, asked.all("form", "action", "/console/crawl/schedules/1/delete"), 1)
	assert.Empty(t, asked.all("input", "name", "question"), "confirming must not ask again")
	assert.Equal(t, 1, w.count("crawl_schedules"))

	assert.Contains(t, admin.do("crawl/schedules/1/delete", "back", "/console/crawl/sellers/1").text(), "No schedule.")
	assert.Zero(t, w.count("crawl_schedules"))
}
