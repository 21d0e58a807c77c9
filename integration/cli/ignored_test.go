package cli_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
)

func TestAVariableThatIsNearlyASettingStopsTheCommand(t *testing.T) {
	s := newShell(t)
	for typed, meant := range map[string]string{
		"PABAL_DATABASE_URI": "PABAL_DATABASE_URL", "PABAL_DB_URL": "PABAL_DATABASE_URL", "PABAL_DATABASE_DSN": "PABAL_DATABASE_URL",
		"PABAL_DATABASE": "PABAL_DATABASE_URL", "pabal_database_url": "PABAL_DATABASE_URL", "PABAL_KAFKA_BROKER": "PABAL_KAFKA_BROKERS",
		"PABAL_TOSS_SECRET_KEY": "PABAL_SHOP_TOSS_SECRET_KEY", "PABAL_LISTEN_FILE": "PABAL_LISTEN", "PABAL_CONFIG_FILE": "PABAL_CONFIG",
		"PABAL_AUTH_SECRET_FIEL": "PABAL_AUTH_SECRET_FILE", "PABAL_CRAWL.RATE": "PABAL_CRAWL_RATE",
		"PABAL_SHOP_TOSS_URL": "PABAL_SHOP_TOSS_BASE_URL", "PABAL_CRAWL_URL": "PABAL_CRAWL_BASE_URL", "PABAL_NEWS_KEY": "PABAL_NEWS_API_KEY",
		"PABAL_SHOP_TOSS_SECRET": "PABAL_SHOP_TOSS_SECRET_KEY",
	} {
		s.env[typed] = "postgres://pabal:hunter2@127.0.0.1:1/pabal"
		refused := s.runUntil(t.Context(), "db", "migrate")
		assert.Equal(t, 2, refused.status, typed)
		assert.Contains(t, refused.stderr, typed+" is not a setting: did you mean "+meant+"?")
		assert.NotContains(t, refused.stderr, "hunter2")
		if typed == "PABAL_DATABASE_URI" {
			assert.Contains(t, s.runUntil(t.Context(), "doctor").stdout, "did you mean "+meant)
		}
		delete(s.env, typed)
	}
	assert.NoFileExists(t, s.path("pabal.db"))

	others := []string{"PABAL_PORT", "PABAL_PORT_8080_TCP", "PABAL_SERVICE_HOST", "PABAL_REDIS_PORT", "PABAL_DATABASE_SERVICE_PORT", "PABAL_URL", "PABAL_TOKEN", "PABAL_API_KEY"}
	for _, name := range others {
		s.env[name] = "tcp://127.0.0.1:8080"
	}
	logged := s.exits(0, "db", "migrate").stderr
	for _, name := range others {
		assert.Contains(t, logged, name)
	}
}

func TestACommandSaysThatItCreatedADatabase(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, url string) {
		s := shellOn(t, url)
		said := s.exits(0, "tokens", "create").stderr
		assert.Regexp(t, `Created a new, empty database at (/.*test\.db|\w+://127\.0\.0\.1:\d+/\S+)\. If`, said)
		assert.NotContains(t, s.exits(0, "tokens", "create").stderr, "Created")
	})
}

func TestAFlagThatIsGivenTwiceIsNotHalfIgnored(t *testing.T) {
	s := newShell(t)
	assert.Contains(t, s.exits(2, "tokens", "create", "--scope", "read", "--scope", "admin").stderr, "--scope is given twice")
	refused := s.exits(2, "db", "migrate", "--admin-token", "the first secret one", "--admin_token=the second secret one").stderr
	assert.Contains(t, refused, "--admin-token is given twice")
	assert.NotContains(t, refused, "secret one")

	migrated := s.run("db", "migrate", "--roles", "crawl", "--roles", "news", "--json", "--json")
	assert.Contains(t, migrated, `"crawl"`)
	assert.Contains(t, migrated, `"news"`)
}

func TestTheDemoRefusesAFlagThatItWouldIgnore(t *testing.T) {
	s := newShell(t)
	refused := s.exits(2, "demo", "--once", "--database-url", "sqlite:"+s.path("mine.db"))
	assert.Contains(t, refused.stderr, "the demo does not take --database-url")
}
