package main

import (
	"cmp"
	"context"
	"database/sql"
	"encoding/json"
	"fmt"
	"os/exec"
	"slices"
	"strconv"

	"github.com/pabal-dev/pabal/internal/crawl/sandbox/mustitbox"
)

const (
	shopLogin        = "hanul"
	crawlConcurrency = 32
	listPageSize     = 500
	// millionths is how both contenders store a price of one won.
	millionths = 1_000_000
)

// crawler returns a program that stores the shop in table crawl_products.
type crawler func(ctx context.Context, t *trial, d database, siteURL string) *exec.Cmd

func crawlWithPabal(ctx context.Context, t *trial, d database, siteURL string) *exec.Cmd {
	return t.pabal(ctx, d, unpacedCrawl(siteURL), "crawl", "run", shopLogin)
}

func unpacedCrawl(siteURL string) []string {
	return []string{
		"PABAL_CRAWL_BASE_URL=" + siteURL, "PABAL_CRAWL_RATE=0", fmt.Sprint("PABAL_CRAWL_CONCURRENCY=", crawlConcurrency),
	}
}

func crawlWithScrapy(ctx context.Context, t *trial, d database, siteURL string) *exec.Cmd {
	return t.python(ctx, "crawl_scrapy.py", siteURL, shopLogin, d.address, strconv.Itoa(crawlConcurrency))
}

// crawlRate counts the requests that the shop needs, so that a contender gains nothing by making more.
func crawlRate(crawl crawler, on engine, items int) measurement {
	return func(ctx context.Context, t *trial) (float64, error) {
		site := mustitbox.New()
		site.AddShop(shopLogin, items)
		d, err := t.newDatabase(ctx, on)
		if err != nil {
			return 0, err
		}
		elapsed, err := t.timeClient(site, func(siteURL string) *exec.Cmd { return crawl(ctx, t, d, siteURL) })
		if err != nil {
			return 0, err
		}
		pages := (items + listPageSize - 1) / listPageSize
		return perSecond(pages+2*items, elapsed), checkProducts(ctx, d, site.Items(shopLogin))
	}
}

// product has fields from each of an item's three sources.
type product struct {
	name, brand, images, description, options string
	price, normalPrice, sellingPrice, stock   int64
	soldOut                                   bool
}

func checkProducts(ctx context.Context, d database, items []mustitbox.Item) error {
	want := map[int64]product{}
	for _, i := range items {
		want[i.ItemNo] = product{
			i.Name, i.Brand, fmt.Sprint(i.Images), i.Description, describeOptions(i.Options),
			i.Price * millionths, i.NormalPrice * millionths, i.SellingPrice * millionths, i.Stock, i.SoldOut,
		}
	}
	return expectRows(ctx, d, `SELECT item_no, name, brand_name, images, description, options,
		price, normal_price, selling_price, stock, sold_out FROM crawl_products`, len(items), scanProduct,
		func(itemNo int64) (product, bool) {
			p, known := want[itemNo]
			return p, known
		})
}

func scanProduct(rows *sql.Rows) (itemNo int64, p product, err error) {
	err = rows.Scan(&itemNo, &p.name, &p.brand, &p.images, &p.description, &p.options,
		&p.price, &p.normalPrice, &p.sellingPrice, &p.stock, &p.soldOut)
	if err != nil {
		return 0, p, err
	}
	var images []string
	var options []mustitbox.Option
	err = cmp.Or(json.Unmarshal([]byte(p.images), &images), json.Unmarshal([]byte(p.options), &options))
	p.images, p.options = fmt.Sprint(images), describeOptions(options)
	return itemNo, p, err
}

func describeOptions(options []mustitbox.Option) string {
	return fmt.Sprint(slices.SortedFunc(slices.Values(options), func(a, b mustitbox.Option) int { return cmp.Compare(a.OptionNo, b.OptionNo) }))
}
