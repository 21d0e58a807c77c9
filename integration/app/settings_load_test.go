package app_test

import (
	"log/slog"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/spf13/pflag"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"github.com/pabal-dev/pabal/integration/programtest"
)

type env map[string]string

// sources is what a user has set up: a command line, an environment and ./pabal.toml.
type sources struct {
	args []string
	env  env
	file string
}

func (s sources) load(t *testing.T) (programtest.Config, error) {
	t.Helper()
	t.Chdir(t.TempDir())
	if s.file != "" {
		require.NoError(t, os.WriteFile("pabal.toml", []byte(s.file), 0o600))
	}
	flags := pflag.NewFlagSet("pabal", pflag.ContinueOnError)
	c := programtest.DefaultConfig()
	c.Settings().AddFlags(flags)
	require.NoError(t, flags.Parse(s.args))
	err := c.Settings().Load(flags, func(name string) string { return s.env[name] })
	return c, err
}

func (s sources) mustLoad(t *testing.T) programtest.Config {
	t.Helper()
	c, err := s.load(t)
	require.NoError(t, err)
	return c
}

func writeFile(t *testing.T, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "file")
	require.NoError(t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

func TestNothingSetGivesTheDefaults(t *testing.T) {
	assert.Equal(t, programtest.DefaultConfig(), sources{env: env{"PABAL_NO_SUCH_THING": "1"}}.mustLoad(t))
	c, err := programtest.Load(func(string) string { return "" })
	require.NoError(t, err)
	assert.Equal(t, programtest.DefaultConfig(), c)
}

func TestPrecedence(t *testing.T) {
	c := sources{
		args: []string{"--crawl-max-retries=3", "--crawl.page_size", "11"},
		env:  env{"PABAL_CRAWL_MAX_RETRIES": "9", "PABAL_CRAWL_PAGE_SIZE": "12", "PABAL_CRAWL_MAX_PASSES": "12", "PABAL_CRAWL_LANES": ""},
		file: "[crawl]\npage_size = 13\nmax_passes = 13\nlanes = 13",
	}.mustLoad(t)
	assert.Equal(t, 3, c.Crawl.Options.MaxRetries, "a flag wins even when it repeats the default")
	assert.Equal(t, 11, c.Crawl.Options.PageSize)
	assert.Equal(t, 12, c.Crawl.Options.MaxPasses)
	assert.Equal(t, 13, c.Crawl.Options.Lanes, "an empty variable is unset")
}

func TestValuesAsPeopleWriteThem(t *testing.T) {
	c := sources{
		env: env{"PABAL_LOG_LEVEL": "WARNING", "PABAL_CRAWL_OBEY_ROBOTS": "Off", "PABAL_ROLES": "crawl-api, Crawl-Worker"},
		file: `retention = "30d"
timezone = "America/New_York"
bus.retry_delays = [0, "1m"]
[http]
[crawl]
base_url = "http://127.0.0.1:9/"
rate = 0.5
concurrency = "32"`,
	}.mustLoad(t)
	assert.Equal(t, slog.LevelWarn, c.LogLevel)
	assert.False(t, c.Crawl.Options.ObeyRobots)
	assert.Equal(t, []string{"crawl-api", "crawl-worker"}, c.Roles)
	assert.Equal(t, 30*24*time.Hour, c.Retention)
	assert.Equal(t, "America/New_York", c.Timezone.String())
	assert.Equal(t, []time.Duration{0, time.Minute}, c.Bus.RetryDelays)
	assert.Equal(t, "http://127.0.0.1:9", c.Crawl.Options.Endpoints.BaseURL)
	assert.InDelta(t, 0.5, c.Crawl.Options.Rate, 0)
	assert.Equal(t, 32, c.Crawl.Options.Concurrency)

	for _, s := range []sources{{file: "bus.retry_delays = []"}, {env: env{"PABAL_BUS_RETRY_DELAYS": "none"}}} {
		assert.Equal(t, []time.Duration{}, s.mustLoad(t).Bus.RetryDelays)
	}
}

func TestFileAsWindowsSavesIt(t *testing.T) {
	const text = "# 설정\r\n[crawl]\r\npage_size = 7\r\n"
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	require.NoError(t, err)
	for _, file := range []string{text, "\ufeff" + text, utf16} {
		assert.Equal(t, 7, sources{file: file}.mustLoad(t).Crawl.Options.PageSize)
	}
}

func TestNamedFile(t *testing.T) {
	s := sources{file: `listen = ":1"`, env: env{"PABAL_CONFIG": writeFile(t, `listen = ":2"`)}}
	assert.Equal(t, ":2", s.mustLoad(t).Listen)
	s.args = []string{"--config", writeFile(t, `listen = ":3"`)}
	assert.Equal(t, ":3", s.mustLoad(t).Listen)
	s.args = []string{"--config", "absent.toml"}
	_, err := s.load(t)
	require.ErrorIs(t, err, os.ErrNotExist)
	assert.Regexp(t, "absent.toml: .*; correct --config", err.Error())
}

func TestFaultsInTheFile(t *testing.T) {
	for file, want := range map[string]string{
		"[crawl]\nbase_ulr = 'x'":            `"crawl.base_ulr", in pabal.toml, is not a setting: did you mean crawl.base_url?`,
		"[crwal]\nrate = 1":                  "did you mean crawl.rate?",
		"[crwal]":                            "is not a setting",
		"obey_robots = false":                "did you mean crawl.obey_robots?",
		"database = 'sqlite:x'":              "did you mean database.url?",
		"[crawl]\nlisten = ':1'":             "did you mean listen, which goes above the first [section]?",
		"\n[crawl]\ntimeout = 15s":           "pabal.toml:3:",
		"listen = ':1'\nlisten = ':2'":       "write each key and [section] once",
		"'crawl.rate' = 1\ncrawl.rate = 2":   "write it only once",
		"listen = [':1']":                    `listen, from pabal.toml, is invalid: write a plain value, such as "127.0.0.1:8080"`,
		"roles = []":                         "roles, from pabal.toml",
		"[crawl]\ntimeout = 15":              `crawl.timeout, from pabal.toml, cannot be "15": write a length of time with its unit, such as`,
		"[database]\nmax_connections = true": "write a whole number from 2 to",
	} {
		_, err := sources{file: file}.load(t)
		assert.ErrorContains(t, err, want, file)
	}
}

func TestInvalidValuesNameKeyOriginAndMend(t *testing.T) {
	for _, tc := range []struct{ key, text, mend string }{
		{"listen", "8080", "HOST:PORT"},
		{"listen", "localhost:99999", "HOST:PORT"},
		{"listen", "http://localhost:80", "HOST:PORT"},
		{"roles", "crawl,worker", "all, crawl, crawl-api, crawl-worker, news, shop, user"},
		{"timezone", "KST", "Asia/Seoul"},
		{"timezone", "Local", "Asia/Seoul"},
		{"retention", "7", "7d"},
		{"shutdown_timeout", "-1s", "30s"},
		{"log.level", "loud", "debug, info"},
		{"log.format", "xml", "text or json"},
		{"database.url", "pabal.db", "sqlite:FILE"},
		{"database.max_connections", "1", "from 2"},
		{"trace.otlp_endpoint", "localhost:4318", "https://HOST"},
		{"bus.lease", "0s", "at least 1ms"},
		{"bus.retry_delays", "1s,,2s", "for each item"},
		{"bus.replay_cron", "0 25 * * *", "hour field"},
		{"crawl.base_url", "https://host?x=1", "without a user"},
		{"crawl.rate", "NaN", "0 for no limit"},
		{"crawl.rate", "-1", "0 for no limit"},
		{"crawl.obey_robots", "maybe", "true or false"},
		{"crawl.user_agent", "a\nb", "one line"},
		{"crawl.list_path", "search", "starts with one /"},
		{"crawl.detail_path", "/item/{id}", "{itemNo}"},
		{"crawl.page_param", "page=0", "only the parameter's name"},
		{"news.page_size", "1001", "from 1 to 1000"},
		{"news.rounds", "0", "from 1"},
		{"news.topic", "article events", "Kafka topic name"},
		{"news.topic", "기사", "Kafka topic name"},
		{"news.topic", "..", "Kafka topic name"},
		{"news.topic", strings.Repeat("a", 250), "up to 249"},
	} {
		variable := "PABAL_" + strings.ToUpper(strings.ReplaceAll(tc.key, ".", "_"))
		_, err := sources{env: env{variable: tc.text}}.load(t)
		require.ErrorContains(t, err, tc.key+", from "+variable, tc.text)
		assert.ErrorContains(t, err, tc.mend)
	}
}

func TestAllFaultsAreReportedAtOnce(t *testing.T) {
	_, err := sources{args: []string{"--listen=x"}, env: env{"PABAL_RETENTION": "x"}, file: "x = 1\nlog.format = 'x'"}.load(t)
	require.Error(t, err)
	assert.Len(t, strings.Split(err.Error(), "\n"), 4)
}

func TestHelpListsOnlyTheCommonFlags(t *testing.T) {
	flags := pflag.NewFlagSet("pabal", pflag.ContinueOnError)
	new(programtest.DefaultConfig()).Settings().AddFlags(flags)
	assert.Equal(t, []string{"--config", "--database-url", "--listen", "--log-level", "--roles"},
		regexp.MustCompile(`--[a-z-]+`).FindAllString(flags.FlagUsages(), -1))
}

func TestHasRole(t *testing.T) {
	for given, want := range map[string][]string{
		"all":          {"crawl", "crawl-api", "crawl-worker", "news"},
		"news":         {"news"},
		"crawl":        {"crawl", "crawl-api", "crawl-worker"},
		"crawl-api":    {"crawl", "crawl-api"},
		"crawl-worker": {"crawl", "crawl-worker"},
	} {
		var got []string
		c := programtest.DefaultConfig()
		c.Roles = []string{given}
		for _, role := range []string{"crawl", "crawl-api", "crawl-worker", "crawl-typo", "news"} {
			if c.HasRole(role) {
				got = append(got, role)
			}
		}
		assert.Equal(t, want, got, given)
	}
}
