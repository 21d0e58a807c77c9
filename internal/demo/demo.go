// Package demo is `pabal demo`: the three applications on a throw-away database, with sandboxes for the outside world
// and invented people who keep ordering.
package demo

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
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
	"github.com/pabal-dev/pabal/internal/backbone/watch"
	"github.com/pabal-dev/pabal/internal/cli"
	"github.com/pabal-dev/pabal/internal/console"
	"github.com/pabal-dev/pabal/internal/crawl"
	"github.com/pabal-dev/pabal/internal/crawl/catalog"
	"github.com/pabal-dev/pabal/internal/crawl/sellers"
	"github.com/pabal-dev/pabal/internal/news"
	"github.com/pabal-dev/pabal/internal/news/sandbox/newsbox"
	"github.com/pabal-dev/pabal/internal/news/tagging"
	"github.com/pabal-dev/pabal/internal/platform/lang"
	"github.com/pabal-dev/pabal/internal/platform/settings"
	"github.com/pabal-dev/pabal/internal/shop"
	"github.com/pabal-dev/pabal/internal/shop/portal"
)

const everyFifteenSeconds = "*/15 * * * * *"

type demo struct {
	*app.App
	cli   *cli.Invocation
	sites sandboxes
	crawl crawl.Module
	news  news.Module
	shop  shop.Module
	// usualAddress means that the user chose no address to listen on.
	usualAddress bool
}

// Command returns `pabal demo`.
func Command(c *cli.Invocation) *cobra.Command {
	var once bool
	command := &cobra.Command{
		Use: "demo", Short: "Run against built-in sandboxes, in a throw-away database", Args: cli.Arguments(0, 0),
		Example: "  pabal demo --once",
		Long: "Run against built-in sandboxes of shops, the news API and Toss Payments, in a throw-away database.\n" +
			"It takes only the settings listen, timezone and log.*, touches none of your data and calls no outside host.",
		PreRunE: func(command *cobra.Command, _ []string) error {
			// The other variables are hidden, so that a wrong one cannot stop the demo.
			c.KeepVariables("PABAL_CONFIG", "PABAL_LISTEN", "PABAL_TIMEZONE", "PABAL_LOG_LEVEL", "PABAL_LOG_FORMAT", "TERM")
			return refuseUnusedFlags(command)
		},
		RunE: c.WithSettings(func(ctx context.Context, own app.Config, _ []string) error {
			if c.JSON && !once {
				return cli.Usagef("--json is for the summary: add --once")
			}
			d := &demo{cli: c}
			if once {
				return d.inSandbox(ctx, own, d.runOnce)
			}
			return d.inSandbox(ctx, own, d.runForever)
		}),
	}
	command.Flags().BoolVar(&once, "once", false,
		"crawl and collect twice, take a round of orders, print a summary, audit and exit")
	return c.WithJSON(command)
}

// refuseUnusedFlags does not just ignore them, because a flag, unlike a variable, was typed for this very command.
func refuseUnusedFlags(demo *cobra.Command) (err error) {
	used := []string{"config", "listen", "timezone", "log-level", "log-format"}
	demo.InheritedFlags().VisitAll(func(flag *pflag.Flag) {
		if flag.Changed && !slices.Contains(used, flag.Name) {
			err = errors.Join(err,
				fmt.Errorf("the demo does not take --%s: it uses sandboxes and a throw-away database", flag.Name))
		}
	})
	return err
}

// inSandbox starts from the defaults, so that no setting can point the demo at real data.
func (d *demo) inSandbox(ctx context.Context, own app.Config, run func(context.Context) error) error {
	folder, err := os.MkdirTemp("", "pabal-demo-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)

	d.sites = newSandboxes()
	defer d.sites.toss.Close()
	serving, stopServing := context.WithCancel(context.WithoutCancel(ctx))
	defer stopServing()
	url, err := serveSandbox(serving, d.sites.handler())
	if err == nil {
		err = d.sites.openShops(func(shop http.Handler) (string, error) { return serveSandbox(serving, shop) })
	}
	if err != nil {
		return err
	}

	config := app.DefaultConfig(&d.crawl, &d.news, &d.shop)
	d.usualAddress = own.Listen == config.Listen
	config.Listen, config.Timezone, config.LogLevel, config.LogFormat = own.Listen, own.Timezone, own.LogLevel, own.LogFormat
	config.DatabaseURL, config.Retention = settings.Secret("sqlite:"+filepath.Join(folder, "demo.db")), 10*time.Minute
	d.crawl.Options.Endpoints.BaseURL, d.crawl.Options.Rate = url, 0
	d.news.Options.API.BaseURL, d.news.Options.API.Key, d.news.Options.CollectCron = url, newsKey, everyFifteenSeconds
	d.news.Options.TextsKey = settings.Secret(newsbox.TextsKey(newsKey))
	shopOptions(&d.shop.Options, url)
	if d.App, err = app.Open(ctx, config, d.cli.Logger(config), d.sites.clock.now); err != nil {
		return err
	}
	return errors.Join(run(ctx), d.Close())
}

// serveSandbox serves a handler on a loopback port of its own, until ctx ends.
func serveSandbox(ctx context.Context, handler http.Handler) (url string, _ error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return "", err
	}
	server := &http.Server{Handler: handler, ReadHeaderTimeout: 10 * time.Second}
	go func() { _ = server.Serve(listener) }() // ends with Close
	context.AfterFunc(ctx, func() { _ = server.Close() })
	return "http://" + listener.Addr().String(), nil
}

