// Package event holds the saga's messages: all that the shop's services share.
//
// Events of different topics can arrive in any order, so every handler must cope with every state. The bus calls a
// message's Validate before any handler, and dead-letters a message that fails it.
package event

import (
	"context"
	"fmt"
	"regexp"
	"strings"
	"time"

	"github.com/google/uuid"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/trace"
)

// Message is an event of the shop.
type Message interface {
	// About returns the id of its order if it has one, else that of its user, store, product or day.
	About() string
}

// IDs returns the id of each item.
func IDs[T any](items []T, idOf func(T) string) []string {
	ids := make([]string, len(items))
	for i, item := range items {
		ids[i] = idOf(item)
	}
	return ids
}

// Publish adds a message to the outbox in tx. The id that it is about is its key and its subject in traces/{id}. If ctx
// carries no trace yet, the message joins the trace of that id.
func Publish[T Message](ctx context.Context, b *bus.Bus, tx *db.Tx, topic bus.Topic[T], message T) error {
	id := message.About()
	return topic.Publish(trace.Join(ctx, id), b, tx, message, bus.Meta{Key: id, Subject: id})
}

// Subscription returns a service's subscription to a topic.
func Subscription[T any](service string, topic bus.Topic[T]) bus.Subscription {
	return bus.Subscription{Name: service + "." + string(topic), Service: service}
}

// Chained is Subscription for a step between an order's stock and its payment, which a buyer waits for. Where one
// process runs the services on one database, those steps commit together. Their locks always come in the same order:
// Product's, Order's, Payment's.
func Chained[T any](service string, topic bus.Topic[T]) bus.Subscription {
	s := Subscription(service, topic)
	s.Chained = true
	return s
}

// Lingering is Subscription for a step that every order takes and that nobody waits for. It is cheaper in large batches.
func Lingering[T any](service string, topic bus.Topic[T]) bus.Subscription {
	s := Subscription(service, topic)
	s.Linger = 100 * time.Millisecond
	return s
}

// NewID returns a UUIDv7, so that ids sort by age.
func NewID() string { return bus.NewEventID() }

// ParseID returns a UUID in the canonical form that is stored, or "".
func ParseID(text string) (id string, ok bool) {
	parsed, err := uuid.Parse(text)
	if err != nil {
		return "", false
	}
	return parsed.String(), true
}

var partOfID = regexp.MustCompile(`^[0-9a-fA-F-]{8,}$`)

// ParsePartOfID accepts eight or more characters of a UUID, such as its end, and returns them in lower case.
func ParsePartOfID(text string) (part string, ok bool) {
	return strings.ToLower(text), partOfID.MatchString(text)
}

func checkID(field, id string) error {
	if stored, ok := ParseID(id); !ok || stored != id {
		return fmt.Errorf("%s must be a UUID in lower case", field)
	}
	return nil
}

// PublishedBy returns a service's public topics: those that other services, Kafka and webhooks get.
func PublishedBy(service string) []string {
	return map[string][]string{
		"user": {
			string(UserCreated), string(UserUpdated), string(UserAccessRevoked), string(UserDeleted),
			string(UserDeletionUndone),
		},
		"store": {
			string(StoreCreated), string(StoreDeleted), string(StoreRestored), string(StoreDeletionUndone),
			string(StoreUpdated), string(StoreApplicationChanged),
		},
		"product": {
			string(ProductCreated), string(ProductUpdated), string(StockSyncAlert), string(StockSyncFinished),
			string(StockReserved), string(StockReservationFailed),
		},
		"order": {
			string(OrderCreated), string(OrderConfirmed), string(OrderStockConfirmed), string(OrderStockConfirmFailed),
			string(OrderCancelled), string(OrderExpired), string(DailyStatistics),
			string(OrderFulfilmentChanged), string(OrderDispatchLate), string(OrderReturnChanged),
			string(OrderRefundRequested), string(OrderRefundMade), string(OrderStockReturned), string(PayoutRecorded),
		},
		"payment": {
			string(PaymentCreated), string(PaymentCompleted), string(PaymentFailed), string(PaymentCancelled),
			string(PaymentRefunded), string(PaymentBalanceChanged), string(PaymentsReconciled),
		},
	}[service]
}
