package config

import "time"

// Shop holds the shop.* settings.
type Shop struct {
	TossBaseURL     string
	TossSecretKey   Secret // Empty when payments are off.
	TossClientKey   Secret // Public, but kept from errors in case the secret key is pasted here.
	TossTimeout     time.Duration
	TossConcurrency int

	TossRetryDelay, TossMaxRetryDelay       time.Duration
	ConfirmDeadline, SettleAfter, PageAfter time.Duration
	PaymentWindow, PaymentPatience          time.Duration

	MaxUnpaidOrders, MaxFailedLogins, MaxSignups int
	AccessLifetime, RefreshLifetime              time.Duration
	RestoreWindow, UndoDeletionAfter             time.Duration
	CorrectionDelay, OverdueAfter                time.Duration
	NoticeRetention                              time.Duration
	AdminEmail                                   string

	ExpiryCron, StockSyncCron, CacheWarmCron, StatisticsCron, PurgeCron string

	UserURL, StoreURL, OrderURL, ProductURL string
}

func (s *Shop) settings() []setting {
	return []setting{
		declare("shop.toss_base_url", "https://api.tosspayments.com", &s.TossBaseURL, httpURL,
			"Address of the Toss Payments API"),
		declareSecret("shop.toss_secret_key", "", &s.TossSecretKey, pastedKey,
			"Secret key from Toss; without it, paying answers 503"),
		declareSecret("shop.toss_client_key", "", &s.TossClientKey, clientKey,
			"Client key from Toss, which customers' apps are given for the payment window"),
		declare("shop.toss_timeout", "60s", &s.TossTimeout, duration,
			"Time allowed for one call to Toss"),
		declare("shop.toss_concurrency", "2048", &s.TossConcurrency, between(1, 4096),
			"Calls to Toss that one process has under way at once"),
		declare("shop.toss_retry_delay", "1s", &s.TossRetryDelay, duration,
			"Wait before Toss is asked again about a payment; it doubles each time"),
		declare("shop.toss_max_retry_delay", "10m", &s.TossMaxRetryDelay, duration,
			"Longest wait before Toss is asked again"),
		declare("shop.payment_window", "30m", &s.PaymentWindow, duration,
			"How long after it is placed an order can be paid"),
		declare("shop.payment_patience", "25s", &s.PaymentPatience, durationOrZero,
			"Longest that a request to pay waits for Toss's first reply before it answers 202; cut to fit http.timeout"),
		declare("shop.confirm_deadline", "2m", &s.ConfirmDeadline, duration,
			"How long a payment's outcome may stay unknown before it fails with PG_TIMEOUT"),
		declare("shop.settle_after", "40m", &s.SettleAfter, duration,
			"How long after its last confirm a failed payment is still watched for a charge"),
		declare("shop.page_after", "1d", &s.PageAfter, duration,
			"How long a payment may stay in doubt, or a refund owed, before it needs a person"),
		declare("shop.max_unpaid_orders", "20", &s.MaxUnpaidOrders, between(0, 1_000_000),
			"Unpaid orders of one customer; 0 lifts the limit"),
		declare("shop.max_failed_logins", "10", &s.MaxFailedLogins, between(0, 1_000_000),
			"Failed logins a minute for one account and address, and five times as many for one address, in each process; 0 lifts the limit"),
		declare("shop.max_signups", "60", &s.MaxSignups, between(0, 1_000_000),
			"Sign-ups a minute from one address, in each process; 0 lifts the limit"),
		declare("shop.access_token_lifetime", "15m", &s.AccessLifetime, duration,
			"How long a user's access token is valid, unless a logout or a demotion ends it"),
		declare("shop.refresh_token_lifetime", "30d", &s.RefreshLifetime, duration,
			"How long an unused refresh token is valid"),
		declare("shop.restore_window", "30d", &s.RestoreWindow, duration,
			"How long a deleted store can be restored, before it is purged"),
		declare("shop.undo_deletion_after", "15s", &s.UndoDeletionAfter, duration,
			"How long after a crash cut a store's deletion short the store takes orders again"),
		declare("shop.correction_delay", "2s", &s.CorrectionDelay, durationOrZero,
			"How long late payments and refunds are gathered before a day's figures are corrected"),
		declare("shop.overdue_after", "30m", &s.OverdueAfter, duration,
			"How far past its time an order or payment may be before the audit reports it"),
		declare("shop.notice_retention", "90d", &s.NoticeRetention, duration,
			"How long notices stay in a user's list"),
		declare("shop.admin_email", "", &s.AdminEmail, verbatim[string],
			"Address that gets the daily report"),
		declare("shop.order_expiry_cron", "*/10 * * * *", &s.ExpiryCron, schedule,
			"When orders unpaid past the window are cancelled"),
		declare("shop.stock_sync_cron", "0 2 * * *", &s.StockSyncCron, schedule,
			"When stock is compared with its ledger and the cache"),
		declare("shop.cache_warm_cron", "0 4 * * *", &s.CacheWarmCron, schedule,
			"When the most ordered products are put into the cache, besides at start"),
		declare("shop.daily_statistics_cron", "0 0 * * *", &s.StatisticsCron, schedule,
			"When yesterday's figures are reported"),
		declare("shop.store_purge_cron", "0 3 * * *", &s.PurgeCron, schedule,
			"When stores past shop.restore_window are removed"),
		declare("shop.user_url", "", &s.UserURL, optional(httpURL),
			"Address of a process with the role user, for one that has store without it"),
		declare("shop.store_url", "", &s.StoreURL, optional(httpURL),
			"Address of a process with the role store, for one that has product or order without it"),
		declare("shop.order_url", "", &s.OrderURL, optional(httpURL),
			"Address of a process with the role order, for one that has store without it"),
		declare("shop.product_url", "", &s.ProductURL, optional(httpURL),
			"Address of a process with the role product, for one that has order without it"),
	}
}

