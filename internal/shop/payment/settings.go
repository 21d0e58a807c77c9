package payment

import (
	"errors"
	"log/slog"
	"strings"
	"time"

	"github.com/pabal-dev/pabal/internal/platform/lang"
	"github.com/pabal-dev/pabal/internal/platform/settings"
	"github.com/pabal-dev/pabal/internal/shop/payment/toss"
)

// Options configure the service. Its settings come first, and Settings says what each means.
type Options struct {
	Toss toss.Options
	// ClientKey is public. It is a Secret so that no error shows a secret key that was pasted in its place.
	ClientKey   settings.Secret
	Concurrency int
	Patience    time.Duration
	Timing

	// Window and OverdueAfter are Order's settings, which hold for an order's payment too.
	Window, OverdueAfter time.Duration
	PollInterval         time.Duration
	Language             lang.Code
	Log                  *slog.Logger
}

// Timing holds the shop.* settings that pace the calls to Toss.
type Timing struct {
	RetryDelay, MaxRetryDelay               time.Duration
	ConfirmDeadline, SettleAfter, PageAfter time.Duration
}

// Settings binds each setting to its field.
func (o *Options) Settings() settings.List {
	return settings.List{
		settings.New("shop.toss_base_url", "https://api.tosspayments.com", &o.Toss.BaseURL, settings.HTTPURL,
			"Address of the Toss Payments API"),
		settings.New("shop.toss_secret_key", "", &o.Toss.SecretKey, settings.PastedKey,
			"Secret key from Toss; without it, paying answers 503").Common(),
		settings.New("shop.toss_client_key", "", &o.ClientKey, clientKey,
			"Client key from Toss, which customers' apps are given for the payment window").Common(),
		settings.New("shop.toss_timeout", "60s", &o.Toss.Timeout, settings.Duration,
			"Time allowed for one call to Toss"),
		settings.New("shop.toss_concurrency", "2048", &o.Concurrency, settings.Between(1, 4096),
			"Calls to Toss that one process has under way at once"),
		settings.New("shop.toss_retry_delay", "1s", &o.RetryDelay, settings.Duration,
			"Wait before Toss is asked again about a payment; it doubles each time"),
		settings.New("shop.toss_max_retry_delay", "10m", &o.MaxRetryDelay, settings.Duration,
			"Longest wait before Toss is asked again"),
		settings.New("shop.payment_patience", "25s", &o.Patience, settings.DurationOrZero,
			"Longest that a request to pay waits for Toss's first reply before it answers 202; cut to fit http.timeout"),
		settings.New("shop.confirm_deadline", "2m", &o.ConfirmDeadline, settings.Duration,
			"How long a payment's outcome may stay unknown before it fails with PG_TIMEOUT"),
		settings.New("shop.settle_after", "40m", &o.SettleAfter, settings.Duration,
			"How long after its last confirm a failed payment is still watched for a charge"),
		settings.New("shop.page_after", "1d", &o.PageAfter, settings.Duration,
			"How long a payment may stay in doubt, or a refund pending, before it needs a person"),
	}
}

// clientKey refuses a secret key, which this setting would hand to every customer.
func clientKey(text string) (settings.Secret, error) {
	key, _ := settings.PastedKey(text)
	if strings.Contains(key.Reveal(), "_sk_") || strings.Contains(key.Reveal(), "_gsk_") {
		return "", errors.New("that is a secret key; write the client key, which has _ck_ or _gck_ in it")
	}
	return key, nil
}
