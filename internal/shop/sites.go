package shop

import (
	"strings"

	"github.com/pabal-dev/pabal/internal/app"
	"github.com/pabal-dev/pabal/internal/console"
	"github.com/pabal-dev/pabal/internal/shop/desk"
	"github.com/pabal-dev/pabal/internal/shop/portal"
	"github.com/pabal-dev/pabal/internal/shop/storefront"
	"github.com/pabal-dev/pabal/internal/shop/user"
)

// openPortal prepares the storefront and the desk in each process that can sign a user in: one that runs User, where
// the links in its mails lead, or has shop.user_url. A page that needs a service with no address names the setting.
func (m *Module) openPortal(a *app.App) {
	o := &m.Options
	if !o.Pages || (!a.Config.HasRole(user.Name) && o.UserURL == "") {
		return
	}
	m.portal = portal.New(portal.Options{
		Runs: a.Config.HasRole, URLOf: o.urlOf, ConnectTimeout: a.Config.Breaker.Timeout,
		Signer: a.Signer, SignInLifetime: o.User.RefreshLifetime,
		PublicURL: strings.TrimRight(a.Config.PublicURL, "/"), ListensEverywhere: a.Config.ListensEverywhere(),
		Now: a.DB.Now, Log: a.Log,
	})
	m.routes, m.closers = append(m.routes, m.portal.AddRoutes), append(m.closers, m.portal.Close)
}

func (m *Module) addSites(c *console.Console) {
	if m.portal == nil {
		return
	}
	m.portal.Invitations = m.Invitations
	storefront.Add(c, m.portal, m.Options.Operator)
	desk.Add(c, m.portal)
}
