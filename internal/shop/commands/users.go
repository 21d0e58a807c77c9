package commands

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/pabal-dev/pabal/internal/app"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/cli"
	"github.com/pabal-dev/pabal/internal/console"
	"github.com/pabal-dev/pabal/internal/shop/user"
)

func (c commands) users() *cobra.Command {
	// With the role user alone, a new database would have no other service yet to hear of its first user.
	return cli.NeedsRole("all", cli.Group("users", "Create or list users, or reset a password",
		c.WithJSON(c.createUser()), c.WithJSON(c.listUsers()), c.WithJSON(c.resetPassword())))
}

func (c commands) userService() (*user.Service, error) {
	if service := c.services().User; service != nil {
		return service, nil
	}
	return nil, cli.Usagef("the role user does not run on this database; check database.url and roles")
}

func userRoles() []token.Role { return []token.Role{token.ShopAdmin, token.Owner, token.Customer} }

func readRoleFlag(typed string) (token.Role, error) {
	role := token.Role(strings.ToUpper(typed))
	if !slices.Contains(userRoles(), role) {
		return "", cli.Usagef("--role must be ADMIN, OWNER or CUSTOMER, not %q", typed)
	}
	return role, nil
}

func (c commands) createUser() *cobra.Command {
	var (
		draft     user.Draft
		role      string
		fromStdin bool
	)
	command := &cobra.Command{
		Use: "create EMAIL", Short: "Create a user, and print a link that sets their password", Args: cli.Arguments(1, 1),
		Example: "  pabal shop users create admin@example.com --role ADMIN\n" +
			"  pabal shop users create kim@example.com --role OWNER --password-stdin < password.txt",
		PreRunE: func(command *cobra.Command, _ []string) (err error) {
			if draft.Role, err = readRoleFlag(role); err == nil && fromStdin {
				draft.Password, err = readPassword(command.InOrStdin())
			}
			return err
		},
		RunE: c.WithApp(func(ctx context.Context, a *app.App, args []string) error {
			users, err := c.userService()
			if err != nil {
				return err
			}
			draft.Email = args[0]
			created, err := users.Create(ctx, draft)
			if err != nil {
				return err
			}
			defer a.Work(ctx)() // relays the event
			if created.Link != nil {
				*created.Link = created.At(shopAddress(a.Config))
			}
			return cli.Report(c.Invocation, created, func(t *cli.Table) {
				t.Line("Created %s with role %s and id %s.", created.Email, created.Role, created.ID)
				if created.Link != nil {
					describeLink(t, a.Config, *created.Link)
				}
			})
		}),
	}
	command.Flags().StringVar(&role, "role", string(token.Customer), "ADMIN, OWNER or CUSTOMER")
	cli.CompleteFlag(command, "role", cli.Choices(userRoles()...))
	command.Flags().StringVar(&draft.Name, "name", "", "the user's name")
	command.Flags().BoolVar(&fromStdin, "password-stdin", false, "read the password from standard input, and print no link")
	return command
}

// readPassword takes one line. It reads more than a password may have, so that a long one is refused and not cut.
func readPassword(from io.Reader) (*string, error) {
	content, err := io.ReadAll(io.LimitReader(from, 64<<10))
	if err != nil {
		return nil, fmt.Errorf("read the password: %w", err)
	}
	password := strings.TrimRight(strings.TrimPrefix(string(content), "\uFEFF"), "\r\n")
	if password == "" || strings.ContainsAny(password, "\r\n") {
		return nil, cli.Usagef("--password-stdin needs the password as one line on standard input")
	}
	return &password, nil
}

func (c commands) listUsers() *cobra.Command {
	var (
		role      string
		suspended bool
	)
	command := &cobra.Command{
		Use: "list [WORDS]", Short: "List users, or those with some words in their email or name", Args: cli.Arguments(0, 1),
		Example: "  pabal shop users list --role ADMIN\n  pabal shop users list kim",
		RunE: c.WithData(func(ctx context.Context, a *app.App, args []string) error {
			filter := user.Filter{Words: strings.Join(args, "")}
			if suspended {
				filter.Suspended = &suspended
			}
			users, err := c.userService()
			if err == nil && role != "" {
				filter.Role, err = readRoleFlag(role)
			}
			if err != nil {
				return err
			}
			found := []user.Account{}
			err = users.Walk(ctx, filter, func(some []user.Account) error {
				found = append(found, some...)
				return nil
			})
			if err != nil {
				return err
			}
			return cli.Report(c.Invocation, found, func(t *cli.Table) { describeUsers(t, a.Config, found) })
		}),
	}
	command.Flags().StringVar(&role, "role", "", "only ADMIN, OWNER or CUSTOMER")
	cli.CompleteFlag(command, "role", cli.Choices(userRoles()...))
	command.Flags().BoolVar(&suspended, "suspended", false, "only those who are suspended")
	return command
}

func describeUsers(t *cli.Table, config app.Config, users []user.Account) {
	if len(users) == 0 {
		t.Line("No users were found. `pabal shop users create EMAIL --role ADMIN` makes one.")
		return
	}
	yesNo := map[bool]string{true: "yes", false: "no"}
	t.Row("ID", "ROLE", "EMAIL", "VERIFIED", "SUSPENDED", "CREATED", "NAME")
	for _, u := range users {
		t.Row(u.ID, u.Role, u.Email, yesNo[u.EmailVerified], yesNo[u.Suspended],
			cli.LocalTime(&u.CreatedAt, config.Timezone), u.Name)
	}
}

func (c commands) resetPassword() *cobra.Command {
	return &cobra.Command{
		Use: "reset EMAIL|ID", Short: "Print a link that sets a user's password", Args: cli.Arguments(1, 1),
		Example: "  pabal shop users reset kim@example.com",
		RunE: c.WithData(func(ctx context.Context, a *app.App, args []string) error {
			users, err := c.userService()
			if err != nil {
				return err
			}
			link, err := users.ResetLink(ctx, args[0])
			if err != nil {
				return cli.IfNotFound(err, "`pabal shop users list` lists them")
			}
			link = link.At(shopAddress(a.Config))
			return cli.Report(c.Invocation, link, func(t *cli.Table) { describeLink(t, a.Config, link) })
		}),
	}
}

// shopAddress is public_url or, since an operator can judge a link before passing it on, the server's own address.
func shopAddress(config app.Config) string {
	return strings.TrimSuffix(config.ConsoleURL(), console.Path)
}

func describeLink(t *cli.Table, config app.Config, link user.Link) {
	t.Line("This sets the password once, until %s:", cli.LocalTime(&link.ExpiresAt, config.Timezone))
	if link.URL == "" {
		t.Line("Link:  none, since public_url is not set; send the token to POST /api/v1/auth/password/reset")
	} else {
		t.Line("Link:  %s", link.URL)
	}
	t.Line("Token: %s", link.Token)
}
