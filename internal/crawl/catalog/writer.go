package catalog

import (
	"context"
	"errors"
	"hash/crc32"
	"maps"
	"slices"
	"strconv"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
)

// ProductChanged carries every Change. It is keyed by the item number.
const ProductChanged bus.Topic[Change] = "crawl.product.changed"

// Writer stores what one run of one seller has read. It works inside the transaction that holds the run's lock, so a
// product, its changes and their events commit together.
type Writer struct {
	Tx       *db.Tx
	Bus      *bus.Bus
	SellerID int64
	RunID    string
	// SellerName goes into the events.
	SellerName string
	// Tally and Changes are the run's counters, which the caller saves.
	Tally   *Tally
	Changes *int
	Brands  *NotedBrands
}

// NewProduct builds the product of an item that is seen for the first time. Pass it to Insert, and its change to Record.
func (w Writer) NewProduct(item Item) (Product, Change) {
	p := ProductOf(item)
	p.SellerID = w.SellerID
	w.noteAbsences(&p, &p, listFields)
	added := Change{ItemNo: p.ItemNo, Type: NewItem, Field: statusField, Old: encode[*string](nil), New: encode(Listed)}
	return p, w.about(&p, []Change{added})[0]
}

// ProductOf returns the product that one item alone makes.
func ProductOf(item Item) Product {
	p := Product{ItemNo: item.ItemNo, Images: []string{}, rate: db.NullIfZero(item.Rate)}
	if p.copyItem(item); item.Options != nil {
		p.Options = completeAll(item.Options)
		p.followVariants()
	}
	return p
}

// about names the product in its changes.
func (w Writer) about(p *Product, found []Change) []Change {
	for i := range found {
		if found[i].describe(p, w.SellerName); found[i].Type == PriceChange {
			found[i].Currency = p.Currency
		}
	}
	return found
}

// StoreItem merges the list's row into a locked product, which becomes this seller's.
// It returns its changes for the caller to record.
func (w Writer) StoreItem(ctx context.Context, p *Product, item Item) ([]Change, error) {
	before := p.clone()
	if p.SellerID != w.SellerID {
		if err := w.adopt(ctx, p); err != nil {
			return nil, err
		}
	}
	given := ProductOf(item)
	w.noteAbsences(p, &given, listFields)
	found := w.about(p, p.applyItem(item, w.Tx.Now()))
	switch {
	case !p.hasValuesOf(before): // a first value is no change, but is to be stored
		if !p.listsAs(before) {
			p.DetailCheckedAt, p.OptionsCheckedAt = nil, nil
		}
		p.UpdatedAt = w.Tx.Now()
		if item.Options != nil {
			return found, errors.Join(saveListed(ctx, w.Tx, p), saveAvailability(ctx, w.Tx, p))
		}
		return found, saveListed(ctx, w.Tx, p)
	case p.matchKeys == nil: // stored by a release that had none
		return nil, saveListed(ctx, w.Tx, p)
	case !maps.Equal(p.absences, before.absences):
		return nil, saveAbsences(ctx, w.Tx, p)
	}
	return nil, nil
}

// NoteUnchanged counts a product whose page has not changed as one that gave all its values again.
func (w Writer) NoteUnchanged(p Product) { w.noteAbsences(&p, &p, listFields) }

// NoteAbsent counts a product whose page no longer shows it as one that gave no price.
func (w Writer) NoteAbsent(ctx context.Context, p Product) error {
	given := p
	given.Price = nil
	w.noteAbsences(&p, &given, listFields)
	return saveAbsences(ctx, w.Tx, &p)
}

// NoteRead records that a product's own page has just been read.
func (w Writer) NoteRead(ctx context.Context, itemNo int64) error {
	return w.Tx.Exec(ctx, "UPDATE crawl_products SET read_at = ? WHERE item_no = ?", w.Tx.Now(), itemNo)
}

// StoreDetail merges a detail into a locked product, and records its changes.
func (w Writer) StoreDetail(ctx context.Context, p *Product, detail Detail) error {
	var given Product
	given.copyDetail(detail)
	w.Tally.Details++
	w.noteAbsences(p, &given, detailFields)
	before := p.clone()
	found := w.about(p, p.applyDetail(detail))
	p.DetailCheckedAt, p.ReadAt = new(w.Tx.Now()), new(w.Tx.Now())
	if !p.hasValuesOf(before) {
		p.UpdatedAt = w.Tx.Now()
	}
	err := errors.Join(saveDetail(ctx, w.Tx, p), w.Brands.note(ctx, w.Tx, p, detail.BrandInKorean))
	if err != nil {
		return err
	}
	return w.Record(ctx, found)
}

