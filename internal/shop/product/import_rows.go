package product

import (
	"context"
	"strconv"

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
		{Name: "status", Aliases: []string{"판매상태", "상태"}, Optional: true},
		{Name: "description", Aliases: []string{"상품설명", "설명", "상세설명", "제품설명"}, Optional: true},
		{Name: "category", Aliases: []string{"카테고리", "분류", "상품분류", "카테고리명"}, Optional: true},
		{Name: "group", Aliases: []string{"그룹", "상품그룹", "그룹명", "그룹코드"}, Optional: true},
		{Name: "options", Aliases: []string{"옵션", "상품옵션", "option"}, Optional: true},
		{Name: "maxPerCustomer", Aliases: []string{
			"최대구매수량", "1인당 최대구매수량", "1인 최대구매수량", "1인당 구매수량", "구매제한", "구매제한수량",
		}, Unit: sheet.Pieces, Optional: true},
		{Name: "pictures", Optional: true},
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
	hasStatus bool
	// awaitsVariant means that its group and options are still those of another product, which the file changes too.
	awaitsVariant bool
	// status is "" if the cell names none.
	status event.ProductStatus
	// details is nil if the file has none of those columns.
	details *detailCells
	// ref is nil unless the row comes from an export. match drops a ref to another store's product.
	ref *exportRef
	// productID is that of the product which the row stands for, if there is one.
	productID string
}

// detailCells are a row's optional cells.
type detailCells struct {
	cells details
	// present says which of the columns the file has, and filled in which of them the row says something.
	present, filled [detailCount]bool
	namesPictures   bool
	// pictures is the digest of that cell.
	pictures uint32
}

func readDetails(r *sheet.Row, exported bool) *detailCells {
	var read detailCells
	for i, column := range detailColumns {
		if read.present[i] = r.Has(column); r.IsBlank(column) {
			continue
		}
		cell, err := readDetail(r, i)
		r.Check(column, err)
		// People mark an unused cell with a dash, which must not become one group of them all.
		if exported || i == limitCell || r.Text(column) != "-" {
			read.cells[i], read.filled[i] = cell, true
		}
	}
	if read.namesPictures = !r.IsBlank("pictures"); read.namesPictures {
		read.pictures = digest(r.Line("pictures"))
	}
	if read == (detailCells{}) {
		return nil
	}
	return new(read)
}

func readDetail(r *sheet.Row, cell int) (string, error) {
	switch column := detailColumns[cell]; cell {
	case descriptionCell:
		return checkedDescription(r.Text(column))
	case categoryCell:
		return web.OptionalNameField(column, r.Line(column), maxCategoryLength)
	case groupCell:
		return web.OptionalNameField(column, r.Line(column), maxNameLength)
	case optionsCell:
		options, err := parseVariant(r.Text(column))
		return options.cell(), err
	default:
		limit, _ := r.Whole(column)
		if limit < 0 || limit > maxPurchaseLimit {
			return "", apperr.Say("IMPORTED_LIMIT_OUT_OF_RANGE", "must be 1 to 1,000,000, or 0 for no limit")
		}
		if limit == 0 {
			return "", nil
		}
		return strconv.FormatInt(limit, 10), nil
	}
}

// statusNamed returns "" for a word that it does not know.
func statusNamed(word string) event.ProductStatus {
	switch squeeze(sheet.Plain(word)) {
	case "selling", "판매중", "판매":
		return event.Selling
	case "discontinued", "판매중지", "판매중단", "판매종료", "단종":
		return event.Discontinued
	case "draft", "임시저장", "초안", "판매대기", "작성중":
		return event.Drafted
	}
	return ""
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
	if row.hasStatus = !r.IsBlank("status"); row.hasStatus {
		row.status = statusNamed(r.Text("status"))
	} else if row.ref != nil {
		row.status = row.ref.status
	}
	if row.ref != nil && row.status == "" {
		r.Refuse("status", apperr.Say("UNKNOWN_PRODUCT_STATUS", "must be SELLING, DISCONTINUED or DRAFT"))
	}
	row.details = readDetails(r, row.ref != nil)
	return row
}

func readImport(ctx context.Context, file sheet.File) (rows []*importRow, table *sheet.Table, err error) {
	rowOfSKU, rowOfProduct := map[string]int{}, map[string]int{}
	table, err = sheet.Read(ctx, file, importColumns(), func(r *sheet.Row) {
		row := readImportRow(r)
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
	return rows, table, err
}
