package app

import (
	"github.com/pabal-dev/pabal/internal/backbone/breaker"
	"github.com/pabal-dev/pabal/internal/shop"
	"github.com/pabal-dev/pabal/internal/shop/analytics"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/notification"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/payment"
	"github.com/pabal-dev/pabal/internal/shop/payment/toss"
	"github.com/pabal-dev/pabal/internal/shop/product"
	"github.com/pabal-dev/pabal/internal/shop/store"
	"github.com/pabal-dev/pabal/internal/shop/user"
)

func (a *App) shopOptions() shop.Options {
	c, s, d := a.Config, a.Config.Shop, a.Config.Delivery
	language := event.Language(c.Language)
	return shop.Options{
		Runs: c.HasRole, Cache: a.cache,
		URLs: map[string]string{user.Name: s.UserURL, store.Name: s.StoreURL, order.Name: s.OrderURL, product.Name: s.ProductURL},
		Breaker: breaker.Options{
			FailurePercent: c.Breaker.FailurePercent, MinCalls: c.Breaker.MinCalls,
			Window: c.Breaker.Window, OpenFor: c.Breaker.OpenFor, Timeout: c.Breaker.Timeout, Log: a.log,
		},
		Crons: shop.Crons{
			Expiry: s.ExpiryCron, StockSync: s.StockSyncCron, CacheWarm: s.CacheWarmCron,
			Statistics: s.StatisticsCron, Purge: s.PurgeCron, Prune: c.Bus.PruneCron,
		},
		User: user.Options{
			Signer: a.Signer, AccessLifetime: s.AccessLifetime, RefreshLifetime: s.RefreshLifetime,
			MaxFailedLogins: s.MaxFailedLogins, MaxSignups: s.MaxSignups, Log: a.log,
		},
		Store:   store.Options{RestoreWindow: s.RestoreWindow, UndoAfter: s.UndoDeletionAfter},
		Product: product.Options{CacheLag: c.Redis.Lag},
		Order: order.Options{
			PaymentWindow: s.PaymentWindow, OverdueAfter: s.OverdueAfter, MaxUnpaid: s.MaxUnpaidOrders, CorrectionDelay: s.CorrectionDelay,
			PollInterval: c.Bus.PollInterval, Language: language, Zone: c.Timezone, PaymentQueue: payment.CheckSubscription,
		},
		Payment: payment.Options{
			Toss:      toss.Options{BaseURL: s.TossBaseURL, SecretKey: s.TossSecretKey.Reveal(), Timeout: s.TossTimeout},
			ClientKey: s.TossClientKey.Reveal(), Concurrency: s.TossConcurrency,
			Timing: payment.Timing{
				RetryDelay: s.TossRetryDelay, MaxRetryDelay: s.TossMaxRetryDelay,
				ConfirmDeadline: s.ConfirmDeadline, SettleAfter: s.SettleAfter, PageAfter: s.PageAfter,
			},
			Window: s.PaymentWindow, OverdueAfter: s.OverdueAfter, Patience: s.PaymentPatience,
			PollInterval: c.Bus.PollInterval, Language: language, Log: a.log,
		},
		Notification: notification.Options{
			Language: language, AdminEmail: s.AdminEmail, SMTPURL: d.SMTPURL.Reveal(), MailFrom: d.MailFrom,
			FCMCredentials: d.FCMCredentials.Reveal(), FCMBaseURL: d.FCMBaseURL,
			Timeout: d.Timeout, RetryDelays: d.RetryDelays, Retention: s.NoticeRetention, Zone: c.Timezone, Log: a.log,
		},
		Analytics: analytics.Options{
			SearchURL: d.SearchURL.Reveal(), SearchIndex: d.SearchIndex, Timeout: d.Timeout, RetryDelays: d.RetryDelays, Zone: c.Timezone,
		},
	}
}
