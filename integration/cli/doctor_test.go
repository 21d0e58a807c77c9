package cli_test

import (
	"net/http"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/doctor"
)

func TestDoctorOnANewInstallationCreatesNothing(t *testing.T) {
	s := newShell(t)

	out := s.run("doctor", "--listen", "127.0.0.1:0", "--timeout", "1m")

	assert.Regexp(t, `(?m)^ok +settings +`, out)
	assert.Regexp(t, `(?m)^warning +database +there is no database at .* To mend: .pabal serve. creates it`, out)
	for _, check := range strings.Fields("redis kafka sqs-tasks sqs-triggers peers news toss smtp fcm search otlp slack pagerduty") {
		assert.Regexp(t, `(?m)^not configured +`+check+` `, out)
	}
	left, err := os.ReadDir(s.folder)
	require.NoError(t, err)
	assert.Empty(t, left)
	assert.Zero(t, s.news.RequestCount())
}

func TestDoctorListsEveryWrongSettingAtOnce(t *testing.T) {
	s := newShell(t)
	byClients := map[string]string{
		"redis.url": "tcp://:" + hidden + "@127.0.0.1", "smtp.url": "mail:" + hidden, "fcm.credentials": hidden + ".json",
		"search.url": "ftp://" + hidden, "shop.admin_email": "nobody", "kafka.sasl_mechanism": "plain",
	}
	line := []string{"doctor", "--listen", "127.0.0.1:0", "--kafka-brokers", mute(t)}
	for key, value := range byClients {
		line = append(line, "--"+key, value)
	}
	r := s.exits(2, line...)
	s.env["PABAL_CRAWL_RATE"], s.env["PABAL_TIMEZONE"] = "fast", "Mars"
	calls := s.site.RequestCount()
	withUnreadable := s.exits(2, line...)

	for key := range byClients {
		assert.Regexp(t, `(?m)^failed .*`+key+`: `, r.stdout)
		assert.Regexp(t, `(?m)^failed .*`+key+`: `, withUnreadable.stdout)
	}
	assert.Contains(t, withUnreadable.stdout, `crawl.rate, from PABAL_CRAWL_RATE, cannot be "fast"`)
	assert.Contains(t, withUnreadable.stdout, "timezone, from PABAL_TIMEZONE")
	assert.NotContains(t, r.stdout+withUnreadable.stdout, hidden)
	assert.Equal(t, calls, s.site.RequestCount(), "nothing is called with settings that cannot be read")
	assert.Contains(t, s.exits(2, "doctor", "--timeout", "0s").stderr, "--timeout must be above zero")
}

func TestDoctorRefusesTheSetUpsThatServeDoes(t *testing.T) {
	s := newShell(t)
	s.doctor(2, "--roles", "store").say("set-up", doctor.Failed, "events would be stranded", "auth_secret is empty", "shop.user_url is empty")
	s.doctor(2, "--peers", answering(t, http.StatusOK, "")).say("set-up", doctor.Failed, "its peers must be given the same one")
	s.doctor(2, "--database-url", "mysql://u:"+hidden+"@").say("database", doctor.Failed, "database.url is not valid")

	s.startKafka()
	s.run("db", "migrate", "--roles", "order")
	assert.Contains(t, s.exits(2, "serve", "--listen", "127.0.0.1:0").stderr, "the database of order alone")
	s.doctor(2).say("set-up", doctor.Failed, "the database of order alone", "set roles")
	s.doctor(0, "--roles", "order", "--auth-secret", hidden+hidden).
		say("set-up", doctor.OK).say("store-service", doctor.Warning, "set shop.store_url").say("mustit", doctor.NotConfigured, "role crawl")
}

func TestDoctorLooksAtWhoListens(t *testing.T) {
	s := newShell(t)
	s.doctor(0).say("listen", doctor.OK, "is free")
	s.doctor(1, "--listen", addressOf(answering(t, http.StatusOK, `{"status": "UP"}`))).say("listen", doctor.Failed, "not Pabal", "set listen")

	other, url := s.otherProcess("other.db", "", "news")
	s.doctor(0, "--listen", addressOf(url)).say("listen", doctor.OK, "is ready")
	require.NoError(t, other.DB.Close())
	s.doctor(0, "--listen", addressOf(url)).say("listen", doctor.Warning, "not ready")
}

func TestDoctorCallsOtherProcessesWithItsOwnSecret(t *testing.T) {
	s := newShell(t)
	const secret = hidden + "-and-long"
	_, shop := s.otherProcess("pabal.db", secret, "shop")
	_, news := s.otherProcess("news.db", secret, "news")
	everyAddress := func(url, secret string) []string {
		return []string{"--auth-secret", secret, "--peers", url, "--shop-user-url", url, "--shop-store-url", url, "--shop-order-url", url, "--shop-product-url", url}
	}
	right, otherSecret := s.doctor(0, everyAddress(shop, secret)...), s.doctor(1, everyAddress(shop, secret+"er")...)
	otherRole, stranger := s.doctor(1, everyAddress(news, secret)...), s.doctor(1, everyAddress(answering(t, http.StatusOK, "{}"), secret)...)

	for _, check := range []string{"peer", "user-service", "store-service", "order-service", "product-service"} {
		right.say(check, doctor.OK)
		otherSecret.say(check, doctor.Failed, "the same auth_secret")
		stranger.say(check, doctor.Failed, "answered 200")
	}
	otherRole.say("peer", doctor.OK).say("order-service", doctor.Failed, "shop.order_url", "the role order")

	s.doctor(1, "--shop-user-url", shop).say("user-service", doctor.Failed, "auth_secret is empty")
	_, sharing := s.otherProcess("pabal.db", "", "user")
	s.doctor(0, "--shop-user-url", sharing).say("user-service", doctor.OK)
}

func TestDoctorGivesUpOnServersThatNeverAnswer(t *testing.T) {
	s := newShell(t)
	address := mute(t)
	url := "http://" + address

	found := s.doctor(1, "--timeout", "300ms", "--listen", address, "--database-url", "postgres://u:"+hidden+"@"+address+"/d",
		"--redis-url", "redis://:"+hidden+"@"+address, "--kafka-brokers", address, "--peers", url, "--auth-secret", hidden+hidden,
		"--crawl-base-url", url, "--news-base-url", url, "--news-api-key", hidden, "--shop-toss-base-url", url, "--shop-toss-secret-key", hidden,
		"--smtp-url", "smtp://u:"+hidden+"@"+address, "--search-url", "http://u:"+hidden+"@"+address, "--trace-otlp-endpoint", url,
		"--alert-slack-webhook-url", url+"/"+hidden, "--alert-pagerduty-base-url", url, "--alert-pagerduty-routing-key", hidden)

	for _, check := range strings.Fields("listen database redis kafka peer mustit news toss smtp search otlp slack pagerduty") {
		found.say(check, doctor.Failed, "no answer within 300ms")
		assert.NotEmpty(t, found.results[check].Fix, check)
	}
}
