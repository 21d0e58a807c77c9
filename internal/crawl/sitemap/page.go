package sitemap

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"mime"
	"net/http"
	"slices"

	"github.com/pabal-dev/pabal/internal/crawl/catalog"
	"github.com/pabal-dev/pabal/internal/crawl/markup"
	"github.com/pabal-dev/pabal/internal/crawl/site"
	"github.com/pabal-dev/pabal/internal/crawl/source"
)

const (
	maxTwins          = 200
	maxValidatorBytes = 255
)

// Page is a page as the crawler takes it, with the products that it only mentions.
type Page struct {
	source.ProductPage
	Others []catalog.Item
	// From names the markup that gave the price, or is "".
	From string
}

// ReadPage fetches one page of a shop, unless it is as known.
func ReadPage(
	ctx context.Context, session *site.Session, shop source.Shop, target string, known source.Validators,
) (Page, error) {
	reply, err := session.Get(ctx, target, known)
	switch {
	case errors.Is(err, site.ErrTooLarge):
		return pageWithout("The page is too large to read."), nil
	case err != nil:
		return Page{}, err
	case reply.Status == http.StatusNotModified:
		return Page{ProductPage: source.ProductPage{Unchanged: true}}, nil
	}
	page := readReply(session, reply, markup.Selectors{Price: shop.PriceSelector, SoldOut: shop.SoldOutSelector})
	page.Moved = reply.Moved
	page.Validators = source.Validators{
		ETag: validator(reply.Header.Get("ETag")), LastModified: validator(reply.Header.Get("Last-Modified")),
	}
	return page, nil
}

func pageWithout(why string) Page { return Page{ProductPage: source.ProductPage{Why: why}} }

// validator drops a value that could not be stored and sent back as it came.
func validator(value string) string {
	if len(value) > maxValidatorBytes || site.Tidy(value) != value {
		return ""
	}
	return value
}

func readReply(session *site.Session, reply site.Reply, selectors markup.Selectors) Page {
	contentType := reply.Header.Get("Content-Type")
	if !isHTML(contentType) && !isHTML(http.DetectContentType(reply.Body)) {
		return pageWithout("The address gives no HTML page.")
	}
	read, err := markup.Read(reply.Body, contentType, reply.URL, selectors)
	if err != nil {
		return pageWithout(fmt.Sprintf("The page is not read: %v.", err))
	}
	page := PageOf(read)
	if page.Item != nil {
		page.Item.URL = reply.URL.String()
	}
	if address, err := session.Resolve(reply.URL, read.Canonical); err == nil && read.Canonical != "" {
		page.Canonical = address.String()
	}
	for _, twin := range append([]string{read.Canonical}, read.Alternates...) {
		address, err := session.Resolve(reply.URL, twin)
		if err == nil && *address != *reply.URL && len(page.Twins) < maxTwins &&
			!slices.Contains(page.Twins, address.String()) {
			page.Twins = append(page.Twins, address.String())
		}
	}
	return page
}

func isHTML(contentType string) bool {
	kind, _, _ := mime.ParseMediaType(contentType)
	return kind == "text/html" || kind == "application/xhtml+xml"
}

// PageOf turns the products of a page into items.
func PageOf(read markup.Page) Page {
	page := Page{ProductPage: source.ProductPage{Why: read.Why, NeedsScript: read.NeedsScript}}
	if read.Own != nil {
		page.Item, page.From = new(itemOf(*read.Own)), read.Own.From
	}
	for _, other := range read.Others {
		page.Others = append(page.Others, itemOf(other))
	}
	return page
}

func itemOf(p markup.Product) catalog.Item {
	item := catalog.Item{
		ExternalID: p.ID, Name: p.Name, BrandName: p.Brand, URL: site.WebLink(p.URL), Price: p.Price,
		NormalPrice: p.NormalPrice, Currency: p.Currency, SoldOut: p.SoldOut, SKU: p.SKU, GTIN: p.GTIN, ModelCode: p.MPN,
		Category: p.Category, Images: append([]string{}, p.Images...), Options: []catalog.Option{},
	}
	uses := map[string]int{}
	for _, v := range p.Variants {
		uses[v.ID]++
	}
	repeats := map[string]int{}
	for _, v := range p.Variants {
		// Shops give all of a product's variants one SKU, or none. The label then tells them apart, and at last the order.
		key := cmp.Or(v.ID, v.Label)
		if uses[v.ID] > 1 && v.ID != "" {
			key += "\x00" + v.Label
		}
		if repeats[key]++; repeats[key] > 1 {
			key += fmt.Sprint("\x00", repeats[key])
		}
		item.Options = append(item.Options,
			catalog.Option{OptionNo: optionNo(key), Label: v.Label, Price: v.Price, SoldOut: v.SoldOut})
	}
	return item
}

// optionNo is positive and below 2^53, which JavaScript holds exactly.
func optionNo(key string) int64 {
	sum := sha256.Sum256([]byte(key))
	return max(1, int64(binary.BigEndian.Uint64(sum[:])>>11))
}
