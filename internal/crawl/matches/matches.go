// Package matches puts a watch's changes into the words of its messages.
package matches

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/pabal-dev/pabal/internal/backbone/watch"
	"github.com/pabal-dev/pabal/internal/crawl/catalog"
	"github.com/pabal-dev/pabal/internal/platform/lang"
	"github.com/pabal-dev/pabal/internal/platform/text"
)

// Of returns the matches that some changes of one run make, in a language. The variants of a product whose prices
// moved the same way are one match, which shows the largest move.
func Of(changes []catalog.Change, language lang.Code) []watch.Match {
	var (
		keys   []string
		groups = map[string][]catalog.Change{}
	)
	for _, c := range changes {
		key := keyOf(c)
		if groups[key] == nil {
			keys = append(keys, key)
		}
		groups[key] = append(groups[key], c)
	}
	found := make([]watch.Match, len(keys))
	for i, key := range keys {
		c := slices.MaxFunc(groups[key], func(a, b catalog.Change) int { return cmp.Compare(rank(a), rank(b)) })
		data, _ := json.Marshal(c) // it is plain data
		found[i] = watch.Match{
			Key: key, Rank: rank(c), Title: title(c), Detail: wordsIn(language).detail(c, len(groups[key])-1),
			URL: *cmp.Or(c.URL, new("")), Data: data,
		}
	}
	return found
}

func keyOf(c catalog.Change) string {
	what := string(c.Type) + " " + c.Field
	if was, is := c.Prices(); c.Type == catalog.PriceChange {
		if what = "offered"; was != nil && is != nil {
			what = fmt.Sprint("moved ", is.Compare(*was))
		}
	}
	return fmt.Sprint(c.RunID, " ", c.ItemNo, " ", what)
}

// rank puts the largest drop first, then the rises, then what came back, and then the rest.
func rank(c catalog.Change) int64 {
	const whole = 1_000_000
	was, is := c.Prices()
	switch {
	case was != nil && is != nil && is.Compare(*was) < 0:
		return 2*whole + catalog.DropPPM(*was, *is)
	case was != nil && is != nil:
		return whole + min(-catalog.DropPPM(*was, *is), whole)
	case c.Type == catalog.Restocked:
		return 1
	}
	return 0
}

func title(c catalog.Change) string {
	if c.BrandName == nil || strings.Contains(text.Fold(c.ProductName), text.Fold(*c.BrandName)) {
		return c.ProductName
	}
	return *c.BrandName + " " + c.ProductName
}

type words struct {
	types                            map[catalog.ChangeType]string
	stock, offered, changed, andMore string
}

func wordsIn(language lang.Code) words {
	if language == lang.Korean {
		return words{
			stock: "재고 %s → %s", offered: "새 옵션 %s", changed: "%s 변경", andMore: "외 옵션 %d개",
			types: map[catalog.ChangeType]string{
				catalog.SoldOut: "품절", catalog.Restocked: "재입고", catalog.NewItem: "신상품",
				catalog.DelistedItem: "목록에서 빠짐", catalog.RelistedItem: "재등록",
			},
		}
	}
	return words{
		stock: "stock %s → %s", offered: "new option at %s", changed: "%s changed", andMore: "and %d more of its options",
		types: map[catalog.ChangeType]string{
			catalog.SoldOut: "sold out", catalog.Restocked: "back in stock", catalog.NewItem: "new",
			catalog.DelistedItem: "no longer listed", catalog.RelistedItem: "listed again",
		},
	}
}

// detail says what happened, to which option, and where. others is how many more options it stands for.
func (w words) detail(c catalog.Change, others int) string {
	what := w.types[c.Type]
	switch was, is := c.Prices(); {
	case was != nil && is != nil:
		what = fmt.Sprintf("%s → %s (%+.1f%%)", was.In(c.Currency), is.In(c.Currency), catalog.Percent(*was, *is))
	case is != nil:
		what = fmt.Sprintf(w.offered, is.In(c.Currency))
	case c.Type == catalog.StockChange:
		what = fmt.Sprintf(w.stock, shown(c.Old), shown(c.New))
	case c.Field == "description" || c.Field == "images" || c.Field == "shipping":
		what = fmt.Sprintf(w.changed, c.Field)
	case what == "":
		what = fmt.Sprintf("%s → %s", shown(c.Old), shown(c.New))
	}
	if others > 0 {
		what += " " + fmt.Sprintf(w.andMore, others)
	}
	if c.Option != "" {
		what = c.Option + ": " + what
	}
	return what + " · " + c.SellerName
}

func shown(value json.RawMessage) string {
	words := "-" // null leaves it
	if json.Unmarshal(value, &words) != nil {
		words = string(value)
	}
	return text.Excerpt(words, 200)
}
