package pages

import (
	"context"
	"strconv"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/console"
	"github.com/pabal-dev/pabal/internal/crawl/crawler"
	"github.com/pabal-dev/pabal/internal/crawl/sellers"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/sheet"
)

const firingsShown = 3

func (p pages) addSellers() {
	p.Page("crawl/sellers", console.Show(service, "sellers", func(v *console.Visit) (console.Listing[sellers.Seller], error) {
		page, err := p.crawler.Sellers.ListSellers(v.Context(), sellers.SellerFilter{Words: v.Words(), Failing: v.Query("show") != ""}, v.Paging())
		return console.ListOf(v, page), err
	}))
	p.Page("crawl/sellers/{id}", console.Show(service, "seller", p.seller))
	p.Page("crawl/firings", console.Show(service, "firings", p.firings))

	p.Act("crawl/sellers", service, p.addSeller)
	p.Act("crawl/sellers/{id}", service, func(v *console.Visit) error {
		_, err := p.crawler.Sellers.EditSeller(v.Context(), v.ID(), sellers.SellerEdit{Login: v.Edited("mustItSellerName"), Name: v.Edited("sellerName")})
		return v.GoBack(err, v.Say("Saved."))
	})
	p.Act("crawl/sellers/{id}/run", service, func(v *console.Visit) error {
		seller, err := p.crawler.Sellers.FindSeller(v.Context(), v.ID())
		if err != nil {
			return err
		}
		runID, joined, err := p.crawler.StartOrJoin(v.Context(), seller.Login, v.Posted("full") != "")
		if joined {
			return v.GoTo(err, console.Path+"crawl/runs/"+runID, v.Say("A run of this seller was already under way."))
		}
		return v.GoTo(err, console.Path+"crawl/runs/"+runID, "")
	})
	console.Upload(p.Console, "sellers", service, func(v *console.Visit, file sheet.File, dryRun bool) (sellers.SellerImport, error) {
		return p.crawler.Sellers.ImportSellers(v.Context(), file, dryRun)
	})
	p.addScheduleActions()
}

func (p pages) addScheduleActions() {
	p.Act("crawl/sellers/{id}/schedules", service, func(v *console.Visit) error {
		_, err := p.OnceForForm(v, func(ctx context.Context, tx *db.Tx) error {
			_, err := p.crawler.Sellers.AddSchedule(ctx, tx, v.ID(), scheduleEdit(v))
			return err
		})
		return v.GoBack(err, v.Say("Saved."))
	})
	p.Act("crawl/schedules/{id}", service, func(v *console.Visit) error {
		_, err := p.crawler.Sellers.EditSchedule(v.Context(), v.ID(), scheduleEdit(v))
		return v.GoBack(err, v.Say("Saved."))
	})
	p.Act("crawl/schedules/{id}/delete", service, func(v *console.Visit) error {
		return v.GoBack(p.crawler.Sellers.DeleteSchedule(v.Context(), v.ID()), v.Say("The schedule is deleted."))
	})
}

// scheduleEdit holds just the fields that were edited.
func scheduleEdit(v *console.Visit) sellers.ScheduleEdit {
	edit := sellers.ScheduleEdit{
		Name: v.Edited("name"), CronExpression: v.Edited("cronExpression"), Timezone: v.Edited("timezone"), RefreshAfter: v.Edited("refreshAfter"),
	}
	if status := sellers.ScheduleStatus(v.Posted("status")); status == sellers.Active || status == sellers.Inactive {
		edit.Status = &status
	}
	return edit
}

// addSeller stores the seller, its schedule and its first run together, or none of them.
func (p pages) addSeller(v *console.Visit) error {
	next, _, err := console.AnswerOnce(p.Console, v, func(ctx context.Context, tx *db.Tx) (string, error) {
		seller, err := sellers.Add(ctx, tx, v.Posted("mustItSellerName"), v.Posted("sellerName"))
		if err != nil {
			return "", err
		}
		schedule, err := p.crawler.Sellers.AddSchedule(ctx, tx, seller.ID, scheduleEdit(v))
		if err != nil || v.Posted("now") == "" {
			return "crawl/sellers/" + strconv.FormatInt(seller.ID, 10), err
		}
		first, err := p.crawler.Trigger(ctx, tx, schedule.ID, false)
		return "crawl/runs/" + first.RunID, err
	})
	return v.GoTo(err, console.Path+next, v.Say("The seller is added."))
}

type sellerView struct {
	sellers.Seller
	Schedules console.Listing[scheduleView]
	Runs      runList
}

type scheduleView struct {
	sellers.Schedule
	Firings []time.Time
}

func (p pages) seller(v *console.Visit) (view sellerView, err error) {
	if view.Seller, err = p.crawler.Sellers.FindSeller(v.Context(), v.ID()); err != nil {
		return view, err
	}
	schedules, err := p.crawler.Sellers.ListSchedules(v.Context(), view.ID, "", v.Paging())
	if err != nil {
		return view, err
	}
	view.Schedules = console.ListOf(v, db.WithContent(schedules, console.Map(schedules.Content, func(s sellers.Schedule) scheduleView {
		if s.NextRunAt == nil || s.CronExpression == nil {
			return scheduleView{Schedule: s}
		}
		later, _ := p.crawler.Sellers.Firings(*s.CronExpression, s.Timezone, *s.NextRunAt, firingsShown-1) // it refuses one that has no later time
		return scheduleView{s, append([]time.Time{*s.NextRunAt}, later...)}
	})))
	view.Runs, err = p.runList(v, crawler.RunFilter{SellerID: view.ID}, db.Paging{Size: 5, CountUpTo: 6})
	return view, err
}

type firings struct {
	Times   []time.Time
	Refusal *console.Refusal
}

// firings previews a schedule while it is typed, so a refusal is an ordinary answer.
func (p pages) firings(v *console.Visit) (firings, error) {
	times, err := p.crawler.Sellers.Firings(v.Query("cronExpression"), v.Query("timezone"), v.Now(), firingsShown)
	if apperr.Is(err, apperr.Invalid) {
		return firings{Refusal: p.Explain(v, err)}, nil
	}
	return firings{Times: times}, err
}

// sellerOptions returns the sellers to filter by, the chosen one among them.
func (p pages) sellerOptions(v *console.Visit) ([]console.Option, error) {
	page, err := p.crawler.Sellers.ListSellers(v.Context(), sellers.SellerFilter{}, db.Paging{Size: console.MaxOptions, CountUpTo: console.MaxOptions + 1})
	if err != nil {
		return nil, err
	}
	names, err := p.crawler.Sellers.SellerNames(v.Context(), append(console.Map(page.Content, func(s sellers.Seller) int64 { return s.ID }), v.Number("seller")))
	return append(console.OptionsOf(names), v.NoteOfMore(page.Last)...), err
}
