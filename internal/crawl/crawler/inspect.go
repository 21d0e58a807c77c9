package crawler

import (
	"context"
	"errors"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/crawl/catalog"
	"github.com/pabal-dev/pabal/internal/crawl/sellers"
	"github.com/pabal-dev/pabal/internal/crawl/source"
	"github.com/pabal-dev/pabal/internal/crawl/sources"
)

// Inspection is what would be read from a shop, or why nothing would.
type Inspection struct {
	Source   source.Kind       `json:"source"`
	OnePage  bool              `json:"onePage" doc:"The address is a product's, so only that page is tracked."`
	From     string            `json:"from" doc:"Where the data is read from."`
	Count    int               `json:"count" doc:"How many products or pages the shop says it has, or 0."`
	Products []catalog.Product `json:"products" nullable:"false" doc:"The first few, with no numbers or times yet."`
	Why      *string           `json:"why" doc:"Why nothing is read, or no price."`
}

// InspectionOf turns what a source has read into products.
func InspectionOf(found sources.Inspection) Inspection {
	shown := Inspection{
		Source: found.Source, OnePage: found.OnePage, From: found.From, Count: found.Count, Why: db.NullIfZero(found.Why),
		Products: []catalog.Product{},
	}
	for _, item := range found.Items {
		shown.Products = append(shown.Products, catalog.ProductOf(item))
	}
	return shown
}

// Inspect previews a new seller, at its host's pace. It stores no seller and no product. A site's refusal is an answer
// like any other.
func (s *Service) Inspect(ctx context.Context, edit sellers.Edit) (Inspection, error) {
	seller, err := s.Sellers.Draft(edit)
	if err != nil {
		return Inspection{}, err
	}
	found, err := s.sources.Inspect(ctx, s.pacer.visit(seller.Host, time.Time{}, false), seller.Kind(), seller.Shop())
	if throttled, ok := errors.AsType[*source.Throttled](err); ok {
		if _, err := s.pacer.pauseEveryone(ctx, seller.Host, throttled.RetryAfter); err != nil {
			return Inspection{}, err
		}
	}
	if err != nil && !errors.Is(err, db.ErrUnavailable) && !errors.Is(ctx.Err(), context.Canceled) {
		found.Why, err = err.Error(), nil
	}
	return InspectionOf(found), err
}

// ErrNoTurn means that the rate limit leaves no time for the next request.
var ErrNoTurn = errors.New("the wait between two requests passes the deadline")

// LoneVisit keeps the pace without a database, for a command that makes a few requests.
func (o *Options) LoneVisit() *source.Visit {
	var lastTurn time.Time
	return &source.Visit{Pace: func(ctx context.Context, crawlDelay time.Duration) error {
		turn := lastTurn.Add(max(o.Interval(), crawlDelay))
		if deadline, has := ctx.Deadline(); has && turn.After(deadline) {
			return ErrNoTurn
		}
		bus.Pause(ctx, time.Until(turn))
		lastTurn = time.Now()
		return ctx.Err()
	}}
}
