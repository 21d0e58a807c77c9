package money

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAnAmountIsExactHoweverItIsWritten(t *testing.T) {
	for text, want := range map[string]string{
		"1047600": "1047600", "19.990": "19.99", "2879.2": "2879.2", "1.5e3": "1500", "19.989999999999998": "19.99",
		"9000000000000.000001": "9000000000000.000001",
	} {
		var amount Amount
		require.NoError(t, json.Unmarshal([]byte(text), &amount), text)
		encoded, err := json.Marshal(amount)
		require.NoError(t, err)
		assert.Equal(t, want, string(encoded))
	}
	for _, text := range []string{"", "1,000", "NaN", "1e99", "1e999999999", "9300000000000", "0x10"} {
		_, err := Parse(text)
		assert.ErrorIs(t, err, ErrNotAnAmount, text)
	}
}

func TestAnAmountIsWrittenForPeople(t *testing.T) {
	amount, err := Parse("1234.5")
	require.NoError(t, err)
	assert.Equal(t, "USD 1,234.50", amount.In(new("USD")))
	assert.Equal(t, "-₩1,047,600", Whole(-1047600).In(new("KRW")))
	assert.Equal(t, "999", Whole(999).In(nil))
}
