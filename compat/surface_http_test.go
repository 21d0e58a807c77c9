package compat_test

import (
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/backbone/token"
)

var pathParameter = regexp.MustCompile(`\{\w+\}`)

// addRoutes learns a route's access by calling it, with an id and a body that it cannot act on.
func (s surface) addRoutes(t *testing.T) {
	w := newWorld(t, dbtest.NewURL(t, db.SQLite), beginning())
	w.openIdle()
	r, operations := s.readerOf(t, w.ok("", "GET /openapi.json", ""))
	routes := []string{"GET /metrics", "GET /docs", "GET /openapi.json"}
	for route, o := range operations {
		r.addOperation("route "+route, o)
		routes = append(routes, route)
	}

	callers := map[string]string{"anyone": ""}
	for _, scope := range []token.Scope{token.Admin, token.Read, token.Trigger, token.Feed, token.Metrics} {
		callers["scope "+string(scope)] = w.newToken(scope)
	}
	const someone = "00000000-0000-7000-8000-000000000001"
	for name, user := range map[string]token.User{
		"role CUSTOMER": {ID: someone, Role: token.Customer}, "role OWNER": {ID: someone, Role: token.Owner},
		"role ADMIN": {ID: someone, Role: token.ShopAdmin}, "services": {ID: token.OperatorUserID, Role: token.ShopAdmin},
	} {
		signed, err := w.app.Signer.Sign(user, time.Hour)
		require.NoError(t, err)
		callers[name] = signed
	}
	for _, route := range routes {
		probe := func(who, secret, query string) {
			status, _ := w.call(secret, pathParameter.ReplaceAllString(route, "none")+query, "{")
			missing := status == http.StatusNotFound && operations[route].OperationID == ""
			if status != http.StatusUnauthorized && status != http.StatusForbidden && !missing {
				s.promise("route "+route, "admits "+who)
			}
		}
		for who, secret := range callers {
			probe(who, secret, "")
		}
		if _, public := s["route "+route+": admits anyone"]; !public {
			probe("scope feed in the URL", "", "?token="+callers["scope feed"])
		}
	}
}

var (
	metricType  = regexp.MustCompile(`(?m)^# TYPE (pabal_\w+) (\w+)$`)
	metricLabel = regexp.MustCompile(`(\w+)="`)
)

// addMetrics scrapes a server with work and an alert behind it, since a metric with no series is not shown.
func (s surface) addMetrics(t *testing.T) {
	w, f := restore(t, firstVersion, dbtest.NewURL(t, db.SQLite))
	w.serve()
	w.settle()
	w.tellOfAnAlert()
	scraped := string(w.ok(f.Tokens[token.Read], "GET /metrics", ""))
	for _, metric := range metricType.FindAllStringSubmatch(scraped, -1) {
		s.promise("metric "+metric[1], metric[2])
		for _, series := range regexp.MustCompile(`(?m)^`+metric[1]+`(_count)?\{.*`).FindAllString(scraped, -1) {
			for _, label := range metricLabel.FindAllStringSubmatch(series, -1) {
				s.promise("metric "+metric[1], "label "+label[1])
			}
		}
	}
}

var errorCode = regexp.MustCompile(`apperr\.(?:New|Because)\(apperr\.(\w+),\s*"([A-Z_]+)"`)

// addErrorCodes reads the source, since no document lists the codes. A kind stands for its status.
func (s surface) addErrorCodes(t *testing.T) {
	require.NoError(t, filepath.WalkDir("../internal", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			return err
		}
		source, err := os.ReadFile(name)
		for _, found := range errorCode.FindAllStringSubmatch(string(source), -1) {
			s.promise("error "+found[2], found[1])
		}
		return err
	}))
}
