package product

import (
	"cmp"
	"context"
	"strings"

	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/sheet"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

func importColumns() []sheet.Column {
	return []sheet.Column{
		{Name: "sku", Aliases: []string{
			"상품코드", "품번", "품목코드", "제품코드", "관리코드", "판매자상품코드", "자체상품코드", "sku 코드", "product code",
		}},
		{Name: "name", Aliases: []string{"상품명", "품명", "품목명", "제품명", "상품이름", "이름", "product name"}},
		{Name: "price", Aliases: []string{"가격", "판매가", "판매가격", "상품가격", "단가", "unit price"}, Unit: sheet.Won},
		{Name: "stock", Aliases: []string{"재고", "재고수량", "재고량", "수량", "quantity", "qty"}, Unit: sheet.Pieces, Optional: true},
		{Name: "status", Optional: true},
		{Name: "exportRef", Optional: true},
	}
}

// importRow is a row that has passed the API's checks.
type importRow struct {
	number int
	// sku is empty only in the exported row of a product that has none.
	sku, name    string
	price, stock int64
	hasStock     bool
	// skuSpoilt means that Excel has rewritten the sku of an exported row. ref still identifies the product.
	skuSpoilt bool
	// status is read only in an exported row. In another file, that column may mean anything.
	status event.ProductStatus
	// ref is nil unless the row comes from an export. match drops a ref to another store's product.
	ref *exportRef
	// productID is that of the product which the row stands for, if there is one.
	productID string
}

func readImportRow(r *sheet.Row) *importRow {
	row := &importRow{number: r.Number}
	if text := r.Text("exportRef"); text != "" {
		if ref, ok := parseExportRef(text); ok {
			row.ref = &ref
		} else {
			r.Refuse("exportRef", apperr.Say("EXPORT_REF_CHANGED",
				"is not as the export wrote it; put it back, or empty the cell"))
		}
	}
	var err error
	row.skuSpoilt = row.ref != nil && r.IsMangled("sku")
	if row.ref == nil || (!r.IsBlank("sku") && !row.skuSpoilt) {
		row.sku, err = web.NameField("sku", r.Text("sku"), maxSKULength)
		r.Check("sku", err)
	}
	row.name, err = web.NameField("name", r.Line("name"), maxNameLength)
	r.Check("name", err)
	if row.price, _ = r.Whole("price"); row.price < event.MinPrice || row.price > event.MaxPrice {
		r.Refuse("price", apperr.Say("IMPORTED_PRICE_OUT_OF_RANGE", "must be 100 to 10,000,000,000 won"))
	}
	if row.stock, row.hasStock = r.Whole("stock"); row.stock < 0 || row.stock > maxStock {
		r.Refuse("stock", apperr.Say("IMPORTED_STOCK_OUT_OF_RANGE", "must be 0 to 1,000,000,000"))
	}
	if row.ref != nil {
		row.status = cmp.Or(event.ProductStatus(strings.ToUpper(r.Text("status"))), row.ref.status)
		if row.status != event.Selling && row.status != event.Discontinued {
			r.Refuse("status", apperr.Say("UNKNOWN_PRODUCT_STATUS", "must be SELLING or DISCONTINUED"))
		}
	}
	return row
}

func readImport(ctx context.Context, file sheet.File) (rows []*importRow, table *sheet.Table, err error) {
	rowOfSKU, rowOfProduct := map[string]int{}, map[string]int{}
	statusUnread := false
	table, err = sheet.Read(ctx, file, importColumns(), func(r *sheet.Row) {
		row := readImportRow(r)
		statusUnread = statusUnread || (row.ref == nil && !r.IsBlank("status"))
		if first, repeated := rowOfSKU[row.sku]; repeated && row.sku != "" {
			r.Refuse("sku", sheet.Repeated(row.sku, first))
			return
		}
		if row.ref != nil {
			if first, repeated := rowOfProduct[row.ref.productID]; repeated {
				r.Refuse("exportRef", apperr.Say("EXPORT_REF_REPEATED",
					"stands for the same product as row %d; in a row that was copied to add a product, empty this cell",
					first))
				return
			}
			rowOfProduct[row.ref.productID] = row.number
		}
		rowOfSKU[row.sku], rows = row.number, append(rows, row)
	})
	if err == nil && statusUnread {
		table.IgnoredColumns = append(table.IgnoredColumns, "status")
	}
	return rows, table, err
}
