package sources

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"

	"github.com/pabal-dev/pabal/internal/backbone/fetch"
	"github.com/pabal-dev/pabal/internal/crawl/catalog"
	"github.com/pabal-dev/pabal/internal/crawl/markup"
	"github.com/pabal-dev/pabal/internal/crawl/mustit"
	"github.com/pabal-dev/pabal/internal/crawl/shopify"
	"github.com/pabal-dev/pabal/internal/crawl/sitemap"
	"github.com/pabal-dev/pabal/internal/crawl/source"
	"github.com/pabal-dev/pabal/internal/crawl/woocommerce"
)

// InspectFile shows what would be read from a saved HTML page, or a saved page of a Shopify, WooCommerce or MustIt
// list. Either may be gzipped.
func InspectFile(content []byte, selectors markup.Selectors) (Inspection, error) {
	content, err := unpack(content)
	if err != nil {
		return Inspection{}, fmt.Errorf("unpack the file: %w", err)
	}
	trimmed := bytes.TrimSpace(bytes.TrimPrefix(content, []byte("\uFEFF")))
	if bytes.HasPrefix(trimmed, []byte("{")) || bytes.HasPrefix(trimmed, []byte("[")) {
		return inspectList(trimmed), nil
	}
	page, err := markup.Read(content, "", nil, selectors)
	if err != nil {
		return Inspection{}, err
	}
	return ofPage(sitemap.PageOf(page)), nil
}

func unpack(content []byte) ([]byte, error) {
	if !bytes.HasPrefix(content, []byte("\x1f\x8b")) {
		return content, nil
	}
	unzipped, err := gzip.NewReader(bytes.NewReader(content))
	if err != nil {
		return nil, err
	}
	content, err = io.ReadAll(io.LimitReader(unzipped, fetch.MaxReplyBytes+1))
	if len(content) > fetch.MaxReplyBytes {
		return nil, fmt.Errorf("it holds over %d MiB", fetch.MaxReplyBytes>>20)
	}
	return content, err
}

func inspectList(reply []byte) Inspection {
	if page, err := mustit.ParseList(reply); err == nil {
		return ofList(source.MustIt, page)
	}
	kind := source.Shopify
	page, err := shopify.ParseList(reply, "", source.Pricing{})
	if err != nil {
		kind = source.WooCommerce
		page, err = woocommerce.ParseList(reply)
	}
	if err != nil {
		return Inspection{
			Items: []catalog.Item{}, Why: "The file is neither an HTML page nor a list from Shopify, WooCommerce or MustIt.",
		}
	}
	page.Count = page.Rows
	return ofList(kind, page)
}
