package cli_test

import (
	"net/http"
	"net/netip"
	"os"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/doctor"
	"github.com/pabal-dev/pabal/internal/backbone/web"
)

func TestAnAdminTokenThatCanBeGuessedStopsTheStart(t *testing.T) {
	s := newShell(t)
	for _, short := range []string{"a", "fifteen-letters", "열여섯바이트가넘는토큰"} {
		assert.Regexp(t, `admin_token.*16 random characters`, s.exits(2, "doctor", "--listen", "127.0.0.1:0", "--admin-token", short).stdout)
		assert.Regexp(t, `admin_token.*16 random characters`, s.exits(2, "serve", "--listen", "127.0.0.1:0", "--admin-token", short).stderr)
	}
	s.doctor(0, "--admin-token", "sixteen--letters").say("set-up", doctor.OK)
}

func TestDoctorReportsADatabaseThatOthersCanRead(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no file modes")
	}
	s := newShell(t)
	s.otherProcess("shop.db", "", "news") // it keeps the write-ahead log in place
	examine := func() findings { return s.doctor(0, "--database-url", "sqlite:"+s.path("shop.db")) }
	examine().say("file-mode", doctor.OK)
	for name, mode := range map[string]os.FileMode{"shop.db": 0o644, "shop.db-wal": 0o640} {
		require.NoError(t, os.Chmod(s.path(name), mode))
		examine().say("file-mode", doctor.Warning, "chmod 600 "+s.path(name))
		require.NoError(t, os.Chmod(s.path(name), 0o600))
	}
}

func TestDoctorNamesAProxyThatIsNotTrusted(t *testing.T) {
	s := newShell(t)
	server, url := s.otherProcess("shop.db", "", "user")
	database := "--database-url=sqlite:" + s.path("shop.db")
	s.doctor(0, database).say("proxy", doctor.NotConfigured, "http.trusted_proxies")

	login, err := http.NewRequestWithContext(t.Context(), http.MethodPost, url+"/api/v1/auth/login",
		strings.NewReader(`{"email": "kim@example.com", "password": "a forgotten password"}`))
	require.NoError(t, err)
	login.Header.Set("X-Forwarded-For", "203.0.113.7")
	answer, err := http.DefaultClient.Do(login)
	require.NoError(t, err)
	require.NoError(t, answer.Body.Close())

	s.doctor(0, database).say("proxy", doctor.Warning, "add 127.0.0.1 to http.trusted_proxies")
	s.doctor(0, database, "--http-trusted-proxies", "127.0.0.1").say("proxy", doctor.OK)

	for _, c := range []struct {
		trusted string
		alerts  doctor.Status
	}{{"10.0.0.0/8", doctor.Warning}, {"127.0.0.0/8", doctor.OK}} {
		require.NoError(t, web.Proxies{netip.MustParsePrefix(c.trusted)}.ResolveAlerts(t.Context(), server.DB)) // as a server does at its start
		s.doctor(0, database).say("alerts", c.alerts)
	}
}
