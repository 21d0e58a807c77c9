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

func (c *Invocation) tokensCommand() *cobra.Command {
	return Group("tokens", "Create, list or revoke operator tokens",
		c.createTokenCommand(),
		c.WithJSON(&cobra.Command{
			Use: "list", Short: "List tokens, without their secrets", Args: Arguments(0, 0),
			Example: "  pabal tokens list", RunE: c.WithData(c.listTokens),
		}),
		&cobra.Command{
			Use: "revoke ID", Short: "Revoke a token at once", Args: Arguments(1, 1),
			Example: "  pabal tokens revoke 3", RunE: c.WithData(c.revokeToken),
		})
}

func (c *Invocation) createTokenCommand() *cobra.Command {
	var name, scope string
	command := &cobra.Command{
		Use: "create [NAME]", Short: "Create a token and print it, this once", Args: Arguments(0, 1),
		Example: "  pabal tokens create prometheus --scope metrics",
		RunE: c.WithApp(func(ctx context.Context, a *app.App, args []string) error {
			name = cmp.Or(strings.Join(args, ""), name, scope)
			issued, err := a.Tokens.Create(ctx, name, token.Scope(strings.ToLower(scope)))
			if err != nil {
				return err
			}
			fmt.Fprintf(c.stderr, "Token %d has scope %s. It cannot be shown again.\n", issued.ID, issued.Scope)
			return Report(c, issued, func(t *Table) { t.Row(issued.Secret) })
		}),
	}
	command.Flags().StringVar(&scope, "scope", string(token.Read), "admin, read, metrics, trigger or feed")
	CompleteFlag(command, "scope", Choices(token.Scopes()...))
	command.Flags().StringVar(&name, "name", "", "what the token is for; the same as NAME")
	return c.WithJSON(command)
}

func (c *Invocation) listTokens(ctx context.Context, a *app.App, _ []string) error {
	tokens, err := a.Tokens.List(ctx)
	if err != nil {
		return err
	}
	return Report(c, tokens, func(t *Table) {
		if len(tokens) == 0 {
			t.Line("No tokens are stored. `pabal tokens create --scope admin` makes one.")
			return
		}
		t.Row("ID", "SCOPE", "CREATED", "REVOKED", "NAME")
		zone := a.Config.Timezone
		for _, each := range tokens {
			t.Row(each.ID, each.Scope, LocalTime(&each.CreatedAt, zone), LocalTime(each.RevokedAt, zone), each.Name)
		}
	})
}

func (c *Invocation) revokeToken(ctx context.Context, a *app.App, args []string) error {
	id, err := parseID(args[0], "pabal tokens list")
	if err != nil {
		return err
	}
	if err := a.Tokens.Revoke(ctx, id); err != nil {
		return err
	}
	_, err = fmt.Fprintf(c.Stdout, "Token %d is revoked.\n", id)
	return err
}
