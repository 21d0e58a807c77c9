package catalog

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/pabal-dev/pabal/internal/crawl/money"
)

func TestOnlyACodeThatIdentifiesAnItemIsAMatchKey(t *testing.T) {
	for name, want := range map[string]string{
		"패딩 자켓(네이비) 1A00134 597X2 779":        "model:1A00134597X2779",
		"Maya jacket 1A00134-597X2-779":       "model:1A00134597X2779",
		"롱 코트(뉴트럴) 2525016102600 002":         "model:2525016102600002",
		"Air sneaker (DD1391-100)":            "model:DD1391100",
		"Wool coat":                           "",
		"Phone 15 128GB":                      "",
		"Perfume 100ML 2024":                  "",
		"Down jacket 2025FW":                  "",
		"Boots 2025-26FW":                     "",
		"Headphones (Refurbished) WH-1000XM5": "model:WH1000XM5 used",
		"Jeans 501":                           "",
		"Season 2024-2025":                    "",
	} {
		p := ProductOf(Item{Name: name, BrandName: "Any"})
		assert.Equal(t, want, strings.Join(p.findMatchKeys(), " "), name)
	}
	for sku, want := range map[string]string{"1a00134/597x2": "model:1A00134597X2", "100001": "", "P0000BX12": "", "SKU-00123": ""} {
		p := ProductOf(Item{Name: "Coat", BrandName: "Any", SKU: sku})
		assert.Equal(t, want, strings.Join(p.findMatchKeys(), " "), sku)
	}
	unbranded := ProductOf(Item{Name: "Coat 1A00134", GTIN: "0012345678905"})
	assert.Equal(t, []string{"gtin:12345678905"}, unbranded.findMatchKeys())
}

func TestARateExplainsOnlyItsOwnMove(t *testing.T) {
	for _, c := range []struct {
		was, is, oldRate, newRate string
		explained                 bool
	}{
		{"100.00", "98.00", "1.00", "0.98", true},
		{"19.95", "20.95", "0.90", "0.91", true},
		{"139200", "125100", "1391.42", "1250.3", true},
		{"100", "90", "1.00", "0.999", false},
		{"20", "19", "1.00", "1.001", false},
		{"100", "90", "1.0", "1", false},
		{"100", "90", "1.0", "", false},
	} {
		was, _ := money.Parse(c.was)
		is, _ := money.Parse(c.is)
		assert.Equal(t, c.explained, rateExplains(was, is, c.oldRate, c.newRate), c)
	}
}
