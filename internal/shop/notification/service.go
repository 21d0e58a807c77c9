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
	"log/slog"
	"time"

	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/lang"
	"github.com/pabal-dev/pabal/internal/platform/settings"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/mail"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/notification/fcm"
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

	s.followPurchases()
	s.followFulfilment()
	s.followStores()
	s.followDeliveries()
	handle(b, event.UserCreated, saveUser)
	handle(b, event.UserUpdated, saveUser)
	handle(b, event.UserDeleted, eraseUser)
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

// Options configure the service. Its settings come first, and Settings says what each means.
type Options struct {
	AdminEmail, FCMBaseURL string
	FCMCredentials         settings.Secret
	Timeout, Retention     time.Duration
	RetryDelays            []time.Duration

	// SMTPURL and MailFrom are the program's smtp.url and smtp.from.
	SMTPURL  settings.Secret
	MailFrom string
	// PaymentWindow is shop.payment_window, well inside which a buyer is reminded to pay.
	PaymentWindow time.Duration
	// Language is for users who have chosen none.
	Language lang.Code
	Zone     *time.Location
	Log      *slog.Logger
}

// Settings binds each setting to its field.
func (o *Options) Settings() settings.List {
	return settings.List{
		settings.New("shop.admin_email", "", &o.AdminEmail, settings.Verbatim[string],
			"Address that gets the daily report and applications to sell").Common(),
		settings.New("shop.notice_retention", "90d", &o.Retention, settings.Duration,
			"How long notices stay in a user's list"),
		settings.New("fcm.credentials", "", &o.FCMCredentials, settings.Verbatim[settings.Secret],
			"JSON key of a Firebase service account; without it, nothing is pushed"),
		settings.New("fcm.base_url", "https://fcm.googleapis.com", &o.FCMBaseURL, settings.HTTPURL,
			"Address of Firebase Cloud Messaging"),
		settings.New("delivery.timeout", "30s", &o.Timeout, settings.Duration,
			"Time allowed for sending one mail, push or document"),
		settings.New("delivery.retry_delays", "1s,5s,30s,2m,10m,30m", &o.RetryDelays, settings.Delays,
			"Wait before each retry of a mail, push or document"),
	}
}

// CheckAdminEmail refuses an AdminEmail that is set and is no address.
func (o Options) CheckAdminEmail() error {
	if o.AdminEmail != "" && !mail.IsAddress(o.AdminEmail) {
		return apperr.InvalidField("shop.admin_email", "NOT_AN_ADMIN_EMAIL",
			"must be one address, such as admin@example.com")
	}
	return nil
}

// Mail returns the options of the mail sender.
func (o Options) Mail() mail.Options {
	return mail.Options{URL: o.SMTPURL.Reveal(), From: o.MailFrom, Timeout: o.Timeout}
}

// Push returns the options of the FCM client.
func (o Options) Push() fcm.Options {
	return fcm.Options{Credentials: o.FCMCredentials.Reveal(), BaseURL: o.FCMBaseURL, Timeout: o.Timeout}
}
