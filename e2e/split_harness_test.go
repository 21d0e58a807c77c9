package e2e

import (
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/http/httputil"
	"net/url"
	"os"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"github.com/twmb/franz-go/pkg/kadm"
	"github.com/twmb/franz-go/pkg/kgo"

	"github.com/pabal-dev/pabal/internal/backbone/bus/kafka/kafkatest"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
	"github.com/pabal-dev/pabal/internal/shop/sandbox/tossbox"
	"github.com/pabal-dev/pabal/internal/shop/shoptest"
)

// splitShop is the seven services, each with a process and a database of its own.
type splitShop struct {
	t        *testing.T
	kafka    *kafkatest.Broker
	admin    *kadm.Client
	producer *kgo.Client
	toss     *tossbox.Site
	signer   *token.Signer
	services map[string]*splitService
	// What the first step makes: the owner's token, a store and its product.
	owner, storeID, productID string
}

// splitService keeps its address through restarts, as one behind a load balancer does.
type splitService struct {
	*world
	url     string
	running *process
	target  atomic.Pointer[url.URL]
}

func (s *splitService) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	target := s.target.Load()
	if target == nil {
		panic(http.ErrAbortHandler) // drops the connection
	}
	httputil.NewSingleHostReverseProxy(target).ServeHTTP(w, r)
}

func splitStart(t *testing.T) *splitShop {
	const tossKey = "test_sk_of_the_split_shop"
	redis := os.Getenv("PABAL_TEST_REDIS_URL")
	if redis == "" {
		t.Skip("PABAL_TEST_REDIS_URL is not set")
	}
	s := &splitShop{t: t, toss: tossbox.New(tossKey, time.Now), services: map[string]*splitService{}}
	settings := map[string]string{
		"PABAL_SHOP_TOSS_BASE_URL": serveOnLoopback(t, s.toss), "PABAL_SHOP_TOSS_SECRET_KEY": tossKey, "PABAL_FCM_BASE_URL": serveOnLoopback(t, http.NotFoundHandler()),
		"PABAL_SHOP_TOSS_CLIENT_KEY": windowKey,
		"PABAL_AUTH_SECRET":          webtest.AuthSecret, "PABAL_REDIS_URL": redis, "PABAL_DATABASE_MAX_CONNECTIONS": "6",
		"PABAL_BUS_POLL_INTERVAL": "200ms", "PABAL_CRON_POLL_INTERVAL": "5s", "PABAL_SHOP_PAYMENT_PATIENCE": "1ms",
		"PABAL_BUS_LEASE": "3s", "PABAL_KAFKA_SESSION_TIMEOUT": "3s", "PABAL_BREAKER_OPEN_FOR": "2s",
		// A busy machine may not run into a deadline.
		"PABAL_BREAKER_TIMEOUT": "2m", "PABAL_BREAKER_WINDOW": "10m", "PABAL_BUS_HANDLER_TIMEOUT": "2m", "PABAL_SHUTDOWN_TIMEOUT": "1m",
		"PABAL_SHOP_CONFIRM_DEADLINE": "8m", "PABAL_SHOP_TOSS_TIMEOUT": "2m",
	}
	t.Cleanup(s.toss.Close)
	for i, role := range shoptest.Roles() {
		service := &splitService{world: newWorld(t, dbtest.NewURL(t, dbtest.Servers()[i%2])).with("PABAL_ROLES", role)}
		service.url, s.services[role] = serveOnLoopback(t, service), service
	}
	for _, role := range []string{"user", "store", "product", "order", "payment"} {
		settings["PABAL_SHOP_"+strings.ToUpper(role)+"_URL"] = s.services[role].url
	}
	s.kafka = kafkatest.Start(t, "broker.session.timeout.ms=3000")
	settings["PABAL_KAFKA_BROKERS"] = s.kafka.Address
	client, err := kgo.NewClient(kgo.SeedBrokers(s.kafka.Address))
	require.NoError(t, err)
	t.Cleanup(client.Close)
	s.admin, s.producer = kadm.NewClient(client), client

	for _, service := range s.services {
		maps.Copy(service.env, settings)
		service.db() // before the processes, so that it is closed after them
	}
	s.signer = webtest.Signer(t, s.services["user"].db())
	s.start(shoptest.Roles()...)
	return s
}

// step runs a subtest, and ends the test if it fails. Processes that it starts outlive it.
func (s *splitShop) step(name string, test func(t *testing.T, s *splitShop)) {
	if !s.t.Run(name, func(t *testing.T) { test(t, s) }) {
		s.t.FailNow()
	}
}

func (s *splitShop) start(roles ...string) {
	for _, role := range roles {
		s.services[role].running = s.services[role].startServing()
	}
	for _, role := range roles {
		target, err := url.Parse(s.services[role].running.serving().url)
		require.NoError(s.t, err)
		s.services[role].target.Store(target)
	}
}

func (s *splitShop) stop(role string) {
	s.services[role].target.Store(nil)
	s.services[role].running.stop()
}

func (s *splitShop) kill(roles ...string) {
	for _, role := range roles {
		s.services[role].running.kill()
		s.services[role].target.Store(nil)
	}
}

// splitReply holds the fields of an answer, whether or not they are wrapped in data.
type splitReply struct {
	status int
	header http.Header
	fields object
}

func (r splitReply) text(field string) string { return fmt.Sprint(r.fields[field]) }

// call sends "METHOD /path", under /api/v1, to a service that is running.
func (s *splitShop) call(t *testing.T, role, bearer, route, body string, args ...any) splitReply {
	t.Helper()
	method, path, _ := strings.Cut(route, " ")
	request, err := http.NewRequest(method, s.services[role].url+"/api/v1"+path, strings.NewReader(fmt.Sprintf(body, args...)))
	require.NoError(t, err)
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set("Authorization", "Bearer "+bearer)
	response, err := httpClient.Do(request)
	require.NoError(t, err)
	defer response.Body.Close()
	content, err := io.ReadAll(response.Body)
	require.NoError(t, err)
	r := splitReply{status: response.StatusCode, header: response.Header}
	if len(content) > 0 {
		r.fields = decode[object](t, string(content))
	}
	if data, wrapped := r.fields["data"].(object); wrapped {
		r.fields = data
	}
	return r
}

func (s *splitShop) must(t *testing.T, role, bearer, route, body string, args ...any) splitReply {
	t.Helper()
	r := s.call(t, role, bearer, route, body, args...)
	require.Less(t, r.status, http.StatusMultipleChoices, "%s: %v", route, r.fields)
	return r
}

// audit runs `pabal audit` over every database, with none of the services' settings.
func (s *splitShop) audit(t *testing.T) *process {
	args := []string{"audit", "--json"}
	for _, service := range s.services {
		args = append(args, service.env["PABAL_DATABASE_URL"])
	}
	return newWorld(t, dbtest.NewURL(t, db.SQLite)).start(args...)
}

func splitValues[T any](t *testing.T, service *splitService, query string, args ...any) []T {
	t.Helper()
	values, err := db.Values[T](t.Context(), service.db(), query, args...)
	require.NoError(t, err)
	return values
}
