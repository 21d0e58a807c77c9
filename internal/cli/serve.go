package cli

import (
	"context"
	"errors"
	"fmt"
	"net"

	"github.com/spf13/cobra"

	"github.com/pabal-dev/pabal/internal/app"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/config"
)

func (c *invocation) serveCommand() *cobra.Command {
	return &cobra.Command{
		Use: "serve", Short: "Run the API, the schedules and the workers", Args: arguments(0, 0),
		RunE: c.withSettings(c.serve),
	}
}

func (c *invocation) serve(ctx context.Context, settings config.Config, _ []string) error {
	listener, err := listen(settings.Listen)
	if err != nil {
		return err
	}
	defer listener.Close()

	log := c.logger(settings.Log)
	err = c.openWith(ctx, app.OpenToServe, settings, func(a *app.App) error {
		if a.Created {
			log.Info("created a new, empty database", "at", db.Location(settings.Database.URL.Reveal()))
		}
		secret, err := a.Tokens.CreateFirstAdmin(ctx)
		if err != nil {
			return err
		}
		if secret != "" {
			fmt.Fprintf(c.stdout, "Admin token, shown only this once: %s\n", secret)
		}
		log.Info("serving", "url", "http://"+listener.Addr().String(), "database", a.DB.Dialect(), "roles", settings.Roles, "version", app.Version())
		return a.Serve(ctx, listener)
	})
	if err != nil && !errors.Is(err, context.Canceled) {
		return err
	}
	log.Info("stopped")
	return nil
}

func listen(address string) (net.Listener, error) {
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return nil, fmt.Errorf("%w; choose another address with --listen", err)
	}
	return listener, nil
}
