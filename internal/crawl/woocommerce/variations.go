package woocommerce

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/pabal-dev/pabal/internal/crawl/catalog"
	"github.com/pabal-dev/pabal/internal/crawl/money"
	"github.com/pabal-dev/pabal/internal/crawl/site"
	"github.com/pabal-dev/pabal/internal/crawl/source"
)

// maxVariationPages bounds one task, whatever X-WP-TotalPages says.
const maxVariationPages = 200

// wanted is an option whose variation has not come yet.
type wanted struct {
	option   *catalog.Option
	currency string
}

// addVariations gives the items' options their prices and stock, in at most maxPages requests. One whose variation
// does not come stays unknown. They are picked by id, since a shop may ignore the parent parameter.
func addVariations(ctx context.Context, session *site.Session, base string, items []catalog.Item, maxPages int) error {
	var parents []string
	missing := map[int64]wanted{}
	for _, item := range items {
		if len(item.Options) > 0 {
			parents = append(parents, item.ExternalID)
		}
		for i, option := range item.Options {
			missing[option.OptionNo] = wanted{&item.Options[i], item.Currency}
		}
	}
	for page, pages := 0, 1; page < min(pages, maxPages) && len(missing) > 0; page++ {
		target := listURL(base, source.Request{Page: page}) + "&type=variation&parent=" + strings.Join(parents, ",")
		reply, err := session.Get(ctx, target, source.Validators{})
		if site.IsAbsent(err) && !errors.Is(err, source.ErrBlocked) {
			break
		}
		if err == nil {
			err = fillOptions(reply, missing)
		}
		if err != nil {
			return fmt.Errorf("get the variations: %w", err)
		}
		pages, _ = strconv.Atoi(reply.Header.Get("X-WP-TotalPages"))
	}
	for i := range items {
		takeLowestPrice(&items[i], missing)
	}
	return nil
}

func fillOptions(reply site.Reply, missing map[int64]wanted) error {
	body, err := reply.Text()
	if err != nil {
		return err
	}
	rows, err := site.SplitRows(body)
	for _, row := range rows {
		v, flaw := site.DecodeRow[offer](row)
		want, isWanted := missing[v.ID]
		if flaw != nil || !isWanted {
			continue
		}
		if price, _, flaw := v.prices(); flaw == nil && v.currency() == want.currency {
			want.option.Price, want.option.SoldOut = price, v.soldOut()
			delete(missing, v.ID)
		}
	}
	return err
}

// takeLowestPrice leaves the parent's own price if a variation is missing, since that one may be the cheapest.
func takeLowestPrice(item *catalog.Item, missing map[int64]wanted) {
	var prices []money.Amount
	for _, option := range item.Options {
		if _, isMissing := missing[option.OptionNo]; isMissing {
			return
		}
		if option.Price != nil {
			prices = append(prices, *option.Price)
		}
	}
	if len(prices) > 0 {
		item.Price = new(slices.MinFunc(prices, money.Amount.Compare))
	}
}
