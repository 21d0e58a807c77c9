package e2e

import (
	"cmp"
	"context"
	"crypto/rand"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/twmb/franz-go/pkg/kgo"

	"github.com/pabal-dev/pabal/internal/backbone/bus/kafka/kafkatest"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/news/sandbox/newsbox"
)

// articleChange is the part of an article event that must not depend on who published it.
type articleChange struct {
	Key, Op       string
	Before, After object
}

func TestDebeziumAndTheBuiltInPublisherGiveTheSameEvents(t *testing.T) {
	t.Parallel()
	classpath := os.Getenv("PABAL_TEST_DEBEZIUM_CLASSPATH")
	if classpath == "" {
		t.Skip("PABAL_TEST_DEBEZIUM_CLASSPATH is not set")
	}
	brokers := kafkatest.Shared(t)
	prefix := rand.Text() + "."
	w := newWorld(t, dbtest.NewURL(t, db.Postgres)).collecting().with("PABAL_ROLES", "news").
		with("PABAL_KAFKA_BROKERS", brokers).with("PABAL_KAFKA_TOPIC_PREFIX", prefix)
	w.run("db", "migrate")
	debeziumTopic := w.startDebezium(classpath, brokers)

	article := newsbox.Invent(3845, time.Now())
	for range 1000 {
		article.Content += " " + rand.Text() // it does not compress
	}
	w.news.Add(article)
	w.run("news", "collect")
	require.Equal(t, 1, w.count("articles WHERE pg_column_size(content) > 8192"), "a body larger than a page is TOASTed")
	w.news.Edit(article.Number, func(a *newsbox.Article) { a.Title = `고친 "제목" <1보> & 😀` })
	w.run("news", "collect")

	w.serve() // it relays the events
	builtIn := readArticleChanges(t, brokers, prefix+"article-events", 2)
	require.Len(t, builtIn, 2)
	assert.Equal(t, builtIn, readArticleChanges(t, brokers, debeziumTopic, 2))

	insert, update := builtIn[0], builtIn[1]
	assert.Equal(t, []string{"c", "u"}, []string{insert.Op, update.Op})
	assert.Equal(t, insert.After, update.Before)
	assert.Equal(t, update.Before["content"], update.After["content"])
	assert.NotEqual(t, update.Before["title"], update.After["title"])
}

// startDebezium runs the documented connector, changing only where it reads and what it names.
func (w *world) startDebezium(classpath, brokers string) (topic string) {
	t := w.t
	t.Helper()
	address, err := url.Parse(w.env["PABAL_DATABASE_URL"])
	require.NoError(t, err)
	own := address.Query().Get("search_path")
	password, _ := address.User.Password()
	topic = own + ".debezium"

	documented, err := os.ReadFile("../deploy/debezium-articles.properties")
	require.NoError(t, err)
	connector := w.writeProperties("connector", string(documented),
		"database.hostname="+address.Hostname(), "database.port="+cmp.Or(address.Port(), "5432"),
		"database.user="+address.User.Username(), "database.password="+password,
		"database.dbname="+strings.TrimPrefix(address.Path, "/"), "table.include.list="+own+".articles",
		"slot.name="+own, "publication.name="+own, "topic.prefix="+own, "transforms.route.replacement="+topic)
	worker := w.writeProperties("worker",
		"bootstrap.servers="+brokers, "listeners=http://127.0.0.1:0", "plugin.discovery=service_load",
		"offset.storage.file.filename=offsets",
		"key.converter=org.apache.kafka.connect.json.JsonConverter", "value.converter=org.apache.kafka.connect.json.JsonConverter")

	database := w.db()
	t.Cleanup(func() { dropReplication(t, database, own) })
	kafkatest.StartJVM(t, classpath, "org.apache.kafka.connect.cli.ConnectStandalone", worker, connector).Awaits("Processing messages")
	return topic
}

// writeProperties writes lines to a file. Of two with the same name, Java takes the later.
func (w *world) writeProperties(name string, lines ...string) (path string) {
	w.t.Helper()
	path = filepath.Join(w.folder, name+".properties")
	require.NoError(w.t, os.WriteFile(path, fmt.Appendln(nil, strings.Join(lines, "\n")), 0o600))
	return path
}

// dropReplication removes a slot, which would keep the server's log for ever, and its publication.
func dropReplication(t testing.TB, d *db.DB, name string) {
	t.Helper()
	dbtest.Until(t, "the server sees that Debezium has gone", func() bool {
		active, err := db.Value[int](context.Background(), d, "SELECT COUNT(*) FROM pg_replication_slots WHERE slot_name = ? AND active", name)
		require.NoError(t, err)
		return active == 0
	})
	dbtest.Exec(t, d, "SELECT pg_drop_replication_slot(slot_name) FROM pg_replication_slots WHERE slot_name = ?", name)
	dbtest.Exec(t, d, "DROP PUBLICATION IF EXISTS "+name)
}

func readArticleChanges(t testing.TB, brokers, topic string, count int) (changes []articleChange) {
	t.Helper()
	client, err := kgo.NewClient(kgo.SeedBrokers(strings.Split(brokers, ",")...), kgo.ConsumeTopics(topic),
		kgo.MetadataMinAge(100*time.Millisecond))
	require.NoError(t, err)
	defer client.Close()
	dbtest.Until(t, "the events are in "+topic, func() bool {
		// With no context, the poll does not wait.
		for _, record := range client.PollFetches(nil).Records() { //nolint:staticcheck // see above
			change := decode[articleChange](t, string(record.Value))
			change.Key = string(record.Key)
			changes = append(changes, change)
		}
		return len(changes) >= count
	})
	return changes
}
