package mustit

import (
	"context"
	"time"

	"github.com/pabal-dev/pabal/internal/crawl/source"
)

// Traits implements source.Source.
func (*Client) Traits() source.Traits { return source.Traits{Paging: source.Counted, HasDetails: true} }

// Address implements source.Source.
func (c *Client) Address(shop source.Shop, r source.Request) string {
	switch r.Step {
	case source.Detail:
		return c.endpoints.DetailURL(r.ItemNo)
	case source.Options:
		return c.endpoints.OptionsURL(r.ItemNo)
	case source.Meta:
		return c.endpoints.ListURL(shop.Login, 0, 1)
	default:
		return c.endpoints.ListURL(shop.Login, r.Page, r.PageSize)
	}
}

// Read implements source.Source.
func (c *Client) Read(
	ctx context.Context, visit *source.Visit, shop source.Shop, r source.Request,
) (result source.Result, err error) {
	if err := c.Get(ctx, visit, c.Address(shop, r)); err != nil {
		return result, err
	}
	switch body := visit.Reply.Body; r.Step {
	case source.Detail:
		result.Detail, err = ParseDetail(body, r.ItemNo)
	case source.Options:
		result.Options, err = ParseOptions(body, r.ItemNo)
	case source.Meta:
		result.Page, err = ParsePage(body, 0)
		result.Page = source.Page{Count: result.Page.Count}
	default:
		result.Page, err = ParsePage(body, r.Page*r.PageSize)
	}
	return result, err
}

// CrawlDelay is that of the robots.txt last read, or 0. It makes no request.
func (c *Client) CrawlDelay() time.Duration { return c.robots.Held().CrawlDelay }
