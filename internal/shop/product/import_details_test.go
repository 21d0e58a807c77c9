package product_test

import (
	"encoding/csv"
	"fmt"
	"hash/crc32"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
	"github.com/pabal-dev/pabal/internal/platform/sheet"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/product"
	"github.com/pabal-dev/pabal/internal/shop/shoptest"
)

const (
	optionsHeader = "sku,name,price,stock,group,options\n"
	describedKnit = "상품코드,상품명,판매가,재고,상품설명,카테고리,그룹,옵션,1인당 최대 구매 수량,판매상태\n" +
		"a,니트,1000,5,\"- 울 100%\r\n- 손세탁\",상의,니트,사이즈=M / 색상=남색,2개,임시저장\n"
)

func TestImportOfDetails(t *testing.T) {
	shoptest.Databases.Each(t, func(t *testing.T, url string) {
		s := newShelf(t, url)
		s.run(t, "an export undoes no later change", anExportUndoesNoLaterDetail)
		s.run(t, "options can be swapped, but not repeated", optionsCanBeSwapped)
		assert.Empty(t, s.Audit())
	})
	s := newShelf(t, shoptest.Databases.NewURL(t, db.SQLite))
	s.run(t, "what a file leaves out stays", whatAFileLeavesOutStays)
	s.run(t, "options as people type them", optionsAsPeopleTypeThem)
	s.run(t, "pictures are listed, not fetched", picturesAreNotFetched)
	s.run(t, "a seller's routes", aSellerImportsAndExports)
}

func anExportUndoesNoLaterDetail(t *testing.T, s shelf) {
	s.imports(describedKnit, false)
	p := s.stored("")[0]
	assert.Equal(t, []any{"- 울 100%\n- 손세탁", "상의", "니트", "사이즈: M, 색상: 남색", int64(2), event.Drafted},
		[]any{p.Description, *p.Category, *p.Group, p.Options.String(), *p.MaxPerCustomer, p.Status})
	file, workbook := s.exported(sheet.CSV), s.exported(sheet.XLSX)
	assert.Equal(t, product.ImportCounts{Unchanged: 1}, s.imports(workbook, false))

	s.Admin.Do("PATCH /api/v1/products/"+p.ID, `{"description": "새 설명", "category": null, "group": "스웨터",
		"options": {"사이즈": "L"}, "maxPerCustomer": 9, "status": "SELLING", "suspended": true}`)
	later := s.Product(p.ID)
	for _, unedited := range []string{file, workbook} {
		assert.Equal(t, product.ImportCounts{Unchanged: 1, NewerKept: 1}, s.imports(unedited, false))
	}
	edited := strings.NewReplacer("상의", "아우터", "손세탁", "드라이", `남색",2,`, `남색",,`).Replace(file)
	assert.Equal(t, product.ImportCounts{Updated: 1, NewerKept: 1}, s.imports(edited, false))
	later.Description, later.Category, later.MaxPerCustomer, later.Version = "- 울 100%\n- 드라이", new("아우터"), nil, 3
	assert.Equal(t, later, s.Product(p.ID))
	assert.Len(t, s.stored("아우터"), 1)
	assert.Contains(t, s.firstFault(strings.Replace(s.exported(sheet.CSV), "드라이", "???", 1)), "(description): has ?")
}

func optionsCanBeSwapped(t *testing.T, s shelf) {
	s.imports(optionsHeader+"a,니트,1000,5,G,사이즈: M\nb,니트,1000,5,G,사이즈: L", false)
	assert.Contains(t, s.firstFault(optionsHeader+"c,니트,1000,5,G,사이즈: m"), `row 2, column F (options): the product "a" has`)
	assert.Contains(t, s.firstFault(optionsHeader+"c,니트,1000,5,H,\nd,니트,1000,5,H,"), "row 3, column F (options): row 2 has")
	assert.Equal(t, product.ImportCounts{Updated: 2}, s.imports(optionsHeader+"a,니트,1000,5,G,사이즈: L\nb,니트,1000,5,G,사이즈: M", false))
	assert.Equal(t, product.ImportCounts{Added: 1, Updated: 1},
		s.imports(optionsHeader+"c,니트,1000,5,G,사이즈: L\na,니트,1000,5,G,사이즈: S", false))
	const knit = `"name": "니트", "price": 1000, "stock": 1, "group": "G", "options": {"사이즈": %q}`
	for _, size := range []string{"S", "M", "L"} {
		s.create(fmt.Sprintf(knit, size)).Refused(http.StatusConflict, "OPTIONS_TAKEN")
	}

	file := fileOf(optionsHeader + "d,니트,1000,5,G,사이즈: XL")
	file.OnProgress = func(p sheet.Progress) {
		if p.Stage == "comparing" {
			s.add(fmt.Sprintf(knit, "XL"))
		}
	}
	assert.Contains(t, faultsOf(s.refusesImport(file))[0], "has the same group and options")
}

