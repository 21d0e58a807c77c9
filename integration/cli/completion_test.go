package cli_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/integration/programtest"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
)

// tab returns what a shell is offered at the end of a line, and whether that is files.
func (s *shell) tab(line string) (offered []string, files bool) {
	s.t.Helper()
	lines := strings.Fields(s.run(append([]string{"__completeNoDesc"}, strings.Split(line, " ")...)...))
	return lines[:len(lines)-1], lines[len(lines)-1] == ":0"
}

func (s *shell) offers(line string) []string {
	s.t.Helper()
	offered, files := s.tab(line)
	assert.False(s.t, files, line)
	return offered
}

func TestCompletionPrintsEachShellsScript(t *testing.T) {
	s := newShell(t)
	for name, sign := range map[string]string{"bash": "__start_pabal", "zsh": "#compdef pabal", "fish": "complete -c pabal", "powershell": "Register-ArgumentCompleter"} {
		assert.Contains(t, s.run("completion", name), sign)
	}
	assert.Contains(t, s.exits(2, "completion", "tcsh").stderr, "bash or zsh")
	assert.Contains(t, s.run("completion", "--help"), "~/.bashrc")
}

func TestCompletionOffersChoicesAndFiles(t *testing.T) {
	s := newShell(t)
	for line, want := range map[string]string{
		"doc": "doctor", "crawl export ": "products changes drops undercuts", "news export --format ": "csv jsonl xlsx",
		"tokens create --scope ": "admin read metrics trigger feed", "dead retry --status ": "DEAD RETRYING PERMANENT_FAILURE",
		"serve --log.level ": "debug info warn error", "dead show ": "", "news export --since ": "",
	} {
		assert.Equal(t, want, strings.Join(s.offers(line), " "), line)
	}
	assert.Contains(t, s.offers("serve --roles news,"), "news,payment")
	assert.NotContains(t, s.offers("serve --roles news,"), "news,news")
	for _, line := range []string{"db backup ", "news export -o ", "serve --config ", "serve --kafka-tls-ca-file "} {
		_, files := s.tab(line)
		assert.True(t, files, line)
	}
}

// A refusal lists a setting's choices, so the two lists cannot drift apart.
func TestCompletionOffersExactlyTheChoicesOfASetting(t *testing.T) {
	s := newShell(t)
	for _, key := range []string{"roles", "log.level", "log.format", "language", "kafka.sasl_mechanism", "alert.pagerduty_min_severity"} {
		variable := "PABAL_" + strings.ToUpper(strings.ReplaceAll(key, ".", "_"))
		_, err := programtest.Load(func(name string) string { return map[string]string{variable: "?"}[name] })
		require.Error(t, err)
		_, listed, _ := strings.Cut(err.Error(), "write ")
		assert.ElementsMatch(t, strings.Split(strings.Replace(listed, " or ", ", ", 1), ", "), s.offers("serve --"+key+" "), key)
	}
}

func TestCompletionReadsADatabaseButNeverMakesOne(t *testing.T) {
	s := newShell(t)
	assert.Empty(t, s.offers("jobs run "))
	assert.NoFileExists(t, s.path("pabal.db"))
	d := s.openDB()
	assert.Empty(t, s.offers("crawl run "))
	assert.Zero(t, dbtest.Count(t, d, "sqlite_master"))

	s.crawled("hanul", 1)
	s.crawled("other", 1)
	dbtest.Exec(t, d, "UPDATE crawl_sellers SET login = 'h$(date)' WHERE login = 'other'")
	assert.Equal(t, []string{"hanul"}, s.offers("crawl run "))
	assert.Equal(t, []string{"hanul"}, s.offers("crawl export changes --seller h"))
	assert.Empty(t, s.offers("crawl run hanul "))
	assert.Equal(t, []string{"dead-letter-replay"}, s.offers("jobs run dead"))
	assert.Contains(t, s.offers("dead list --subscription "), "crawl-worker")
	assert.Contains(t, s.offers("dead list --topic "), "crawl.task.queued")
	assert.Contains(t, s.offers("db unsubscribe "), "crawl-worker")
	assert.Empty(t, s.offers("jobs run --database-url sqlite:"+s.path("other.db")+" "))
}