// StoreOptions merges the options into a locked product, and records their changes.
func (w Writer) StoreOptions(ctx context.Context, p *Product, options []Option) error {
	soldOut, err := w.wasSoldOut(ctx, p)
	if err != nil {
		return err
	}
	before := p.clone()
	found := w.about(p, p.applyOptions(options, soldOut, w.Tx.Now()))
	if !p.hasValuesOf(before) {
		p.UpdatedAt = w.Tx.Now()
	}
	p.OptionsCheckedAt = new(w.Tx.Now())
	if err := saveOptions(ctx, w.Tx, p); err != nil {
		return err
	}
	return w.Record(ctx, found)
}

// wasSoldOut reports whether the whole item was sold out before this run. The run may already have stored its detail,
// so its changes are consulted too. It matters only if no known option is in stock.
func (w Writer) wasSoldOut(ctx context.Context, p *Product) (bool, error) {
	switch {
	case p.SoldOut == nil || len(p.Options) == 0 || slices.ContainsFunc(p.Options, inStock):
		return false, nil
	case *p.SoldOut:
		return true, nil
	}
	return db.Value[bool](ctx, w.Tx, `SELECT EXISTS (SELECT 1 FROM crawl_changes
		WHERE item_no = ? AND run_id = ? AND field = 'soldOut')`, p.ItemNo, w.RunID)
}

// Record stores and publishes what the run has found.
func (w Writer) Record(ctx context.Context, found []Change) error {
	rows := make([][]any, len(found))
	for i, c := range found {
		c.SellerID, c.RunID, c.DetectedAt = w.SellerID, w.RunID, w.Tx.Now()
		rows[i] = append([]any{c.ItemNo, c.SellerID, c.Type, c.Field, string(c.Old), string(c.New),
			c.RunID, c.DetectedAt, db.NullIfZero(c.Option), c.Currency, c.dropPPM(), c.FirstCrawl}, c.move()...)
		if c.Field == "currency" { // the moves before it cannot be compared with those after
			if err := w.Tx.Exec(ctx, "UPDATE crawl_changes SET price_moved_at = NULL WHERE item_no = ?", c.ItemNo); err != nil {
				return err
			}
		}
		meta := bus.Meta{Key: strconv.FormatInt(c.ItemNo, 10), Subject: w.RunID}
		if err := ProductChanged.Publish(ctx, w.Bus, w.Tx, c, meta); err != nil {
			return err
		}
	}
	*w.Changes += len(found)
	return w.Tx.InsertRows(ctx, `crawl_changes (item_no, seller_id, change_type, field, old_value, new_value,
		run_id, detected_at, option_label, currency, drop_ppm, first_crawl, price_moved_at, series, old_price, new_price)`,
		rows)
}

// move returns the columns that the biggest drops are worked out from.
func (c Change) move() []any {
	if !c.OfPaidPrice() {
		return make([]any, 4)
	}
	was, is := c.Prices()
	if c.Field == "price" {
		return []any{c.DetectedAt, 0, was, is}
	}
	return []any{c.DetectedAt, SeriesOf(c.Option), was, is}
}

// SeriesOf identifies a variant's prices within one product. It goes by the label, as the shop may renumber variants.
// The product's own price is series 0.
func SeriesOf(label string) int64 { return 1 + int64(crc32.ChecksumIEEE([]byte(label))) }

// MarkDue notes that some details and options are about to be fetched. Only storing a reply clears the mark, so it
// outlasts a 404, a failure and a cancelled run.
func (w Writer) MarkDue(ctx context.Context, details, options db.List[int64]) error {
	for column, itemNos := range map[string]db.List[int64]{"detail_checked_at": details, "options_checked_at": options} {
		if len(itemNos) == 0 {
			continue
		}
		err := w.Tx.Exec(ctx, "UPDATE crawl_products SET "+column+" = NULL WHERE item_no IN (?) AND "+column+" IS NOT NULL"+
			" AND seller_id = ?", itemNos, w.SellerID)
		if err != nil {
			return err
		}
	}
	return nil
}
