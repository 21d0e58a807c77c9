package shopify

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"regexp"

	"github.com/shopspring/decimal"

	"github.com/pabal-dev/pabal/internal/crawl/site"
	"github.com/pabal-dev/pabal/internal/crawl/source"
)

var (
	currencyScript = regexp.MustCompile(`Shopify\.currency\s*=\s*(\{[^{}]{1,300}\})`)
	activeField    = regexp.MustCompile(`\bactive["']?\s*:\s*["']([A-Z]{3})["']`)
	rateField      = regexp.MustCompile(`\brate["']?\s*:\s*["']?(\d{1,12}(?:\.\d{1,18})?)["'\s,}]`)
	currencyCode   = regexp.MustCompile(`^[A-Z]{3}$`)
)

// readPricing learns the currency of the list, which names none. Only a page knows if the prices are converted for
// this caller; /meta.json has the shop's own currency. If neither says, the currency is unknown.
func readPricing(ctx context.Context, session *site.Session, base string, last source.Pricing) (source.Pricing, error) {
	home, err := session.Get(ctx, base+"/", source.Validators{})
	if err != nil && !site.IsAbsent(err) {
		return source.Pricing{}, fmt.Errorf("get the home page: %w", err)
	}
	pricing := pricingIn(home.Body)
	if pricing.Rate == "" && last.Rate != "" && !isOne(last.Rate) {
		if site.StatusOf(err) == http.StatusForbidden {
			return source.Pricing{}, fmt.Errorf("get the home page: %w", err)
		}
		return source.Pricing{}, fmt.Errorf("the shop converted its prices to %s, and its home page no longer gives "+
			"the rate, so their currency is unknown", last.Currency)
	}
	if pricing.Currency != "" {
		return pricing, nil
	}

	reply, err := session.Get(ctx, "/meta.json", source.Validators{})
	if err != nil && !site.IsAbsent(err) {
		return source.Pricing{}, fmt.Errorf("get /meta.json: %w", err)
	}
	var meta struct{ Currency string }
	if json.Unmarshal(reply.Body, &meta) == nil && currencyCode.MatchString(meta.Currency) {
		pricing.Currency = meta.Currency
	}
	return pricing, nil
}

// pricingIn reads a page's Shopify.currency. Equal rates get equal text.
func pricingIn(page []byte) source.Pricing {
	for _, script := range currencyScript.FindAllSubmatch(page, 10) {
		active := activeField.FindSubmatch(script[1])
		if active == nil {
			continue
		}
		pricing := source.Pricing{Currency: string(active[1])}
		if match := rateField.FindSubmatch(script[1]); match != nil {
			if rate := decimal.RequireFromString(string(match[1])); rate.IsPositive() {
				pricing.Rate = rate.String()
			}
		}
		return pricing
	}
	return source.Pricing{}
}

func isOne(rate string) bool {
	number, err := decimal.NewFromString(rate)
	return err == nil && number.Equal(decimal.NewFromInt(1))
}
