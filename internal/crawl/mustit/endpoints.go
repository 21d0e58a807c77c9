package mustit

import (
	"fmt"
	"net/url"
	"strconv"
	"strings"
)

// ListURL returns the address of one page of a seller's items, newest first. Pages count from 0.
func (e Endpoints) ListURL(login string, page, size int) string {
	separator := "?"
	if strings.Contains(e.ListPath, "?") {
		separator = "&"
	}
	// url.Values would sort the parameters; this is the order that the site's own pages use.
	escape := url.QueryEscape
	return joinURL(e.BaseURL, e.ListPath) + separator + fmt.Sprintf("%s=%s&%s=%d&%s=%d&%s=LATEST",
		escape(e.SellerParam), escape(login), escape(e.PageParam), page, escape(e.SizeParam), size, escape(e.OrderParam))
}

// DetailURL returns the address of an item's detail.
func (e Endpoints) DetailURL(itemNo int64) string { return e.itemURL(e.DetailPath, itemNo) }

// OptionsURL returns the address of an item's options.
func (e Endpoints) OptionsURL(itemNo int64) string { return e.itemURL(e.OptionsPath, itemNo) }

func (e Endpoints) itemURL(path string, itemNo int64) string {
	return joinURL(e.BaseURL, strings.ReplaceAll(path, "{itemNo}", strconv.FormatInt(itemNo, 10)))
}

func joinURL(baseURL, path string) string {
	return strings.TrimRight(baseURL, "/") + "/" + strings.TrimLeft(path, "/")
}
