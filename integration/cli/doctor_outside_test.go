package cli_test

import (
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/backbone/doctor"
	"github.com/pabal-dev/pabal/internal/backbone/mail/mailtest"
	"github.com/pabal-dev/pabal/internal/news/sandbox/newsbox"
	"github.com/pabal-dev/pabal/internal/shop/notification/fcm/fcmtest"
	"github.com/pabal-dev/pabal/internal/shop/sandbox/tossbox"
)

func TestDoctorVisitsMustItWithTheUsualManners(t *testing.T) {
	s := newShell(t)
	s.doctor(0).say("mustit", doctor.OK, "no seller to list")
	assert.Equal(t, 2, s.site.RequestCount(), "robots.txt and the token")

	s.crawled("hanul", 1)
	s.doctor(0).say("mustit", doctor.OK, "lists the shop hanul")
	s.doctor(1, "--crawl-list-path", "/moved").say("mustit", doctor.Failed, "404", "crawl.list_path")
	s.doctor(1, "--crawl-base-url", answering(t, http.StatusForbidden, "")).say("mustit", doctor.Failed, "blocked")
	s.doctor(0, "--crawl-base-url", answering(t, http.StatusTooManyRequests, "")).say("mustit", doctor.Warning, "throttled")

	before := s.site.RequestCount()
	s.doctor(0, "--crawl-rate", "0.001").say("mustit", doctor.Warning, "--timeout")
	s.site.SetRobots("User-agent: *\nCrawl-delay: 600\n")
	s.doctor(0).say("mustit", doctor.Warning, "--timeout")
	s.site.SetRobots("User-agent: *\nDisallow: /\n")
	s.doctor(1).say("mustit", doctor.Failed, "robots.txt")
	dbtest.Exec(t, s.openDB(), "UPDATE crawl_hosts SET paused_until = ?", time.Now().Add(time.Hour))
	s.doctor(0).say("mustit", doctor.Warning, "asked for a pause")
	assert.Equal(t, before+3, s.site.RequestCount(), "robots.txt alone, and during a pause nothing")
}

func TestDoctorSpendsOneCallOfTheNewsQuota(t *testing.T) {
	s := newShell(t)
	s.doctor(0, "--news-api-key", newsKey).say("news", doctor.OK, "one call of the daily quota")
	s.doctor(0, "--news-api-key", newsKey, "--roles", "crawl").say("news", doctor.NotConfigured)
	assert.Equal(t, 1, s.news.RequestCount())

	s.doctor(1, "--news-api-key", hidden).say("news", doctor.Failed, "does not know the key", "news.api_key")
	s.doctor(0, "--news-api-key", newsKey, "--news-base-url", serveOnLoopback(t, newsbox.Code("22"))).say("news", doctor.Warning, "quota is used up")
}

func TestDoctorChecksTossAndItsPairOfKeys(t *testing.T) {
	s := newShell(t)
	toss := tossbox.New("test_sk_"+hidden, time.Now)
	t.Cleanup(toss.Close)
	s.env["PABAL_SHOP_TOSS_SECRET_KEY"] = "test_sk_" + hidden
	s.env["PABAL_SHOP_TOSS_BASE_URL"] = serveOnLoopback(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		assert.Equal(t, http.MethodGet, r.Method)
		toss.ServeHTTP(w, r)
	}))
	const client, secret = "--shop-toss-client-key", "--shop-toss-secret-key"

	s.doctor(0, client, "test_ck_"+hidden).say("toss", doctor.OK, "no real money")
	s.doctor(0, client, "test_gck_"+hidden).say("toss", doctor.Warning, "widget")
	s.doctor(1, client, "live_ck_"+hidden).say("toss", doctor.Failed, "a test key and the client key a live key")
	s.doctor(1, client, "test_gck_"+hidden, secret, "live_gsk_"+hidden).say("toss", doctor.Failed, "a live key and the client key a test key")
	s.doctor(1, secret, "test_ck_"+hidden).say("toss", doctor.Failed, "holds a test client key")
	s.doctor(1, secret, "test_sk_2"+hidden).say("toss", doctor.Failed, "UNAUTHORIZED_KEY", "as one pair")
	s.doctor(1, "--shop-toss-base-url", answering(t, http.StatusNotFound, "")).say("toss", doctor.Failed, "shop.toss_base_url")
}