func (d *demo) runForever(ctx context.Context) error {
	listener, err := cli.Listen(d.Config.Listen)
	if err != nil && d.usualAddress {
		listener, err = cli.Listen("127.0.0.1:0") // the usual port is taken
	}
	if err != nil {
		return err
	}
	defer listener.Close()

	if err := errors.Join(d.scheduleDemoShops(ctx), d.inventHistory(ctx)); err != nil {
		return err
	}
	admin, err := d.Tokens.Create(ctx, "demo", token.Admin)
	if err != nil {
		return err
	}
	d.Invitation = console.Invitation{Ticket: rand.Text(), Token: admin.Secret}
	m := newMarket(listener, admin.Secret, d.sites.toss)
	buyer := m.invite(inventedCustomers()[0].inventedPerson, portal.StorefrontPath)
	seller := m.invite(inventedStores()[0].owner, portal.DeskPath)
	d.shop.Invitations = []portal.Invitation{buyer, seller}
	fmt.Fprintf(d.cli.Stdout, `Every 15 seconds, Pabal crawls %[3]d invented shops and collects invented news.
Invented customers keep ordering from %[7]d stores. Ctrl-C stops it.

  Console   %[1]s%[9]s
  Shop      %[1]s%[15]s
  Seller    %[1]s%[16]s
  API       %[1]s/docs
  Token     %[2]s
  Try       curl -H 'X-API-Key: %[2]s' '%[1]s/api/v1/crawl/changes?type=PRICE'
            curl -H 'X-API-Key: %[2]s' '%[1]s/api/collector/articles?size=3'
            curl -H 'X-API-Key: %[2]s' '%[1]s/api/v1/orders?size=3'
            curl '%[1]s/api/v1/catalogue?size=3'
  People    %[11]s buys, %[12]s sells and %[13]s is an admin
  Password  %[14]s
  Walk      export API=%[1]s/api/v1 TOSS=%[5]s ADMIN=%[2]s
            and follow docs/shop.md from sign-up to a payout
  Commands  export PABAL_DATABASE_URL='%[4]s' PABAL_CRAWL_BASE_URL=%[5]s
            export PABAL_NEWS_BASE_URL=%[5]s PABAL_NEWS_API_KEY=%[6]s PABAL_NEWS_TEXTS_API_KEY=%[10]s
            export PABAL_SHOP_TOSS_BASE_URL=%[5]s PABAL_SHOP_TOSS_SECRET_KEY=%[8]s PABAL_PUBLIC_URL=%[1]s

`, "http://"+listener.Addr().String(), admin.Secret, len(trackedShops()), d.Config.DatabaseURL.Reveal(),
		d.crawl.Options.Endpoints.BaseURL, newsKey, len(inventedStores()), tossKey, d.Invitation.Link(), newsbox.TextsKey(newsKey),
		inventedCustomers()[0].email(), inventedStores()[0].owner.email(), inventedAdmin().email(), m.password,
		buyer.Link(), seller.Link())

	running, ctx := errgroup.WithContext(ctx)
	running.Go(func() error { return d.Serve(ctx, listener) })
	running.Go(func() error { return m.trade(ctx, d.Log) })
	running.Go(func() error {
		bus.Every(ctx, 3*time.Second, d.Log, "moving the sandboxes", func(context.Context) error {
			d.sites.move(2)
			return nil
		})
		return nil
	})
	if err := running.Wait(); !errors.Is(err, context.Canceled) {
		return err
	}
	return nil
}

func (d *demo) scheduleDemoShops(ctx context.Context) error {
	return d.DB.Write(ctx, func(ctx context.Context, tx *db.Tx) error {
		for _, tracked := range d.sites.tracked {
			seller, err := d.crawl.Crawler.Sellers.Add(ctx, tx, tracked.edit())
			if err != nil {
				return err
			}
			often := sellers.ScheduleEdit{CronExpression: new(everyFifteenSeconds), RefreshAfter: new("1m")}
			schedule, err := d.crawl.Crawler.Sellers.AddSchedule(ctx, tx, seller.ID, often)
			if err != nil {
				return err
			}
			if _, err := d.crawl.Crawler.Trigger(ctx, tx, schedule.ID, false); err != nil {
				return err
			}
		}
		_, err := d.crawl.Crawler.Watches.Create(ctx, tx, watch.Draft[catalog.Criteria]{
			Name: "Drops of 5% or more", Filter: catalog.Criteria{MinDropPercent: 5}, Language: lang.English,
			SlackURL: d.crawl.Options.Endpoints.BaseURL + slackPath,
		})
		if err != nil {
			return err
		}
		_, err = d.news.Collector.Tags.Watches.Create(ctx, tx, watch.Draft[tagging.WatchFilter]{
			Name: "Fires and floods", Filter: tagging.WatchFilter{Kinds: tagging.Kinds{"화재", "산불", "호우"}}, Language: lang.English,
			SlackURL: d.crawl.Options.Endpoints.BaseURL + slackPath,
		})
		return err
	})
}
