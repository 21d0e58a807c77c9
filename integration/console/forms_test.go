package console_test

import (
	"maps"
	"net/http"
	"regexp"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const signOut = "/console/sign-out"

// declaredActions reads from the sources the route of every form.
func declaredActions(t *testing.T) []string {
	routes := []string{signOut}
	for _, found := range regexp.MustCompile(`\.Act\("(.+?)"|Upload\([\w.]+, "(.+?)"`).FindAllStringSubmatch(sources(t, "*.go", consoleFolders...), -1) {
		if found[1] == "" {
			found[1] = "imports/" + found[2]
		}
		routes = append(routes, "/console/"+found[1])
	}
	for _, watches := range []string{"/console/crawl/watches", "/console/news/watches"} { // console.WatchPages builds these
		routes = append(routes, watches, watches+"/{id}", watches+"/{id}/test", watches+"/{id}/delete")
	}
	return routes
}

func checkEveryForm(t *testing.T, f *filled) {
	reader, stranger, otherSession := f.reader(), f.stranger(), f.world.admin()
	reader.walk(5, func(p page) {
		assert.Equal(t, map[string]bool{signOut: false}, p.targets(), "a reader's %s", p.path)
	})

	targets, takesFile := map[string]string{}, map[string]bool{}
	look := func(p page) {
		for target, file := range p.targets() {
			targets[shapeOf(target)], takesFile[target] = target, file
		}
	}
	f.admin.walk(5, look)
	look(f.admin.see("crawl/tasks/" + f.value("SELECT id FROM crawl_tasks WHERE status = 'FAILED'")))
	look(f.admin.see("shop/orders/" + f.returned))
	look(f.admin.see("shop/orders/" + f.paid))
	for _, rare := range []string{"/console/shop/reconciliation/confirm", "/console/shop/reconciliation/dismiss"} {
		targets[rare] = rare // the test of reconciliation finds their forms
	}
	// These are offered only once the return is answered, and while the books are held.
	targets["/console/shop/orders/{id}/close"] = "/console/shop/orders/" + f.returned + "/close"
	targets["/console/shop/payouts/{id}/forgotten-sale"] = "/console/shop/payouts/" + f.value("SELECT MIN(id) FROM stores") + "/forgotten-sale"
	require.ElementsMatch(t, declaredActions(t), slices.Collect(maps.Keys(targets)), "every action has a form")

	events := f.count("bus_events")
	for _, target := range targets {
		send := func(v visitor) page {
			if takesFile[target] {
				return v.upload(target, "login\nintruder\n")
			}
			return v.post(target, "name", "prune")
		}
		refuses := func(v visitor, reason string) {
			p := send(v)
			assert.Equal(t, http.StatusForbidden, p.status, target)
			assert.Contains(t, p.alerts(), reason, target)
		}
		if target != signOut {
			refuses(reader, "may only read")
		}
		refuses(f.admin.proving(""), "another session")
		refuses(f.admin.proving(otherSession.proof), "another session")
		refuses(f.admin.with("Sec-Fetch-Site", "cross-site"), "another site")
		refuses(f.admin.with("Sec-Fetch-Site", "same-site"), "another site")
		refuses(f.admin.with("Origin", "https://other.example"), "another site")
		assert.Contains(t, send(stranger.proving(f.admin.proof)).header.Get("Location"), "/console/sign-in", target)
	}
	assert.Equal(t, events, f.count("bus_events"))
	assert.Zero(t, f.count("crawl_sellers WHERE login = 'intruder'"))
}
