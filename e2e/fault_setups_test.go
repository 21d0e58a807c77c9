//go:build unix

package e2e

import (
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strings"
	"sync"

	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/bus/kafka/kafkatest"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
	"github.com/pabal-dev/pabal/internal/shop/shoptest"
)

// setUps fill a trial's fleet, and say which servers it can crash.
var setUps = map[string]func(*trial){
	"sqlite":   func(r *trial) { r.shareDatabase(db.SQLite) },
	"postgres": func(r *trial) { r.shareDatabase(db.Postgres) },
	"mysql":    func(r *trial) { r.shareDatabase(db.MySQL) },
	"kafka":    (*trial).splitOverKafka,
	"sqs":      (*trial).crawlOverSQS,
}

// faultSettings make recovery quick, and leave durability as it is. The bounds on deaths and
// retries are for work that is at fault itself, and here any work can be unlucky again and again.
var faultSettings = map[string]string{
	"PABAL_BUS_LEASE": faultLease.String(), "PABAL_BUS_POLL_INTERVAL": "", "PABAL_CRON_POLL_INTERVAL": "",
	"PABAL_BUS_MAX_DEATHS": "1000", "PABAL_CRAWL_MAX_DEATHS": "1000",
	"PABAL_CRAWL_RETRY_DELAY": "200ms", "PABAL_CRAWL_MAX_RETRIES": "10", "PABAL_NEWS_RETRY_DELAY": "200ms", "PABAL_NEWS_MAX_RETRIES": "10",
	"PABAL_SHOP_TOSS_RETRY_DELAY": "200ms", "PABAL_SHOP_TOSS_MAX_RETRY_DELAY": "2s", "PABAL_SHOP_CONFIRM_DEADLINE": "8m",
	"PABAL_WEBHOOK_RETRY_DELAYS": "200ms" + strings.Repeat(",1s", 30), "PABAL_DATABASE_MAX_CONNECTIONS": "8",
}

// enter makes w the trial's world, whose processes reach the sandboxes only through the network.
func (r *trial) enter(w *world) *world {
	r.world = w.forLoad()
	maps.Copy(r.env, faultSettings)
	for _, site := range []struct{ name, setting string }{
		{"mustit", "PABAL_CRAWL_BASE_URL"}, {"news", "PABAL_NEWS_BASE_URL"}, {"toss", "PABAL_SHOP_TOSS_BASE_URL"},
	} {
		r.env[site.setting] = r.network.far(site.name, r.env[site.setting])
	}
	return r.world
}

// on returns w on a database, which its processes reach through the network, and the test directly.
func (r *trial) on(w *world, dialect db.Dialect, url string) *world {
	direct := dbtest.Open(r.t, url, db.Options{})
	r.databases = append(r.databases, url)
	if dialect != db.SQLite {
		url = r.network.via(string(dialect), url)
		r.crashes[string(dialect)] = func() { r.crashServer(string(dialect)) }
	}
	w = w.with("PABAL_DATABASE_URL", url)
	w.db = func() *db.DB { return direct }
	return w
}

// newDatabase keeps SQLite on the disk, so that kills meet real syncs.
func (r *trial) newDatabase(dialect db.Dialect) string {
	if dialect == db.SQLite {
		return "sqlite:" + filepath.Join(r.t.TempDir(), "test.db")
	}
	return dbtest.NewURL(r.t, dialect)
}

func (r *trial) shareDatabase(dialect db.Dialect) {
	url := r.newDatabase(dialect)
	w := r.on(r.enter(newWorld(r.t, url)), dialect, url)
	for range 3 {
		r.fleet.add(w, "all")
	}
}

func (r *trial) crawlOverSQS() {
	url := dbtest.NewURL(r.t, db.MySQL)
	w, moto := sqsWorld(r.t, url)
	queue := moto.newQueue(false)
	w = r.on(r.enter(w), db.MySQL, url).with("PABAL_SQS_ENDPOINT", r.network.via("sqs", moto.url)).
		with("PABAL_SQS_TASK_QUEUE_URL", queue.url).with("PABAL_SQS_LOST_AFTER", "10s")
	for range 2 {
		r.fleet.add(w, "crawl-api", "news", "shop")
		r.fleet.add(w, "crawl-worker")
	}
	r.crashes["moto"] = func() { // It keeps nothing on disk, so every message is lost.
		r.crashServer("moto")
		moto.must("CreateQueue", object{"QueueName": path.Base(queue.url)})
	}
}

func (r *trial) splitOverKafka() {
	redis := os.Getenv("PABAL_TEST_REDIS_URL")
	if redis == "" {
		r.t.Skip("PABAL_TEST_REDIS_URL is not set")
	}
	// A broker tells its clients where to find it, so its link must come first.
	link := r.network.link("kafka", "127.0.0.1:1")
	broker := kafkatest.Start(r.t, "broker.session.timeout.ms=3000", "advertised.listeners=PLAINTEXT://"+link.Listen)
	link.Upstream = broker.Address
	require.NoError(r.t, link.Save())
	r.crashes["kafka"] = broker.Restart
	r.crashes["valkey"] = func() { r.crashServer("valkey") }

	w := r.enter(newWorld(r.t, ""))
	maps.Copy(w.env, map[string]string{
		"PABAL_KAFKA_BROKERS": link.Listen, "PABAL_KAFKA_SESSION_TIMEOUT": faultLease.String(), "PABAL_REDIS_URL": r.network.via("valkey", redis),
		"PABAL_AUTH_SECRET": webtest.AuthSecret, "PABAL_BUS_POLL_INTERVAL": "250ms",
	})
	onItsOwn := func(dialect db.Dialect) *world { return r.on(w, dialect, r.newDatabase(dialect)) }
	r.fleet.add(onItsOwn(db.Postgres), "crawl-api", "crawl-worker", "news")
	for i, role := range shoptest.Roles() {
		r.fleet.add(onItsOwn(dbtest.Servers()[i%2]), role)
	}
	for _, role := range []string{"user", "store", "product", "order"} {
		address := serveOnLoopback(r.t, r.fleet.keeper(role))
		for _, m := range r.fleet.members {
			m.env["PABAL_SHOP_"+strings.ToUpper(role)+"_URL"] = address
		}
	}
}

// serversSteady is held for reading while a trial itself needs the servers, which all trials share.
var serversSteady sync.RWMutex

func (r *trial) crashServer(name string) {
	crash := exec.Command("../scripts/servers", "crash", name)
	crash.Env = append(os.Environ(), "PABAL_SERVERS_DIR="+*faultServers)
	output, err := crash.CombinedOutput()
	require.NoError(r.t, err, "%s", output)
}