func TestDoctorSignsInForMailAndPushesAndSendsNone(t *testing.T) {
	s := newShell(t)
	smtp, fcm := mailtest.Start(t, mailtest.Options{}), fcmtest.Start(t)
	s.env["PABAL_SMTP_URL"], s.env["PABAL_FCM_BASE_URL"] = "smtp://pabal:"+hidden+"@"+smtp.Address, fcm.URL

	s.doctor(0, "--fcm-credentials", fcm.Credentials).say("smtp", doctor.OK).say("fcm", doctor.OK)
	assert.True(t, smtp.Heard("AUTH"))
	assert.False(t, smtp.Heard("MAIL"))
	assert.Len(t, fcm.Issued(), 1)

	smtp.Answer("AUTH", "535 5.7.8 "+hidden+" is wrong")
	s.doctor(1, "--fcm-credentials", strings.Replace(fcm.Credentials, `"client_email":"`, `"client_email":"x`, 1)).
		say("smtp", doctor.Failed, "535", "smtp.url").say("fcm", doctor.Failed, "invalid_grant", "fcm.credentials")
}

func TestDoctorChecksSearchAndTraces(t *testing.T) {
	s := newShell(t)
	search := addressOf(serveOnLoopback(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		assert.Equal(t, http.MethodGet, r.Method)
		if _, password, _ := r.BasicAuth(); password != hidden {
			http.Error(w, password, http.StatusUnauthorized)
			return
		}
		http.Error(w, `{"error": {"type": "index_not_found_exception"}}`, http.StatusNotFound)
	})))
	mux := http.NewServeMux()
	mux.HandleFunc("POST /v1/traces", func(_ http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		assert.Empty(t, body, "no span")
	})

	s.doctor(0, "--search-url", "http://u:"+hidden+"@"+search, "--trace-otlp-endpoint", serveOnLoopback(t, mux)).say("search", doctor.OK).say("otlp", doctor.OK)
	s.doctor(0, "--search-url", answering(t, http.StatusNotFound, `{"found": false}`)).say("search", doctor.OK)
	s.doctor(1, "--search-url", "http://u:2"+hidden+"@"+search, "--trace-otlp-endpoint", answering(t, http.StatusUnauthorized, hidden)).
		say("search", doctor.Failed, "refuses the user and password").say("otlp", doctor.Failed, "401", "trace.otlp_endpoint")
	s.doctor(1, "--search-url", answering(t, http.StatusOK, "<html>")).say("search", doctor.Failed, "not that of a working")
}

func TestDoctorChecksAlertChannelsAndNotifiesNobody(t *testing.T) {
	s := newShell(t)
	const slack, key = "--alert-slack-webhook-url", "--alert-pagerduty-routing-key"
	webhook := serveOnLoopback(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		assert.Equal(t, "{}", string(body))
		http.Error(w, "no_text", http.StatusBadRequest)
	}))
	s.env["PABAL_ALERT_PAGERDUTY_BASE_URL"] = serveOnLoopback(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		assert.Equal(t, http.MethodGet, r.Method)
		w.WriteHeader(http.StatusMethodNotAllowed)
	}))

	s.doctor(0, slack, webhook+"/"+hidden, key, hidden+strings.Repeat("0", 32-len(hidden))).say("slack", doctor.OK).say("pagerduty", doctor.OK)
	s.doctor(0, slack, answering(t, http.StatusOK, "ok"), key, hidden).say("slack", doctor.Warning).say("pagerduty", doctor.Warning, "9 characters")
	s.doctor(1, slack, answering(t, http.StatusNotFound, "no_service"), key, hidden, "--alert-pagerduty-base-url", answering(t, http.StatusBadGateway, "")).
		say("slack", doctor.Failed, "no_service", "new incoming webhook").say("pagerduty", doctor.Failed, "502")
	s.doctor(1, slack, answering(t, http.StatusNotFound, "no page /"+hidden)).say("slack", doctor.Failed, "404")
}
