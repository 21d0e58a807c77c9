package cli

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"maps"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"golang.org/x/sync/errgroup"

	"github.com/pabal-dev/pabal/internal/app"
	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/config"
	"github.com/pabal-dev/pabal/internal/console"
	"github.com/pabal-dev/pabal/internal/crawl/crawler"
)

const demoCron = "*/15 * * * * *"

func (c *invocation) demoCommand() *cobra.Command {
	var once bool
	command := &cobra.Command{
		Use: "demo", Short: "Run against built-in sandboxes, in a throw-away database", Args: arguments(0, 0),
		Long: "Run against built-in sandboxes of MustIt, the news API and Toss Payments, in a throw-away database.\n" +
			"Of your settings it takes only listen, timezone and log.*: it touches none of your data and calls no outside host.",
		PreRunE: func(command *cobra.Command, _ []string) error {
			maps.DeleteFunc(c.variables, unusedByDemo)
			return refuseUnusedFlags(command)
		},
		RunE: c.withSettings(func(ctx context.Context, own config.Config, _ []string) error {
			if c.json && !once {
				return usagef("--json is for the summary: add --once")
			}
			return c.inSandbox(ctx, own, func(a *app.App, sites sandboxes) error {
				if once {
					return c.demoOnce(ctx, a, sites)
				}
				return c.demoForever(ctx, a, sites)
			})
		}),
	}
	command.Flags().BoolVar(&once, "once", false, "crawl and collect twice, take a round of orders, print a summary, audit and exit")
	return c.withJSON(command)
}

// unusedByDemo picks the variables that the demo hides, so that a wrong one cannot stop it.
func unusedByDemo(name, _ string) bool {
	return !slices.Contains([]string{"PABAL_CONFIG", "PABAL_LISTEN", "PABAL_TIMEZONE", "PABAL_LOG_LEVEL", "PABAL_LOG_FORMAT", "TERM"}, name)
}

// refuseUnusedFlags differs from unusedByDemo because a flag, unlike a variable, is typed for this very command.
func refuseUnusedFlags(demo *cobra.Command) (err error) {
	demo.InheritedFlags().VisitAll(func(flag *pflag.Flag) {
		if flag.Changed && !slices.Contains([]string{"config", "listen", "timezone", "log-level", "log-format"}, flag.Name) {
			err = errors.Join(err, fmt.Errorf("the demo does not take --%s: it uses sandboxes and a throw-away database", flag.Name))
		}
	})
	return err
}

// inSandbox starts from the defaults, so that no setting can point the demo at real data.
func (c *invocation) inSandbox(ctx context.Context, own config.Config, use func(*app.App, sandboxes) error) error {
	folder, err := os.MkdirTemp("", "pabal-demo-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)

	sites := newSandboxes()
	defer sites.toss.Close()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	server := &http.Server{Handler: sites.handler(), ReadHeaderTimeout: 10 * time.Second}
	go func() { _ = server.Serve(listener) }() // ends with Close
	defer server.Close()

	settings := config.Default()
	settings.Listen, settings.Timezone, settings.Log = own.Listen, own.Timezone, own.Log
	settings.Database.URL = config.Secret("sqlite:" + filepath.Join(folder, "demo.db"))
	settings.Crawl.BaseURL, settings.Crawl.Rate = "http://"+listener.Addr().String(), 0
	settings.News.BaseURL, settings.News.APIKey, settings.News.CollectCron = settings.Crawl.BaseURL, demoNewsKey, demoCron
	settings.Shop = demoShopSettings(settings.Shop, settings.Crawl.BaseURL)
	settings.Retention = 10 * time.Minute
	a, err := app.Open(ctx, settings, c.logger(settings.Log), sites.clock.now)
	if err != nil {
		return err
	}
	return errors.Join(use(a, sites), a.Close())
}

func (c *invocation) demoForever(ctx context.Context, a *app.App, sites sandboxes) error {
	listener, err := listen(a.Config.Listen)
	if err != nil && a.Config.Listen == config.Default().Listen {
		listener, err = listen("127.0.0.1:0") // the usual port is taken
	}
	if err != nil {
		return err
	}
	defer listener.Close()

	if err := errors.Join(scheduleDemoShops(ctx, a), inventHistory(ctx, a)); err != nil {
		return err
	}
	admin, err := a.Tokens.Create(ctx, "demo", token.Admin)
	if err != nil {
		return err
	}
	a.Invitation = console.Invitation{Ticket: rand.Text(), Token: admin.Secret}
	fmt.Fprintf(c.stdout, `Every 15 seconds, Pabal crawls %[3]d invented shops and collects invented news.
Invented customers keep ordering from %[7]d stores. Ctrl-C stops it.

  Console   %[1]s%[9]s
  API       %[1]s/docs
  Token     %[2]s
  Try       curl -H 'X-API-Key: %[2]s' '%[1]s/api/v1/crawl/changes?type=PRICE'
            curl -H 'X-API-Key: %[2]s' '%[1]s/api/collector/articles?size=3'
            curl -H 'X-API-Key: %[2]s' '%[1]s/api/v1/orders?size=3'
            curl '%[1]s/api/v1/products?size=3'
  Walk      export API=%[1]s/api/v1 TOSS=%[5]s ADMIN=%[2]s
            and follow docs/shop.md from sign-up to a paid order
  Commands  export PABAL_DATABASE_URL='%[4]s' PABAL_CRAWL_BASE_URL=%[5]s
            export PABAL_NEWS_BASE_URL=%[5]s PABAL_NEWS_API_KEY=%[6]s
            export PABAL_SHOP_TOSS_BASE_URL=%[5]s PABAL_SHOP_TOSS_SECRET_KEY=%[8]s

`, "http://"+listener.Addr().String(), admin.Secret, len(demoShops()), a.Config.Database.URL.Reveal(), a.Config.Crawl.BaseURL, demoNewsKey,
		len(demoStores()), demoTossKey, a.Invitation.Link())

	running, ctx := errgroup.WithContext(ctx)
	running.Go(func() error { return a.Serve(ctx, listener) })
	running.Go(func() error { return newMarket(listener, admin.Secret, sites.toss).trade(ctx, c.logger(a.Config.Log)) })
	running.Go(func() error {
		bus.Every(ctx, 3*time.Second, c.logger(a.Config.Log), "moving the sandboxes", func(context.Context) error {
			sites.move(2)
			return nil
		})
		return nil
	})
	if err := running.Wait(); !errors.Is(err, context.Canceled) {
		return err
	}
	return nil
}

func scheduleDemoShops(ctx context.Context, a *app.App) error {
	return a.DB.Write(ctx, func(ctx context.Context, tx *db.Tx) error {
		for _, shop := range demoShops() {
			seller, err := crawler.AddSeller(ctx, tx, shop.login, shop.name)
			if err != nil {
				return err
			}
			schedule, err := a.Crawl.AddSchedule(ctx, tx, seller.ID, crawler.ScheduleEdit{CronExpression: new(demoCron), RefreshAfter: new("1m")})
			if err != nil {
				return err
			}
			if _, err := a.Crawl.Trigger(ctx, tx, schedule.ID, false); err != nil {
				return err
			}
		}
		return nil
	})
}
