package doctor

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/web"
)

// FileMode checks that a SQLite file, and the write-ahead log that holds its latest rows, are their owner's alone.
func FileMode(file string) Result {
	file, err := filepath.EvalSymlinks(file)
	if err != nil || runtime.GOOS == "windows" {
		return Result{} // the check of the database tells of a missing file
	}
	var open []string
	for _, name := range []string{file, file + "-wal", file + "-shm"} {
		switch info, err := os.Stat(name); {
		case errors.Is(err, fs.ErrNotExist):
		case err != nil:
			return Fail("let this user read the database's folder", err)
		case info.Mode().Perm()&0o066 != 0:
			open = append(open, name)
		}
	}
	if len(open) > 0 {
		return Warn("chmod 600 "+strings.Join(open, " "),
			"other users of this machine can read or change the database, with its customers and any secret that signs their tokens")
	}
	return Pass("only its owner can read %s", file)
}

// Proxy tells of the proxies that a server has met, and that these settings do not trust.
func Proxy(ctx context.Context, d *db.DB, trusted web.Proxies) Result {
	reported, err := web.ReportedProxies(ctx, d)
	if err != nil {
		return Fail(MendUnreadable, err)
	}
	var untrusted []string
	for _, proxy := range reported {
		if !trusted.Contain(proxy) {
			untrusted = append(untrusted, proxy.String())
		}
	}
	switch names := strings.Join(untrusted, ","); {
	case len(untrusted) > 0:
		return Warn("if that is your proxy, add "+names+" to http.trusted_proxies",
			"requests come through %s, so all their senders share one limit on sign-ups and failed logins", names)
	case len(trusted) == 0:
		return Off("http.trusted_proxies is not set; behind a proxy, set it, or all customers share one limit on logins")
	}
	return Pass("no server has met an internal proxy outside http.trusted_proxies")
}
