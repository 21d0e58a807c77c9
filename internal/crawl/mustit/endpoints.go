package mustit

import (
	"errors"
	"fmt"
	"net/url"
	"strconv"
	"strings"
	"unicode"

	"github.com/pabal-dev/pabal/internal/platform/settings"
)

// DefaultBaseURL is the live site.
const DefaultBaseURL = "https://m.web.mustit.co.kr"

// Endpoints say where the site's API is. They are settings, since the site may move it without notice.
type Endpoints struct {
	BaseURL, ListPath, DetailPath, OptionsPath    string
	SellerParam, PageParam, SizeParam, OrderParam string
}

// Settings binds each setting to its field.
func (e *Endpoints) Settings() settings.List {
	return settings.List{
		settings.New("crawl.base_url", DefaultBaseURL, &e.BaseURL, settings.HTTPURL, "Address of the site"),
		settings.New("crawl.list_path", "/mustit-api/facade-api/v1/search/mini-shop-search", &e.ListPath, urlPath,
			"Path of a shop's listing"),
		settings.New("crawl.detail_path", "/mustit-api/facade-api/v1/item/{itemNo}/detail/top", &e.DetailPath, itemPath,
			"Path of an item's detail; must contain {itemNo}"),
		settings.New("crawl.options_path", "/mustit-api/legacy-api/v1/auction_products/{itemNo}/options",
			&e.OptionsPath, itemPath, "Path of an item's options; must contain {itemNo}"),
		settings.New("crawl.seller_param", "sellerId", &e.SellerParam, parameterName,
			"The listing's query parameter for the seller"),
		settings.New("crawl.page_param", "pageNo", &e.PageParam, parameterName,
			"The listing's query parameter for the page number"),
		settings.New("crawl.size_param", "pageSize", &e.SizeParam, parameterName,
			"The listing's query parameter for the page size"),
		settings.New("crawl.order_param", "order", &e.OrderParam, parameterName,
			"The listing's query parameter for the sort order"),
	}
}

func urlPath(text string) (string, error) {
	_, err := url.ParseRequestURI(text)
	if err != nil || !strings.HasPrefix(text, "/") || strings.HasPrefix(text, "//") || strings.ContainsAny(text, " ?#") {
		return "", errors.New("write a path that starts with one /, with no host, query or spaces")
	}
	return text, nil
}

func itemPath(text string) (string, error) {
	if !strings.Contains(text, "{itemNo}") {
		return "", errors.New("put {itemNo} where the item's number goes, as in /item/{itemNo}/detail")
	}
	return urlPath(text)
}

func parameterName(text string) (string, error) {
	if text == "" || strings.ContainsAny(text, "?&=#") || strings.ContainsFunc(text, unicode.IsSpace) {
		return "", errors.New("write only the parameter's name, such as pageNo")
	}
	return text, nil
}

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
