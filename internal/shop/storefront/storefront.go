// Package storefront is the buyers' site, at /shop/.
package storefront

import (
	"embed"

	"github.com/pabal-dev/pabal/internal/console"
	"github.com/pabal-dev/pabal/internal/shop/portal"
	"github.com/pabal-dev/pabal/internal/shop/store"
)

//go:embed templates assets ko.toml
var files embed.FS

// layout is what every page shows around its content.
type layout struct{}

// Add mounts the site.
func Add(c *console.Console, p *portal.Portal) {
	site := portal.NewSite(c, p, portal.StorefrontPath, console.Kit{Files: files},
		func(*portal.Visit) layout { return layout{} })
	site.Public().Page("", portal.Show("stores", stores))
}

func stores(v *portal.Visit) (console.Listing[store.PublicStore], error) {
	return portal.List[store.PublicStore](v, portal.Store.At("/stores/directory").Passing(v, "q"))
}
