// Package sellers keeps the shops that are tracked, and the schedules that say when each is crawled.
package sellers

import (
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/crawl/mustit"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

// TriggerJob is the cron job that every schedule fires, with the schedule's id as its argument.
const TriggerJob = "crawl-trigger"

// Service registers, changes and imports sellers and their schedules.
type Service struct {
	db   *db.DB
	site mustit.Endpoints
	// zone and refreshAfter apply to a schedule that has none of its own.
	zone         *time.Location
	refreshAfter time.Duration
}

// New returns the service.
func New(d *db.DB, site mustit.Endpoints, zone *time.Location, refreshAfter time.Duration) *Service {
	return &Service{db: d, site: site, zone: zone, refreshAfter: refreshAfter}
}

func sellerNotFound[T int64 | string](idOrLogin T) *apperr.Error {
	return apperr.New(apperr.NotFound, "SELLER_NOT_FOUND", "there is no seller %v", idOrLogin)
}

func duplicateSeller(login string) *apperr.Error {
	return apperr.New(apperr.Conflict, "DUPLICATE_SELLER", "the seller %s is registered already", login)
}

func scheduleNotFound(id int64) *apperr.Error {
	return apperr.New(apperr.NotFound, "SCHEDULE_NOT_FOUND", "there is no crawl schedule %d", id)
}
