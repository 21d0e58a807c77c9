package pages

import (
	"context"
	"errors"
	"strconv"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/console"
	"github.com/pabal-dev/pabal/internal/crawl/crawler"
	"github.com/pabal-dev/pabal/internal/crawl/sellers"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/sheet"
)

const firingsShown, productsPreviewed = 3, 8

func (p pages) addSellers() {
	p.Page("crawl/sellers", console.Show(service, "sellers", p.sellerList))
	console.Export(p.Console, "crawl-sellers", service, func(v *console.Visit, each func([]sellers.Seller) error) error {
		all, err := p.Sellers.List(v.Context(), sellerFilter(v), console.Everything())
		if err != nil {
			return err
		}
		return each(all.Content)
	})
	p.Page("crawl/sellers/{id}", console.Show(service, "seller", p.seller))
	p.Page("crawl/firings", console.Show(service, "firings", p.firings))

	p.Act("crawl/sellers", service, p.addSeller)
	p.Act("crawl/sellers/{id}", service, func(v *console.Visit) error {
		edit := sellers.Edit{
			Login: v.Edited("mustItSellerName"), URL: v.Edited("url"), Name: v.Edited("sellerName"),
			PriceSelector: v.Edited("priceSelector"), SoldOutSelector: v.Edited("soldOutSelector"),
			Status: (*sellers.Status)(v.Edited("status")),
		}
		if own := v.Edited("own"); own != nil {
			edit.Own = new(*own == "true")
		}
		_, err := p.Sellers.Edit(v.Context(), v.ID(), edit)
		return v.GoBack(err, v.Say("Saved."))
	})
	p.Act("crawl/sellers/{id}/run", service, func(v *console.Visit) error {
		runID, joined, err := p.StartOrJoin(v.Context(), v.ID(), v.Posted("full") != "")
		if joined {
			return v.GoTo(err, console.Path+"crawl/runs/"+runID, v.Say("A run of this seller was already under way."))
		}
		return v.GoTo(err, console.Path+"crawl/runs/"+runID, "")
	})
	p.Act("crawl/sellers/{id}/delete", service, func(v *console.Visit) error {
		err := p.DeleteSeller(v.Context(), v.ID(), crawler.BriefWait)
		return v.GoTo(err, console.Path+"crawl/sellers", v.Say("The seller is deleted, with all its data."))
	})
	p.Act("crawl/preview", service, func(v *console.Visit) error {
		found, err := p.Inspect(v.Context(), newSeller(v))
		if err != nil {
			return inShopField(err)
		}
		found.Products = found.Products[:min(len(found.Products), productsPreviewed)]
		return console.Answer(v, "seller-preview", found)
	})
	console.Upload(p.Console, "sellers", service,
		func(v *console.Visit, file sheet.File, dryRun bool) (sellers.Imported, error) {
			return p.Sellers.Import(v.Context(), file, dryRun)
		})
	p.addScheduleActions()
}

func (p pages) addScheduleActions() {
	p.Act("crawl/sellers/{id}/schedules", service, func(v *console.Visit) error {
		_, err := p.OnceForForm(v, func(ctx context.Context, tx *db.Tx) error {
			_, err := p.Sellers.AddSchedule(ctx, tx, v.ID(), scheduleEdit(v))
			return err
		})
		return v.GoBack(err, v.Say("Saved."))
	})
	p.Act("crawl/schedules/{id}", service, func(v *console.Visit) error {
		_, err := p.Sellers.EditSchedule(v.Context(), v.ID(), scheduleEdit(v))
		return v.GoBack(err, v.Say("Saved."))
	})
	p.Act("crawl/schedules/{id}/delete", service, func(v *console.Visit) error {
		return v.GoBack(p.Sellers.DeleteSchedule(v.Context(), v.ID()), v.Say("The schedule is deleted."))
	})
}

