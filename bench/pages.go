package main

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"runtime"
	"time"

	"github.com/pabal-dev/pabal/internal/crawl/markup"
	"github.com/pabal-dev/pabal/internal/crawl/money"
	"github.com/pabal-dev/pabal/internal/crawl/sandbox/shopbox"
)

const productPages = 5_000

type page struct {
	URL  string `json:"url"`
	HTML string `json:"html"`
}

// pageProduct is what every kind of markup in the sandbox says of a product.
type pageProduct struct {
	Name, Brand, SKU, GTIN, Currency string
	Price                            money.Amount
	SoldOut                          bool
	Variants                         int
}

// pageReader returns the product of each page, and the time that reading them took.
type pageReader func(context.Context, *trial, []page) ([]pageProduct, time.Duration, error)

func pagesCase(s sizes) benchCase {
	return benchCase{
		name: "pages", work: fmt.Sprintf("the products of %d pages in JSON-LD, microdata and OpenGraph", productPages),
		unit: "pages/s", target: 5, rounds: s.rounds, peersNeed: needPython,
		pabal: pageRate(readWithPabal, productPages), peers: []contender{{"extruct", pageRate(readWithExtruct, productPages)}},
	}
}

func pageRate(read pageReader, count int) measurement {
	return func(ctx context.Context, t *trial) (float64, error) {
		pages, want := inventPages(count)
		got, elapsed, err := read(ctx, t, pages)
		if err != nil {
			return 0, err
		}
		if len(got) != len(want) {
			return 0, fmt.Errorf("%d of %d pages were read", len(got), len(want))
		}
		for i := range want {
			if got[i] != want[i] {
				return 0, fmt.Errorf("%s was read as %+v, but the shop has %+v", pages[i].URL, got[i], want[i])
			}
		}
		return perSecond(count, elapsed), nil
	}
}

// inventPages calls the shop's handler directly, so no request is sent.
func inventPages(count int) (pages []page, sold []pageProduct) {
	shop := shopbox.New(shopbox.Pages, count)
	shop.Drift(count / 5) // so that some are sold out
	for _, p := range shop.Products() {
		address, reply := "http://shop.example"+shop.PageURL(p.ID), httptest.NewRecorder()
		shop.ServeHTTP(reply, httptest.NewRequest(http.MethodGet, address, nil))
		pages = append(pages, page{address, reply.Body.String()})
		sold = append(sold, pageProduct{p.Name, p.Brand, p.SKU, p.GTIN, "USD", p.Price, p.SoldOut, len(p.Variants)})
	}
	return pages, sold
}

func readWithPabal(_ context.Context, t *trial, pages []page) ([]pageProduct, time.Duration, error) {
	found := make([]pageProduct, 0, len(pages))
	// Python's collector runs on the reader's own core, so Go's may not have another.
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	elapsed, err := t.timed(func() error {
		for _, each := range pages {
			address, err := url.Parse(each.URL)
			if err != nil {
				return err
			}
			read, err := markup.Read([]byte(each.HTML), "text/html; charset=utf-8", address, markup.Selectors{})
			if err != nil {
				return err
			}
			p := read.Own
			if p == nil || p.Price == nil || p.SoldOut == nil {
				return fmt.Errorf("%s has no product with a price and stock: %s", each.URL, read.Why)
			}
			found = append(found, pageProduct{p.Name, p.Brand, p.SKU, p.GTIN, p.Currency, *p.Price, *p.SoldOut, len(p.Variants)})
		}
		return nil
	})
	return found, elapsed, err
}

func readWithExtruct(ctx context.Context, t *trial, pages []page) ([]pageProduct, time.Duration, error) {
	given, answer := t.path("pages.json"), t.path("products.json")
	encoded, err := json.Marshal(pages)
	if err == nil {
		err = os.WriteFile(given, encoded, 0o600)
	}
	if err == nil {
		err = succeed(t.python(ctx, "pages_extruct.py", given, answer))
	}
	if err == nil {
		encoded, err = os.ReadFile(answer)
	}
	var read struct {
		Products    []pageProduct
		Nanoseconds time.Duration
	}
	if err == nil {
		err = json.Unmarshal(encoded, &read)
	}
	return read.Products, read.Nanoseconds, err
}
