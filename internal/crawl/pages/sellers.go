package console

import (
	"context"
	"strconv"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/crawl/crawler"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/sheet"
)

const (
	crawlService = "crawl"
	firingsShown = 3
)

func (c *console) addSellers() {
	c.page("crawl/sellers", show(crawlService, "sellers", func(v *visit) (listing[crawler.Seller], error) {
		page, err := c.Crawl.ListSellers(v.ctx(), crawler.SellerFilter{Words: v.words(), Failing: v.Query("show") != ""}, v.paging())
		return listOf(v, page), err
	}))
	c.page("crawl/sellers/{id}", show(crawlService, "seller", c.seller))
	c.page("crawl/firings", show(crawlService, "firings", c.firings))

	c.act("crawl/sellers", crawlService, c.addSeller)
	c.act("crawl/sellers/{id}", crawlService, func(v *visit) error {
		_, err := c.Crawl.EditSeller(v.ctx(), v.id(), crawler.SellerEdit{Login: v.edited("mustItSellerName"), Name: v.edited("sellerName")})
		return v.goBack(err, v.say("Saved."))
	})
	c.act("crawl/sellers/{id}/run", crawlService, func(v *visit) error {
		seller, err := c.Crawl.FindSeller(v.ctx(), v.id())
		if err != nil {
			return err
		}
		runID, joined, err := c.Crawl.StartOrJoin(v.ctx(), seller.Login, v.form("full") != "")
		if joined {
			return v.goTo(err, Path+"crawl/runs/"+runID, v.say("A run of this seller was already under way."))
		}
		return v.goTo(err, Path+"crawl/runs/"+runID, "")
	})
	upload(c, "sellers", crawlService, func(v *visit, file sheet.File, dryRun bool) (crawler.SellerImport, error) {
		return c.Crawl.ImportSellers(v.ctx(), file, dryRun)
	})
	c.addScheduleActions()
}

func (c *console) addScheduleActions() {
	c.act("crawl/sellers/{id}/schedules", crawlService, func(v *visit) error {
		_, err := c.onceForForm(v, func(ctx context.Context, tx *db.Tx) error {
			_, err := c.Crawl.AddSchedule(ctx, tx, v.id(), scheduleEdit(v))
			return err
		})
		return v.goBack(err, v.say("Saved."))
	})
	c.act("crawl/schedules/{id}", crawlService, func(v *visit) error {
		_, err := c.Crawl.EditSchedule(v.ctx(), v.id(), scheduleEdit(v))
		return v.goBack(err, v.say("Saved."))
	})
	c.act("crawl/schedules/{id}/delete", crawlService, func(v *visit) error {
		return v.goBack(c.Crawl.DeleteSchedule(v.ctx(), v.id()), v.say("The schedule is deleted."))
	})
}

// scheduleEdit holds just the fields that were edited.
func scheduleEdit(v *visit) crawler.ScheduleEdit {
	edit := crawler.ScheduleEdit{
		Name: v.edited("name"), CronExpression: v.edited("cronExpression"), Timezone: v.edited("timezone"), RefreshAfter: v.edited("refreshAfter"),
	}
	if status := crawler.ScheduleStatus(v.form("status")); status == crawler.Active || status == crawler.Inactive {
		edit.Status = &status
	}
	return edit
}

// addSeller stores the seller, its schedule and its first run together, or none of them.
func (c *console) addSeller(v *visit) error {
	next, _, err := answerOnce(c, v, func(ctx context.Context, tx *db.Tx) (string, error) {
		seller, err := crawler.AddSeller(ctx, tx, v.form("mustItSellerName"), v.form("sellerName"))
		if err != nil {
			return "", err
		}
		schedule, err := c.Crawl.AddSchedule(ctx, tx, seller.ID, scheduleEdit(v))
		if err != nil || v.form("now") == "" {
			return "crawl/sellers/" + strconv.FormatInt(seller.ID, 10), err
		}
		first, err := c.Crawl.Trigger(ctx, tx, schedule.ID, false)
		return "crawl/runs/" + first.RunID, err
	})
	return v.goTo(err, Path+next, v.say("The seller is added."))
}

type sellerView struct {
	crawler.Seller
	Schedules listing[scheduleView]
	Runs      runList
}

type scheduleView struct {
	crawler.Schedule
	Firings []time.Time
}

func (c *console) seller(v *visit) (view sellerView, err error) {
	if view.Seller, err = c.Crawl.FindSeller(v.ctx(), v.id()); err != nil {
		return view, err
	}
	schedules, err := c.Crawl.ListSchedules(v.ctx(), view.ID, "", v.paging())
	if err != nil {
		return view, err
	}
	view.Schedules = listOf(v, db.WithContent(schedules, pluck(schedules.Content, func(s crawler.Schedule) scheduleView {
		if s.NextRunAt == nil || s.CronExpression == nil {
			return scheduleView{Schedule: s}
		}
		later, _ := c.Crawl.Firings(*s.CronExpression, s.Timezone, *s.NextRunAt, firingsShown-1) // it refuses one that has no later time
		return scheduleView{s, append([]time.Time{*s.NextRunAt}, later...)}
	})))
	view.Runs, err = c.runList(v, crawler.RunFilter{SellerID: view.ID}, db.Paging{Size: 5, CountUpTo: 6})
	return view, err
}

type firings struct {
	Times   []time.Time
	Refusal *refusal
}

// firings previews a schedule while it is typed, so a refusal is an ordinary answer.
func (c *console) firings(v *visit) (firings, error) {
	times, err := c.Crawl.Firings(v.Query("cronExpression"), v.Query("timezone"), v.now(), firingsShown)
	if apperr.Is(err, apperr.Invalid) {
		return firings{Refusal: c.explain(v, err)}, nil
	}
	return firings{Times: times}, err
}

// sellerOptions returns the sellers to filter by, the chosen one among them.
func (c *console) sellerOptions(v *visit) ([]option, error) {
	page, err := c.Crawl.ListSellers(v.ctx(), crawler.SellerFilter{}, db.Paging{Size: maxOptions, CountUpTo: maxOptions + 1})
	if err != nil {
		return nil, err
	}
	names, err := c.Crawl.SellerNames(v.ctx(), append(pluck(page.Content, func(s crawler.Seller) int64 { return s.ID }), v.number("seller")))
	return append(optionsOf(names), v.noteOfMore(page.Last)...), err
}
