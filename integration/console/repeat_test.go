package console_test

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAStockFormThatIsSentTwiceAdjustsOnce(t *testing.T) {
	w := onSQLite(t)
	storeID := w.OpenStore(w.Owner())
	w.Settle()
	coat := w.AddProduct(storeID, 50_000, 9)
	ledger := "shop/products/" + coat
	admin := w.admin().with("Referer", "/console/"+ledger)
	openForm := func() (send func(delta string) page) {
		fields := []string{"reason", "counted"}
		for _, key := range admin.see(ledger).all("input", "name", "key") {
			fields = append(fields, "key", attribute(key, "value"))
		}
		return func(delta string) page {
			return admin.post(ledger+"/stock", append([]string{"delta", delta}, fields...)...)
		}
	}

	first := openForm()
	assert.Contains(t, admin.follow(first("5")).text(), "The stock is now 14.")
	assert.Contains(t, admin.follow(first("5")).text(), "sent before")
	require.EqualValues(t, 14, w.Product(coat).Stock)

	admin.follow(openForm()("5"))
	require.EqualValues(t, 19, w.Product(coat).Stock, "the same words in a new form are a new adjustment")

	refused := openForm()
	assert.Equal(t, http.StatusConflict, refused("-20").status)
	admin.follow(first("1"))
	assert.EqualValues(t, 20, w.Product(coat).Stock, "other words in a used form are a new adjustment")
	admin.follow(refused("-20"))
	assert.Zero(t, w.Product(coat).Stock, "a refusal is not remembered")
}
