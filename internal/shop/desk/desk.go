// Package desk is the sellers' site, at /seller/.
package desk

import (
	"embed"

	"github.com/pabal-dev/pabal/internal/console"
	"github.com/pabal-dev/pabal/internal/shop/portal"
	"github.com/pabal-dev/pabal/internal/shop/store"
)

//go:embed templates ko.toml
var files embed.FS

// layout is what every page shows around its content.
type layout struct{}

// Add mounts the site.
func Add(c *console.Console, p *portal.Portal) {
	site := portal.NewSite(c, p, portal.DeskPath, console.Kit{Files: files}, func(*portal.Visit) layout { return layout{} })
	site.Page("", portal.Show("stores", stores))
}

func stores(v *portal.Visit) (console.Listing[store.Store], error) {
	return portal.List[store.Store](v, portal.Store.At("/stores"))
}
