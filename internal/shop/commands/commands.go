// Package commands is `pabal shop`.
package commands

import (
	"github.com/spf13/cobra"

	"github.com/pabal-dev/pabal/internal/cli"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/payment"
	"github.com/pabal-dev/pabal/internal/shop/product"
	"github.com/pabal-dev/pabal/internal/shop/store"
	"github.com/pabal-dev/pabal/internal/shop/user"
)

// Services are those that the commands use. One that this database does not hold is nil.
type Services struct {
	User    *user.Service
	Store   *store.Service
	Product *product.Service
	Order   *order.Service
	Payment *payment.Service
}

type commands struct {
	*cli.Invocation
	services func() Services
}

// New returns the commands. services returns the services once the database is open.
func New(in *cli.Invocation, services func() Services) *cobra.Command {
	c := commands{in, services}
	return cli.NeedsRole(product.Name,
		cli.Group("shop", "Look after users, products, orders and the books",
			c.users(), c.products(), c.orders(), c.books(), c.export()))
}
