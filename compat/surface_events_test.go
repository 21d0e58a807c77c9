package compat_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"path"
	"reflect"
	"strings"
	"testing"

	"github.com/danielgtaylor/huma/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/integration/programtest"
	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/crawl/catalog"
	"github.com/pabal-dev/pabal/internal/crawl/crawler"
	"github.com/pabal-dev/pabal/internal/news/collector"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/notification/fcm/fcmtest"
)

type typedTopic struct {
	name   string
	fields reflect.Type
}

func typed[T any](topic bus.Topic[T]) typedTopic {
	return typedTopic{string(topic), reflect.TypeFor[T]()}
}

func publicTopics() []typedTopic {
	return []typedTopic{
		typed(bus.DeadLettered), typed(bus.PermanentFailures), typed(catalog.ProductChanged), typed(crawler.RunFinished),
		typed(bus.Topic[collector.ArticleEvent](programtest.DefaultConfig().News.Options.Topic)), typed(collector.TextEvents),
		typed(event.UserCreated), typed(event.UserUpdated), typed(event.ProductCreated), typed(event.ProductUpdated),
		typed(event.StoreCreated), typed(event.StoreDeleted), typed(event.StoreRestored), typed(event.StoreDeletionUndone),
		typed(event.StockSyncAlert), typed(event.StockSyncFinished), typed(event.StockReserved), typed(event.StockReservationFailed),
		typed(event.OrderCreated), typed(event.OrderConfirmed), typed(event.OrderCancelled), typed(event.OrderExpired),
		typed(event.OrderStockConfirmed), typed(event.OrderStockConfirmFailed), typed(event.DailyStatistics),
		typed(event.PaymentCreated), typed(event.PaymentCompleted), typed(event.PaymentFailed), typed(event.PaymentCancelled), typed(event.PaymentRefunded),
		typed(event.PaymentBalanceChanged), typed(event.UserAccessRevoked),
		typed(event.UserDeleted), typed(event.UserDeletionUndone), typed(event.StoreUpdated), typed(event.StoreApplicationChanged),
		typed(event.OrderFulfilmentChanged), typed(event.OrderDispatchLate), typed(event.OrderReturnChanged),
		typed(event.OrderRefundRequested), typed(event.OrderRefundMade), typed(event.OrderStockReturned),
		typed(event.PayoutRecorded), typed(event.PaymentsReconciled),
	}
}

func (s surface) addEvents(t *testing.T) {
	var listed []string
	for _, topic := range publicTopics() {
		s.addType(t, "event "+topic.name, topic.fields, fromPabal)
		listed = append(listed, topic.name)
	}
	w := newWorld(t, dbtest.NewURL(t, db.SQLite), beginning())
	w.openIdle()
	assert.Subset(t, listed, w.app.Webhooks.Topics(), "publicTopics must list what webhooks offer")
	s.addType(t, "message sqs.trigger_queue_url", typed(crawler.TriggerReceived).fields, toPabal)
}

// addType describes a Go type as the API document would.
func (s surface) addType(t *testing.T, subject string, of reflect.Type, way direction) {
	registry := huma.NewMapRegistry("#/", func(named reflect.Type, hint string) string {
		for named.Kind() == reflect.Pointer {
			named = named.Elem()
		}
		if named.Name() == "" {
			return hint
		}
		return path.Base(named.PkgPath()) + "." + strings.ReplaceAll(named.Name(), "/", ".")
	})
	root, err := json.Marshal(registry.Schema(of, true, "root"))
	require.NoError(t, err)
	schemas, err := json.Marshal(registry.Map())
	require.NoError(t, err)
	// Huma closes every object, but the bus ignores the fields that it does not know.
	schemas = bytes.ReplaceAll(schemas, []byte(`"additionalProperties":false`), []byte(`"additionalProperties":true`))
	reader{t, s, decode[map[string]*schema](t, schemas)}.add(subject, decode[*schema](t, root), way)
}

// addStoredNames records the names under which work waits, with every option on that adds one.
// Nothing runs, so none of these addresses is called.
func (s surface) addStoredNames(t *testing.T) {
	w, push := newWorld(t, dbtest.NewURL(t, db.SQLite), beginning()), fcmtest.Start(t)
	w.variables["PABAL_FCM_CREDENTIALS"], w.variables["PABAL_FCM_BASE_URL"] = push.Credentials, push.URL
	w.variables["PABAL_SMTP_URL"], w.variables["PABAL_KAFKA_BROKERS"] = "smtp://"+w.address, w.address
	for _, name := range []string{"SEARCH_URL", "SQS_ENDPOINT", "SQS_TASK_QUEUE_URL", "SQS_TRIGGER_QUEUE_URL"} {
		w.variables["PABAL_"+name] = "http://" + w.address + "/" + name
	}
	w.open()
	stored, err := db.All(t.Context(), w.app.DB, func(row *storedSubscription) []any { return []any{&row.name, &row.topic, &row.ordered} },
		"SELECT name, topic, ordered FROM bus_subscriptions")
	require.NoError(t, err)
	for _, row := range stored {
		s.promise("subscription "+row.name, fmt.Sprintf("reads %s, ordered %t", row.topic, row.ordered))
	}
	for _, job := range w.app.Cron.Jobs() {
		s.promise("job "+job, "exists")
	}
}

type storedSubscription struct {
	name, topic string
	ordered     bool
}
