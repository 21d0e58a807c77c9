package catalog

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
)

func TestShippingIsKnownPartByPart(t *testing.T) {
	feeless := &Shipping{Type: "DOMESTIC", FeeType: "PREPAID"}
	whole := &Shipping{Type: "DOMESTIC", Fee: new(int64(3000)), FeeType: "PREPAID"}
	var p Product
	for _, told := range []*Shipping{feeless, whole, feeless, nil, {Fee: whole.Fee}} {
		assert.Empty(t, p.applyDetail(Detail{Shipping: told}))
	}
	assert.Equal(t, whole, p.Shipping)
	assert.Len(t, p.applyDetail(Detail{Shipping: &Shipping{Fee: new(int64(0))}}), 1)
}

func TestTheFirstStockOfAKnownOptionIsNoChange(t *testing.T) {
	var p Product
	for _, stock := range []*int64{nil, new(int64(2)), nil} {
		assert.Empty(t, p.applyOptions([]Option{{OptionNo: 1, Stock: stock}}, false, time.Time{}))
	}
	assert.Equal(t, new(int64(2)), p.Options[0].Stock)
}
