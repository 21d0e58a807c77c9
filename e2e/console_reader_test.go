package e2e

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAReaderMeetsNoShopInABrowser(t *testing.T) {
	w := onSQLite(t)
	b := openBrowser(t)
	console := w.serve().url + "/console/"
	secret := strings.TrimSpace(w.run("tokens", "create", "--scope", "read"))

	b.step("the menu and the overview leave the shop out", func(t *testing.T, b browser) {
		b.open(console)
		b.typeInto("[name=token]", secret)
		b.click("button", "Sign in")
		b.sees("h1", "Overview")
		assert.Equal(t, []string{"Overview", "Crawl", "News", "Backbone"}, b.texts("nav.sections a"))
		assert.Empty(t, b.texts("#order-health, #payment-health"))
	})
}