// Breaker holds the breaker.* settings, which guard the calls between the shop's services.
type Breaker struct {
	FailurePercent, MinCalls int
	Window, OpenFor, Timeout time.Duration
}

func (b *Breaker) settings() []setting {
	return []setting{
		declare("breaker.failure_percent", "50", &b.FailurePercent, between(1, 100),
			"Share of failed calls to one of the shop's services at which its breaker opens"),
		declare("breaker.min_calls", "5", &b.MinCalls, between(1, 1_000_000),
			"Fewest calls that can open a breaker"),
		declare("breaker.window", "30s", &b.Window, duration,
			"How far back calls are counted"),
		declare("breaker.open_for", "10s", &b.OpenFor, duration,
			"How long an open breaker refuses before one call may probe"),
		declare("breaker.timeout", "5s", &b.Timeout, duration,
			"Time allowed for one call between the shop's services, or to one of the peers"),
	}
}

// Redis holds the redis.* settings.
type Redis struct {
	URL          Secret // Empty when there is no cache.
	Timeout, Lag time.Duration
}

func (r *Redis) settings() []setting {
	return []setting{
		declareSecret("redis.url", "", &r.URL, pastedKey,
			"Redis or Valkey, as redis://HOST:PORT/DATABASE or rediss://...; without it, the shop has no cache"),
		declare("redis.timeout", "250ms", &r.Timeout, duration,
			"Time allowed for one call to Redis"),
		declare("redis.lag", "2s", &r.Lag, durationOrZero,
			"How long cached stock may trail a sale before stock-sync calls it drift"),
	}
}

// Delivery holds the settings of the outside services that notices and figures are sent to.
type Delivery struct {
	SMTPURL        Secret
	MailFrom       string
	FCMCredentials Secret
	FCMBaseURL     string
	SearchURL      Secret
	SearchIndex    string
	Timeout        time.Duration
	RetryDelays    []time.Duration
}

func (d *Delivery) settings() []setting {
	return []setting{
		declareSecret("smtp.url", "", &d.SMTPURL, pastedKey,
			"Mail server, as smtp://[USER:PASSWORD@]HOST:PORT or smtps://...; without it, no mail is sent"),
		declare("smtp.from", "Pabal <pabal@localhost>", &d.MailFrom, headerValue,
			"Sender of the mail"),
		declareSecret("fcm.credentials", "", &d.FCMCredentials, verbatim[Secret],
			"JSON key of a Firebase service account; without it, nothing is pushed"),
		declare("fcm.base_url", "https://fcm.googleapis.com", &d.FCMBaseURL, httpURL,
			"Address of Firebase Cloud Messaging"),
		declareSecret("search.url", "", &d.SearchURL, pastedKey,
			"Elasticsearch or OpenSearch, as http(s)://[USER:PASSWORD@]HOST:PORT; without it, daily figures are not indexed"),
		declare("search.index", "pabal-daily-statistics", &d.SearchIndex, verbatim[string],
			"Index of the daily figures"),
		declare("delivery.timeout", "30s", &d.Timeout, duration,
			"Time allowed for sending one mail, push or document"),
		declareList("delivery.retry_delays", "1s,5s,30s,2m,10m,30m", &d.RetryDelays, delays,
			"Wait before each retry of a mail, push or document"),
	}
}
