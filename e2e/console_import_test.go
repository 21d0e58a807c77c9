package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/korean"
)

func TestImportingProductsInABrowser(t *testing.T) {
	w := onSQLite(t)
	b := openBrowser(t)
	s := w.serve()
	store := s.openStall(0).id
	products := s.url + "/console/shop/products?store=" + store
	b.signIn(s.url + "/console/")
	w.run("shop", "products", "import", w.saveFile("first.csv", "sku,name,price,stock\nA-1,bag,1000,5"), "--store", store)

	openForm := func(b browser, name, content string) {
		b.open(products)
		b.click("summary", "파일에서")
		b.do(chromedp.SetUploadFiles(chromedp.CSS("[type=file]"), []string{w.saveFile(name, content)}))
	}
	sendWith := func(b browser, name, value string) {
		evaluate[string](b, fmt.Sprintf(`document.querySelector("#import [name=%s]").value = %q`, name, value))
		b.click("#import button", "가져오기")
	}

	b.alone("an edited export changes the stock", func(t *testing.T, b browser) {
		b.speakKorean()
		b.open(products)
		file := b.download(func() { b.click(".exports > *", "CSV") })
		openForm(b, "edited.csv", strings.Replace(file, ",1000,5,", ",1000,0,", 1)+"※ 품절 처리\r\n")
		b.click("#import button", "가져오기")
		b.sees("[role=status]", "재고가 바뀌는 상품: 1건.")
		b.sees("[role=status]", "건너뛴 합계와 메모: 3행 ※ 품절 처리")
		assert.Equal(t, 1, w.count("products WHERE stock = 0"))
	})

	b.alone("another file needs its encoding and a choice of stock", func(t *testing.T, b browser) {
		file, err := korean.EUCKR.NewEncoder().String("sku,name,price,stock\nA-1,셔츠,1000,9")
		require.NoError(t, err)
		b.speakKorean()
		openForm(b, "short.csv", file)
		b.click("#import button", "가져오기")
		b.sees("#import [role=alert]", "2번째 줄의 글자를 읽을 수 없습니다")
		sendWith(b, "encoding", "cp949")
		b.sees("#import [role=alert]", "2행 D열(stock): 파일에는 9개이지만")
		b.picture("import-stock")
		sendWith(b, "stock", "set")
		b.sees("[role=status]", "재고가 바뀌는 상품: 1건.")
		assert.Equal(t, 1, w.count("products WHERE stock = 9 AND name = '셔츠'"))
	})
}
