package answers

import (
	"cmp"
	"context"
	"errors"
	"io"
	"time"

	"github.com/pabal-dev/pabal/internal/crawl/catalog"
	"github.com/pabal-dev/pabal/internal/platform/lang"
	"github.com/pabal-dev/pabal/internal/platform/sheet"
)

// ReportOptions say what a report covers; a zero field leaves nothing out.
type ReportOptions struct {
	// Until is the first moment that is left out. Undercuts and options are always those of now.
	Since, Until time.Time
	SellerID     int64
	Brand, Words string
	Language     lang.Code
}

// report is a workbook that is being filled.
type report struct {
	*Service
	ReportOptions
	book  *sheet.Book
	shops sellers
}

// addRow appends a row to the sheet that is being filled.
type addRow func(cells ...sheet.Cell) error

// table is one sheet of a report.
type table struct {
	name, about phrase
	columns     []column
	fill        func(context.Context, addRow) error
}

// Report writes a workbook: a summary, then drops, restocks, new and gone items, undercuts and every option. Nothing
// is written to w until all of it has been read.
func (s *Service) Report(ctx context.Context, w io.Writer, o ReportOptions) error {
	shops, err := s.sellers(ctx)
	if err != nil {
		return err
	}
	r := &report{Service: s, ReportOptions: o, book: sheet.NewBook(s.zone), shops: shops}
	defer r.book.Release()
	summary, err := r.book.AddNotes(r.say(summaryName), r.headings(summaryColumns)...)
	if err != nil {
		return err
	}
	for _, t := range []table{
		r.drops(), r.restocks(), r.items(catalog.NewItem), r.items(catalog.DelistedItem), r.undercuts(), r.options(),
	} {
		rows, err := r.write(ctx, t)
		if err != nil {
			return err
		}
		if err := summary.Add(r.text(t.name), sheet.Count(rows), r.text(t.about)); err != nil {
			return err
		}
	}
	if err := r.writeScope(summary.Add); err != nil {
		return err
	}
	return r.book.Finish(w)
}

func (r *report) write(ctx context.Context, t table) (rows int64, err error) {
	tab, err := r.book.AddTable(r.say(t.name), r.headings(t.columns)...)
	if err != nil {
		return 0, err
	}
	err = t.fill(ctx, func(cells ...sheet.Cell) error {
		rows++
		return tab.Add(cells...)
	})
	return rows, err
}

// writeScope states the period and the filters, without which the numbers could be misread.
func (r *report) writeScope(add addRow) error {
	show := func(at time.Time) string { return at.In(r.zone).Format("2006-01-02 15:04") }
	now, start := r.db.Now(), r.say(trackingBegan)
	if !r.Since.IsZero() {
		start = show(r.Since)
	}
	err := add()
	for _, line := range []struct {
		title phrase
		value string
	}{
		{periodTitle, start + r.say(periodSeparator) + show(cmp.Or(r.Until, now))},
		{madeTitle, show(now)},
		{zoneTitle, r.zone.String() + now.In(r.zone).Format(" (UTC-07:00)")},
		{sellerColumn.title, r.shops[r.SellerID].name},
		{brandColumn.title, r.Brand},
		{wordsTitle, r.Words},
	} {
		if line.value != "" {
			err = errors.Join(err, add(r.text(line.title), sheet.Cell{}, sheet.Text(line.value)))
		}
	}
	return err
}

func (r *report) say(p phrase) string {
	if r.Language == lang.Korean {
		return p.korean
	}
	return p.english
}

func (r *report) text(p phrase) sheet.Cell { return sheet.Text(r.say(p)) }

func (r *report) headings(columns []column) []sheet.Heading {
	headings := make([]sheet.Heading, len(columns))
	for i, c := range columns {
		headings[i] = sheet.Heading{Title: r.say(c.title), Width: c.width, Numeric: c.numeric}
	}
	return headings
}