// scheduleEdit holds just the fields that were edited.
func scheduleEdit(v *console.Visit) sellers.ScheduleEdit {
	edit := sellers.ScheduleEdit{
		Name: v.Edited("name"), CronExpression: v.Edited("cronExpression"),
		Timezone: v.Edited("timezone"), RefreshAfter: v.Edited("refreshAfter"),
	}
	if status := sellers.ScheduleStatus(v.Posted("status")); status == sellers.Active || status == sellers.Inactive {
		edit.Status = &status
	}
	return edit
}

func newSeller(v *console.Visit) sellers.Edit {
	edit := sellers.Naming(v.Posted("shop"))
	edit.Name, edit.Own = new(v.Posted("sellerName")), new(v.Posted("own") != "")
	edit.PriceSelector, edit.SoldOutSelector = new(v.Posted("priceSelector")), new(v.Posted("soldOutSelector"))
	return edit
}

// inShopField puts a refusal of an address or of a login beside the one input that takes both.
func inShopField(err error) error {
	if refusal, refused := errors.AsType[*apperr.Error](err); refused && len(refusal.Fields) == 1 {
		if field := &refusal.Fields[0]; field.Name == "url" || field.Name == "mustItSellerName" {
			field.Name = "shop"
		}
	}
	return err
}

// addSeller stores the seller, its schedule and its first run together, or none of them.
func (p pages) addSeller(v *console.Visit) error {
	next, _, err := console.AnswerOnce(p.Console, v, func(ctx context.Context, tx *db.Tx) (string, error) {
		seller, err := p.Sellers.Add(ctx, tx, newSeller(v))
		if err != nil {
			return "", err
		}
		schedule, err := p.Sellers.AddSchedule(ctx, tx, seller.ID, scheduleEdit(v))
		if err != nil || v.Posted("now") == "" {
			return "crawl/sellers/" + strconv.FormatInt(seller.ID, 10), err
		}
		first, err := p.Trigger(ctx, tx, schedule.ID, false)
		return "crawl/runs/" + first.RunID, err
	})
	return v.GoTo(inShopField(err), console.Path+next, v.Say("The seller is added."))
}

type sellerList struct {
	console.Listing[sellers.Seller]
	Overloads []crawler.Load
}

func sellerFilter(v *console.Visit) sellers.Filter {
	return sellers.Filter{Words: v.Words(), Failing: v.Query("show") != ""}
}

func (p pages) sellerList(v *console.Visit) (list sellerList, err error) {
	page, err := p.Sellers.List(v.Context(), sellerFilter(v), v.Paging())
	if list.Listing = console.ListOf(v, page); err == nil {
		list.Overloads, err = p.Overloads(v.Context())
	}
	return list, err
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
	if view.Seller, err = sellers.Find(v.Context(), p.DB, v.ID()); err != nil {
		return view, err
	}
	schedules, err := p.Sellers.ListSchedules(v.Context(), view.ID, "", v.Paging())
	if err != nil {
		return view, err
	}
	views := console.Map(schedules.Content, func(s sellers.Schedule) scheduleView {
		if s.NextRunAt == nil || s.CronExpression == nil {
			return scheduleView{Schedule: s}
		}
		// The only possible error is that there is no later time.
		later, _ := p.Sellers.Firings(*s.CronExpression, s.Timezone, *s.NextRunAt, firingsShown-1)
		return scheduleView{s, append([]time.Time{*s.NextRunAt}, later...)}
	})
	view.Schedules = console.ListOf(v, db.WithContent(schedules, views))
	view.Runs, err = p.runList(v, crawler.RunFilter{SellerID: view.ID}, db.Paging{Size: 5, CountUpTo: 6})
	return view, err
}

type firings struct {
	Times   []time.Time
	Refusal *console.Refusal
}

// firings previews a schedule while it is typed, so a refusal is an ordinary answer.
func (p pages) firings(v *console.Visit) (firings, error) {
	times, err := p.Sellers.Firings(v.Query("cronExpression"), v.Query("timezone"), v.Now(), firingsShown)
	if apperr.Is(err, apperr.Invalid) {
		return firings{Refusal: v.Explain(err)}, nil
	}
	return firings{Times: times}, err
}
