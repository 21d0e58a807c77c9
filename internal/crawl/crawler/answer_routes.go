package crawler

import (
	"bytes"
	"cmp"
	"context"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/crawl/answers"
	"github.com/pabal-dev/pabal/internal/crawl/catalog"
	"github.com/pabal-dev/pabal/internal/platform/lang"
	"github.com/pabal-dev/pabal/internal/platform/sheet"
)

// ProductQuery narrows an answer to some products.
type ProductQuery struct {
	SellerID int64  `query:"sellerId" minimum:"1"`
	Brand    string `query:"brand" maxLength:"200" doc:"In any case, or by its Korean name."`
	Words    string `query:"q" maxLength:"200" doc:"Each word must occur in the name, the brand or the item number."`
}

// DropQuery selects the biggest drops, as typed.
type DropQuery struct {
	ProductQuery
	Since          string  `query:"since" doc:"An RFC 3339 time, a day, or an age. By default 7d."`
	MinDropPercent float64 `query:"minDropPercent" minimum:"0" maximum:"100"`
	MaxPrice       float64 `query:"maxPrice" exclusiveMinimum:"0" doc:"In each product's own currency."`
	Currency       string  `query:"currency"`
}

// Criteria returns the filter of changes that comes nearest, for a watch of these drops.
func (q DropQuery) Criteria() catalog.Criteria {
	return catalog.Criteria{
		SellerID: q.SellerID, Brand: q.Brand, Words: q.Words, Direction: catalog.Down,
		MinDropPercent: q.MinDropPercent, MaxPrice: q.MaxPrice, Currency: q.Currency,
	}
}

// Read checks the query.
func (q DropQuery) Read(now time.Time, zone *time.Location) (answers.DropFilter, error) {
	f, err := ChangeQuery{Criteria: q.Criteria(), Period: Period{Since: q.Since}}.Read(now, zone)
	return DropsAmong(f, now), err
}

// DropsAmong keeps those parts of a filter of changes that apply to the biggest drops.
func DropsAmong(f catalog.ChangeFilter, now time.Time) answers.DropFilter {
	return answers.DropFilter{
		Since: cmp.Or(f.Since, now.Add(-Week)), SellerID: f.SellerID, Brand: f.Brand, Words: f.Words,
		Currency: f.Currency, MinDropPPM: f.MinDropPPM, MaxPrice: f.MaxPrice,
	}
}

// Undercuts returns the query as a filter of undercuts.
func (q ProductQuery) Undercuts() answers.UndercutFilter {
	return answers.UndercutFilter{SellerID: q.SellerID, Brand: q.Brand, Words: q.Words}
}

// ReportQuery selects what the workbook covers, as typed.
type ReportQuery struct {
	ProductQuery
	Since string `query:"since" doc:"An RFC 3339 time, a day, or an age. By default 7d."`
}

// Read checks the query.
func (q ReportQuery) Read(now time.Time, zone *time.Location, language lang.Code) (answers.ReportOptions, error) {
	since, _, err := Period{Since: q.Since}.Read(now, zone)
	return answers.ReportOptions{
		Since: cmp.Or(since, now.Add(-Week)), Until: now.Add(time.Microsecond), SellerID: q.SellerID, Brand: q.Brand,
		Words: q.Words, Language: language,
	}, err
}

type dropRequest struct {
	web.Paging
	DropQuery
}

type undercutRequest struct {
	web.Paging
	ProductQuery
}

type reportRequest struct {
	ReportQuery
	Language lang.Code `query:"language" enum:"ko,en" doc:"By default the setting language."`
}

func (r routes) addAnswerRoutes() {
	web.Handle(r.api, r.Get("/drops", "listDrops", "List the biggest drops of a period, one row for a product"),
		func(ctx context.Context, in *dropRequest) (db.Page[answers.Drop], error) {
			filter, err := in.Read(r.db.Now(), r.options.Zone)
			if err != nil {
				return db.Page[answers.Drop]{}, err
			}
			return r.Answers.Drops(ctx, filter, in.Window())
		})
	web.Handle(r.api, r.Get("/undercuts", "listUndercuts", "List your own items that a rival sells for less"),
		func(ctx context.Context, in *undercutRequest) (db.Page[answers.Undercut], error) {
			return r.Answers.Undercuts(ctx, in.Undercuts(), in.Window())
		})
	web.HandleFile(r.api, r.Get("/report", "getReport", "Download the workbook of a period"), sheet.XLSX.MediaType(),
		func(ctx context.Context, in *reportRequest) ([]byte, error) {
			options, err := in.Read(r.db.Now(), r.options.Zone, cmp.Or(in.Language, r.options.Language))
			var workbook bytes.Buffer
			if err == nil {
				err = r.Answers.Report(ctx, &workbook, options)
			}
			return workbook.Bytes(), err
		})
}