func whatAFileLeavesOutStays(t *testing.T, s shelf) {
	s.imports(describedKnit, false)
	want := s.stored("")[0]
	earlierRelease := fmt.Sprintf("sku,name,price,stock,status,exportRef,category\na,니트,2000,5,SELLING,5/1000/%08xS/ABCDEFGHIJKL/%s,",
		crc32.ChecksumIEEE([]byte("니트")), want.ID)
	for _, file := range []string{earlierRelease, importHeader + "a,니트,3000,5", optionsHeader + "a,니트,4000,5,-,"} {
		assert.Equal(t, 1, s.imports(file, false).Updated)
	}
	want.Price, want.Version = 4000, 4
	assert.Equal(t, want, s.stored("")[0])

	assert.Equal(t, 1, s.imports("sku,name,price,상태\na,니트,4000,판매중", false).Updated, "a draft is published")
	assert.Equal(t, 1, s.imports(describedKnit, false).Updated)
	assert.Equal(t, event.Selling, s.stored("")[0].Status, "but the first file does not withdraw it")
}

func optionsAsPeopleTypeThem(t *testing.T, s shelf) {
	row := func(sku, options string) string {
		var file strings.Builder
		require.NoError(t, csv.NewWriter(&file).WriteAll([][]string{{sku, "니트", "1000", "5", "", options}}))
		return optionsHeader + file.String()
	}
	const both = `{"사이즈":"M","색상":"남색"}`
	for typed, want := range map[string]string{
		"사이즈: M, 색상: 남색": both, "사이즈=M / 색상=남색": both, "사이즈:M;색상:남색;": both, "사이즈：M\r\n색상 ： 남색": both, both: both,
		"색상: 블랙/화이트, 용량: 1,000ml": `{"색상":"블랙/화이트","용량":"1,000ml"}`, "비율: 4:3, 16:9": `{"비율":"4:3, 16:9"}`,
		"옵션1: M | 옵션2: 남색": `{"옵션1":"M","옵션2":"남색"}`, "남색 / M": `{"옵션":"남색 / M"}`,
		`{"문구": "a, b: c"}`: `{"문구":"a, b: c"}`, `{"a": "1", "12": "2"}`: `{"a":"1","12":"2"}`,
	} {
		sku := event.NewID()
		s.imports(row(sku, typed), false)
		assert.Equal(t, want, shoptest.JSON(s.World, s.stored(sku)[0].Options), typed)
	}
	counts := s.imports(s.exported(sheet.CSV), false)
	assert.Equal(t, product.ImportCounts{Unchanged: len(s.stored(""))}, counts)
	for _, typed := range []string{"사이즈: M 색상: 남색", "사이즈:", "M, 색상: 남색", "사이즈: M, 사이즈: L", `{"a": 1}`} {
		assert.Contains(t, s.firstFault(row("bad", typed)), "(options)", typed)
	}
}

func picturesAreNotFetched(t *testing.T, s shelf) {
	s.imports(describedKnit, false)
	added := s.addPicture(s.stored("")[0].ID)
	file := s.exported(sheet.CSV)
	require.Contains(t, file, added.Large.URL)
	assert.Contains(t, s.exported(sheet.JSONL), `"options":{"사이즈":"M","색상":"남색"},"maxPerCustomer":2,"pictures":[{"pictureId":"`+added.ID)
	assert.Equal(t, product.ImportCounts{Unchanged: 1}, s.imports(file, false))
	assert.Equal(t, product.ImportCounts{Unchanged: 1, PicturesIgnored: 1},
		s.imports(strings.Replace(file, added.Large.URL, "https://pictures.invalid/a.jpg", 1), false))
}

func aSellerImportsAndExports(t *testing.T, s shelf) {
	importing, exporting := "/products/import?storeId="+s.storeID, "/products/export?format=csv&storeId="+s.storeID
	_, rival := s.AnnounceStore()
	s.Call(rival, "POST", importing, describedKnit).Refused(http.StatusForbidden, "FORBIDDEN")
	s.Call(rival, "GET", exporting, "").Refused(http.StatusForbidden, "FORBIDDEN")
	send := func(query, file string) product.ImportCounts {
		return webtest.Decode[product.ImportSummary](s.Call(s.owner, "POST", importing+query, file), http.StatusOK).ImportCounts
	}
	assert.Equal(t, 1, send("&dryRun=true", describedKnit).Added)
	assert.Equal(t, 1, send("", describedKnit).Added)
	file := s.Call(s.owner, "GET", exporting, "").Body.String()
	assert.Equal(t, 1, send("", strings.Replace(file, ",1000,5,", ",1000,7,", 1)).StockChanged)
	s.Call(s.owner, "POST", importing, describedKnit).Refused(http.StatusBadRequest, "VALIDATION_FAILED")
	assert.Equal(t, 1, send("&stock=set", describedKnit).StockChanged)
	movements := s.ledger(s.stored("")[0].ID)
	require.Len(t, movements, 3)
	for _, m := range movements {
		assert.Equal(t, &s.owner.ID, m.UserID)
	}

	_, err := s.Shop.Product.Import(t.Context(), s.storeID, fileOf(wardrobe), product.ImportOptions{MaxChanges: 5})
	assert.ErrorContains(t, err, "changes 6 products, and the limit is 5")
}
