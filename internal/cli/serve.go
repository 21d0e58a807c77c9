package cli

import (
	"context"
	"errors"
	"fmt"
	"net"

	"github.com/spf13/cobra"

	"github.com/pabal-dev/pabal/internal/app"
	"github.com/pabal-dev/pabal/internal/backbone/db"
)

func (c *Invocation) serveCommand() *cobra.Command {
	return &cobra.Command{
		Use: "serve", Short: "Run the API, the schedules and the workers", Args: Arguments(0, 0),
		Example: "  pabal serve\n  pabal serve --roles crawl,news --listen 0.0.0.0:8080",
		RunE:    c.WithSettings(c.serve),
	}
}

func (c *Invocation) serve(ctx context.Context, config app.Config, _ []string) error {
	listener, err := Listen(config.Listen)
	if err != nil {
		return err
	}
	defer listener.Close()

	log := c.Logger(config)
	err = c.openWith(ctx, app.OpenToServe, config, func(a *app.App) error {
		if a.Created {
			log.Info("created a new, empty database", "at", db.Location(config.DatabaseURL.Reveal()))
		}
		secret, err := a.Tokens.CreateFirstAdmin(ctx)
		if err != nil {
			return err
		}
		if secret != "" {
			fmt.Fprintf(c.Stdout, "Admin token, shown only this once: %s\n", secret)
		}
		log.Info("serving", "url", "http://"+listener.Addr().String(), "database", a.DB.Dialect(),
			"roles", config.Roles, "version", app.Version())
		return a.Serve(ctx, listener)
	})
	if err != nil && !errors.Is(err, context.Canceled) {
		return err
	}
	log.Info("stopped")
	return nil
}

// Listen listens on a TCP address, and says how to choose another if it cannot.
func Listen(address string) (net.Listener, error) {
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return nil, fmt.Errorf("%w; choose another address with --listen", err)
	}
	return listener, nil
}
