package cli

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/pabal-dev/pabal/internal/app"
	"github.com/pabal-dev/pabal/internal/backbone/token"
)

func (c *invocation) tokensCommand() *cobra.Command {
	return group("tokens", "Create, list or revoke operator tokens",
		c.createTokenCommand(),
		c.withJSON(&cobra.Command{Use: "list", Short: "List tokens, without their secrets", Args: arguments(0, 0), RunE: c.withData(c.listTokens)}),
		&cobra.Command{Use: "revoke ID", Short: "Revoke a token at once", Args: arguments(1, 1), RunE: c.withData(c.revokeToken)})
}

func (c *invocation) createTokenCommand() *cobra.Command {
	var name, scope string
	command := &cobra.Command{
		Use: "create [NAME]", Short: "Create a token and print it, this once", Args: arguments(0, 1),
		RunE: c.withApp(func(ctx context.Context, a *app.App, args []string) error {
			issued, err := a.Tokens.Create(ctx, cmp.Or(strings.Join(args, ""), name, scope), token.Scope(strings.ToLower(scope)))
			if err != nil {
				return err
			}
			fmt.Fprintf(c.stderr, "Token %d has scope %s. It cannot be shown again.\n", issued.ID, issued.Scope)
			return report(c, issued, func(t *table) { t.row(issued.Secret) })
		}),
	}
	command.Flags().StringVar(&scope, "scope", string(token.Read), "admin, read, metrics, trigger or feed")
	command.Flags().StringVar(&name, "name", "", "what the token is for; the same as NAME")
	return c.withJSON(command)
}

func (c *invocation) listTokens(ctx context.Context, a *app.App, _ []string) error {
	tokens, err := a.Tokens.List(ctx)
	if err != nil {
		return err
	}
	return report(c, tokens, func(t *table) {
		if len(tokens) == 0 {
			t.line("No tokens are stored. `pabal tokens create --scope admin` makes one.")
			return
		}
		t.row("ID", "SCOPE", "CREATED", "REVOKED", "NAME")
		for _, stored := range tokens {
			t.row(stored.ID, stored.Scope, localTime(&stored.CreatedAt, a.Config.Timezone), localTime(stored.RevokedAt, a.Config.Timezone), stored.Name)
		}
	})
}

func (c *invocation) revokeToken(ctx context.Context, a *app.App, args []string) error {
	id, err := parseID(args[0], "pabal tokens list")
	if err != nil {
		return err
	}
	if err := a.Tokens.Revoke(ctx, id); err != nil {
		return err
	}
	_, err = fmt.Fprintf(c.stdout, "Token %d is revoked.\n", id)
	return err
}
