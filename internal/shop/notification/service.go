// Package notification is the one service that talks to people: always in the app, and by mail
// and push where they are configured.
//
//	event -> notice (its kind and facts) -> one message for the mail, and one for each device
//
// A notice gets its words only when it is read or sent, so they are in the language that its
// reader has by then, however late User's events come.
package notification

import (
	"embed"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/notification/fcm"
	"github.com/pabal-dev/pabal/internal/shop/notification/mail"
)

// Name is the service's role, and starts the names of its subscriptions and tables.
const Name = "notification"

//go:embed migrations
var migrations embed.FS

// Schema returns the package's migrations.
func Schema() db.Schema { return db.Schema{Name: Name, Files: migrations} }

// Service is the Notification service.
type Service struct {
	db      *db.DB
	bus     *bus.Bus
	options Options
	mail    *mail.Sender // nil for no mail
	push    *fcm.Client  // nil for no push
}

// New checks the settings, without calling anybody, and subscribes the service's handlers.
func New(d *db.DB, b *bus.Bus, options Options) (_ *Service, err error) {
	s := &Service{db: d, bus: b, options: options}
	if err := options.CheckAdminEmail(); err != nil {
		return nil, err
	}
	if options.SMTPURL != "" {
		if s.mail, err = mail.NewSender(options.Mail()); err != nil {
			return nil, err
		}
	}
	if options.FCMCredentials != "" {
		if s.push, err = fcm.NewClient(options.Push()); err != nil {
			return nil, err
		}
	}

	s.followOrders()
	s.followDeliveries()
	handle(b, event.UserCreated, saveUser)
	handle(b, event.UserUpdated, saveUser)
	handle(b, event.StoreDeleted, s.notifyOfDeletion)
	handle(b, event.DailyStatistics, s.reportDay)
	handle(b, event.StockSyncAlert, s.alertOfMismatch)
	handle(b, event.StockSyncFinished, clearEarlierMismatches)
	return s, nil
}

// Close drops the connections to FCM.
func (s *Service) Close() {
	if s.push != nil {
		s.push.Close()
	}
}
