package order

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/sheet"
	"github.com/pabal-dev/pabal/internal/platform/text"
)

// maxShipments bounds the one transaction of an import, which holds its orders' locks.
const maxShipments = 5000

// ShipmentOptions are the choices that an import of tracking numbers leaves to whoever runs it.
type ShipmentOptions struct {
	// Carrier is for the rows that name none.
	Carrier string
	DryRun  bool
}

// ShipmentSummary says what an import has made of a file, or in a dry run would have.
type ShipmentSummary struct {
	Shipped   int `json:"shipped"`
	Corrected int `json:"corrected" doc:"Orders that were on their way under another number."`
	Unchanged int `json:"unchanged"`
	Blank     int `json:"blank" doc:"Rows without a tracking number, whose orders are left as they are."`
	sheet.Ignored
	DryRun bool `json:"dryRun"`
}

type shipmentRow struct {
	number  int
	orderID string
	parcel  Parcel
}

func shipmentColumns() []sheet.Column {
	return []sheet.Column{
		{Name: "orderId", Aliases: []string{"주문번호", "고객주문번호", "주문ID", "order", "order number", "order no"}},
		{Name: "trackingNumber", Aliases: []string{"운송장번호", "송장번호", "운송장", "송장", "등기번호", "tracking", "tracking no"}, Optional: true},
		{Name: "carrier", Aliases: []string{"택배사", "배송사", "배송업체", "택배사명", "courier"}, Optional: true},
	}
}

var (
	// formattedNumber is a whole number as a spreadsheet shows it: in thousands, or with decimals that are zero.
	formattedNumber = regexp.MustCompile(`^([0-9]{1,3}(?:[,. '][0-9]{3})+|[0-9]+)(?:[.,]00?)?$`)
	notDigits       = regexp.MustCompile(`[^0-9]`)
)

// readTrackingNumber undoes a spreadsheet's formatting, under which no carrier would find the parcel. It refuses a
// placeholder such as - or 미정, which would tell the customer that the goods have left.
func readTrackingNumber(cell string) (string, error) {
	number, err := web.NameField("trackingNumber", norm.NFKC.String(cell), maxParcelLength)
	if found := formattedNumber.FindStringSubmatch(number); found != nil {
		number = notDigits.ReplaceAllString(found[1], "")
	}
	if err == nil && !strings.ContainsAny(number, "0123456789") {
		return "", apperr.Say("NOT_A_TRACKING_NUMBER", "has no digit; leave the cell empty for an order that has not been sent")
	}
	return number, err
}

// readShipments returns a row for each order. A file with a row for each line may repeat an order, with one number.
func readShipments(ctx context.Context, file sheet.File, carrier string) (rows map[string]shipmentRow, blank int,
	table *sheet.Table, err error) {
	rows = map[string]shipmentRow{}
	hasNumbers := true
	table, err = sheet.Read(ctx, file, shipmentColumns(), func(r *sheet.Row) {
		if hasNumbers = r.Has("trackingNumber"); r.IsBlank("trackingNumber") {
			blank++
			return
		}
		row := shipmentRow{number: r.Number}
		var err error
		row.orderID, err = web.UUIDField("orderId", r.Text("orderId"))
		r.Check("orderId", err)
		row.parcel.TrackingNumber, err = readTrackingNumber(r.Line("trackingNumber"))
		r.Check("trackingNumber", err)
		if named := cmp.Or(r.Line("carrier"), carrier); named == "" {
			r.Refuse("carrier", apperr.Say("NO_CARRIER", "names no carrier; add the column carrier, or name one for the whole file"))
		} else {
			row.parcel.Carrier, err = web.NameField("carrier", named, maxParcelLength)
			r.Check("carrier", err)
		}
		if first, repeated := rows[row.orderID]; !repeated {
			rows[row.orderID] = row
		} else if row.orderID != "" && first.parcel != row.parcel {
			r.Refuse("orderId", apperr.Say("TWO_PARCELS", "has another tracking number in row %d; an order has one", first.number))
		}
	})
	switch {
	case err != nil:
	case !hasNumbers:
		err = apperr.Because(apperr.Invalid, apperr.ValidationFailed,
			apperr.Say("NO_TRACKING_COLUMN", "the file lacks the column trackingNumber (or 운송장번호); nothing was imported"))
	case len(rows) > maxShipments:
		err = apperr.Because(apperr.TooLarge, "FILE_TOO_LARGE",
			apperr.Say("TOO_MANY_SHIPMENTS", "the file has more than %d orders; split it", maxShipments))
	}
	return rows, blank, table, err
}

// ImportShipments ships the orders of a file: all of them, or none. So a seller learns of an order that was cancelled
// meanwhile, whose parcel must be stopped.
func (s *Service) ImportShipments(ctx context.Context, by Actor, file sheet.File,
	options ShipmentOptions) (ShipmentSummary, error) {
	rows, blank, table, err := readShipments(ctx, file, text.Name(options.Carrier))
	if err != nil {
		return ShipmentSummary{}, err
	}
	return db.Returning(ctx, s.db, func(ctx context.Context, tx *db.Tx) (ShipmentSummary, error) {
		summary := ShipmentSummary{Blank: blank, Ignored: table.Ignored, DryRun: options.DryRun}
		shipped, err := shipRows(ctx, tx, by, rows, table, &summary)
		for i := 0; i < len(shipped) && err == nil && !options.DryRun; i++ {
			err = s.saveProgress(ctx, tx, &shipped[i])
		}
		return summary, err
	})
}

// shipRows locks the rows' orders, and returns those that change. It refuses the file if any cannot be shipped.
func shipRows(ctx context.Context, tx *db.Tx, by Actor, rows map[string]shipmentRow, table *sheet.Table,
	summary *ShipmentSummary) (shipped []Order, _ error) {
	locked := map[string]Order{}
	for ids := range slices.Chunk(slices.Sorted(maps.Keys(rows)), 512) {
		some, err := lockOrders(ctx, tx, ids)
		if err != nil {
			return nil, err
		}
		for _, o := range some {
			locked[o.ID] = o
		}
	}
	for _, row := range slices.SortedFunc(maps.Values(rows), func(a, b shipmentRow) int { return a.number - b.number }) {
		o, exists := locked[row.orderID]
		role, err := o.roleOf(by.User, asStore, asAdmin)
		if !exists || err != nil {
			table.Refuse(row.number, "orderId", apperr.Say("NOT_YOUR_ORDER", "is not an order of your stores"))
			continue
		}
		before := o.sale.Parcel
		switch refusal, _ := errors.AsType[*apperr.Error](o.ship(row.parcel, Step{Cause: role, By: by.Name, At: tx.Now()})); {
		case refusal != nil:
			table.Refuse(row.number, "orderId", refusal.Says)
		case before == row.parcel:
			summary.Unchanged++
		case before == Parcel{}:
			summary.Shipped, shipped = summary.Shipped+1, append(shipped, o)
		default:
			summary.Corrected, shipped = summary.Corrected+1, append(shipped, o)
		}
	}
	refusals, err := misdirected(ctx, tx, shipped)
	for _, o := range shipped {
		if refusal := refusals[o.ID]; refusal != nil {
			table.Refuse(rows[o.ID].number, "trackingNumber", refusal.Says)
		}
	}
	return shipped, cmp.Or(err, table.Err())
}
