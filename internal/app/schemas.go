package app

import (
	"slices"

	"github.com/pabal-dev/pabal/internal/backbone/alert"
	"github.com/pabal-dev/pabal/internal/backbone/audit"
	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/bus/webhook"
	"github.com/pabal-dev/pabal/internal/backbone/cron"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/idempotency"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/crawl/crawler"
	"github.com/pabal-dev/pabal/internal/news/collector"
	"github.com/pabal-dev/pabal/internal/shop"
)

// Schemas returns the backbone's schemas, and those of the named roles. A name that is no role is left out.
func Schemas(names []string) []db.Schema {
	return schemasOf(func(role string) bool { return slices.Contains(names, role) })
}

func schemasOf(runs func(role string) bool) []db.Schema {
	backbone := []db.Schema{alert.Schema(), audit.Schema(), bus.Schema(), cron.Schema(), idempotency.Schema(), token.Schema(), webhook.Schema()}
	return append(backbone, slices.DeleteFunc(roleSchemas(), func(s db.Schema) bool { return !runs(s.Name) })...)
}

// roleSchemas are each named after their role.
func roleSchemas() []db.Schema {
	return append([]db.Schema{crawler.Schema(), collector.Schema()}, shop.Schemas()...)
}
