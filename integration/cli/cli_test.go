package cli_test

import (
	"context"
	"os"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
)

func TestRefusalsNameTheCauseAndTheMend(t *testing.T) {
	s := newShell(t)
	s.run("db", "migrate")
	for _, refusal := range []struct {
		line        string
		status      int
		cause, mend string
	}{
		{"serv", 2, `unknown command "serv"`, `did you mean "serve"`},
		{"crawl frobnicate", 2, `unknown command "frobnicate"`, "pabal crawl --help"},
		{"audit --jsno", 2, "unknown flag: --jsno", "pabal audit --help"},
		{"audit now", 2, "wrong arguments", "usage: pabal audit"},
		{"serve --listen nowhere", 2, "--listen", "write HOST:PORT"},
		{"serve --roles crawler", 2, "--roles", "crawl-worker"},
		{"audit --database-url oracle://db", 2, "database.url", "write sqlite:FILE"},
		{"audit --config missing.toml", 2, "missing.toml", "--config"},
		{"demo --json", 2, "--json", "add --once"},
		{"crawl run", 2, "name one shop", "or give --all"},
		{"crawl run shops/hanul", 2, "URL: write the shop's address", "such as https://shop.example"},
		{"crawl run " + strings.Repeat("a", 300), 2, "LOGIN must be", "no space or slash"},
		{"crawl export", 2, "wrong arguments", "products or changes"},
		{"crawl export sellers", 2, "wrong arguments", "products or changes"},
		{"crawl export products --format pdf", 2, `unknown format "pdf"`, "use csv"},
		{"crawl export products --since 10/01/2026", 2, "--since", "2026-01-10"},
		{"crawl export products -o " + s.path("all.xls"), 2, "all.xls", "name a .csv, .jsonl or .xlsx file"},
		{"crawl export products -o " + s.path("all.tsv"), 2, "all.tsv", "name a .csv, .jsonl or .xlsx file"},
		{"crawl export products --seller nobody", 1, "no seller nobody", "name the login or address"},
		{"dead show 7", 1, "no dead letter 7", "pabal dead list"},
		{"dead retry 7", 1, "no dead letter 7", "pabal dead list"},
		{"dead show seven", 2, "must be a number", "pabal dead list"},
		{"dead discard", 2, "name one dead letter", "--all"},
		{"dead retry 7 --all", 2, "name one dead letter", "or else"},
		{"dead list --status lost", 2, "--status", "DEAD, RETRYING or PERMANENT_FAILURE"},
		{"jobs run tidy", 1, `no job "tidy"`, "pabal jobs list"},
		{"tokens create --scope root", 2, `"root"`, "admin, read, metrics, trigger and feed"},
		{"tokens revoke 7", 1, "no token 7", "pabal tokens list"},
		{"db migrate --database-url sqlite:" + s.path("missing/pabal.db"), 1, "no such file or directory", "check the setting database.url"},
	} {
		r := s.runUntil(t.Context(), strings.Fields(refusal.line)...)
		assert.Equal(t, refusal.status, r.status, refusal.line)
		assert.Contains(t, r.stderr, refusal.cause, refusal.line)
		assert.Contains(t, r.stderr, refusal.mend, refusal.line)
		assert.Empty(t, r.stdout, refusal.line)
	}
	assert.Zero(t, s.site.RequestCount())
}

func TestReadingCommandsDoNotInventADatabase(t *testing.T) {
	s := newShell(t)
	for _, line := range []string{"audit", "crawl export products", "dead list", "jobs list", "jobs run prune", "tokens list"} {
		assert.Contains(t, s.exits(2, strings.Fields(line)...).stderr, "there is no database at "+s.path("pabal.db"))
	}
	assert.NoFileExists(t, s.path("pabal.db"))
}

func TestFlagBeatsEnvironmentBeatsFile(t *testing.T) {
	s := newShell(t)
	settings := s.path("pabal.toml")
	require.NoError(t, os.WriteFile(settings, []byte("[database]\nurl = 'sqlite:"+s.path("file.db")+"'\n"), 0o600))

	s.run("--config", settings, "db", "migrate", "--database.url", "sqlite:"+s.path("flag.db"))
	assert.FileExists(t, s.path("flag.db"))
	assert.NoFileExists(t, s.path("pabal.db"))

	s.run("db", "migrate", "--config", settings)
	assert.FileExists(t, s.path("pabal.db"))
	assert.NoFileExists(t, s.path("file.db"))

	delete(s.env, "PABAL_DATABASE_URL")
	s.run("db", "migrate", "--config", settings)
	assert.FileExists(t, s.path("file.db"))
}

func TestHelpAndVersionNeedNoValidSettings(t *testing.T) {
	s := newShell(t)
	s.env["PABAL_LISTEN"] = "nowhere"

	assert.Contains(t, s.run(), "Available Commands")
	assert.Contains(t, s.run("dead", "retry", "--help"), "--subscription")
	assert.Contains(t, s.run("completion", "bash"), "__start_pabal")
	assert.Regexp(t, `^pabal \S+ \(go.*\)\n$`, s.run("version"))
	assert.Equal(t, s.run("version"), s.run("--version"))
	assert.Equal(t, runtime.Version(), decode[map[string]string](t, s.run("version", "--json"))["go"])
}

func TestMigrateSaysWhatItApplied(t *testing.T) {
	s := newShell(t)

	first := decode[[]db.Migrated](t, s.run("db", "migrate", "--json"))

	require.NotEmpty(t, first)
	for _, schema := range first {
		assert.Positive(t, schema.Applied, schema.Schema)
	}
	assert.Regexp(t, `(?m)^crawl +\d+ +0$`, s.run("db", "migrate"))
}

func TestInterruptionBeforeAnythingIsQueued(t *testing.T) {
	s := newShell(t)
	s.run("db", "migrate")
	interrupted, interrupt := context.WithCancel(t.Context())
	interrupt()

	assert.Equal(t, result{status: 1, stderr: "pabal: interrupted\n"}, s.runUntil(interrupted, "crawl", "export", "products"))
	assert.Zero(t, s.runUntil(interrupted, "serve", "--listen", "127.0.0.1:0").status, "stopping a server is no failure")
}

func TestDemoIsNotStoppedByVariablesThatItIgnores(t *testing.T) {
	s := newShell(t)
	s.env["PABAL_DATABASE_URL"], s.env["PABAL_ADMIN_TOKEN_FILE"] = "not a URL", s.path("missing")
	s.env["PABAL_LOG_LEVEL"] = "error"

	r := s.exits(0, "demo", "--once", "--json")

	summary := decode[struct {
		Products      int
		ChangesByType map[string]int
		Audit         struct{ Clean bool }
	}](t, r.stdout)
	assert.Positive(t, summary.Products)
	assert.Equal(t, summary.Products, summary.ChangesByType["NEW"])
	assert.Positive(t, summary.ChangesByType["PRICE"])
	assert.True(t, summary.Audit.Clean)
	assert.NotContains(t, r.stderr, "level=INFO")
}
