package user

import (
	"cmp"
	"context"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/text"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

var accounts = db.Source[Account]{
	Columns: "id, role, email, name, language, created_at, email_verified, suspended, version, undone_version, demoted",
	From:    "users",
	Fields: func(a *Account) []any {
		return []any{
			&a.ID, &a.Role, &a.Email, &a.Name, &a.Language, &a.CreatedAt, &a.EmailVerified, &a.Suspended,
			&a.version, &a.undoneVersion, &a.demoted,
		}
	},
}

// Role returns a user's role as it is stored now. token.OperatorUserID has no account, and so is not found.
func (s *Service) Role(ctx context.Context, userID string) (token.Role, error) {
	id, err := parseUserID(userID)
	if err != nil {
		return "", err
	}
	account, err := findAccount(ctx, s.db, id)
	return account.Role, err
}

func findAccount(ctx context.Context, q db.Querier, id string) (Account, error) {
	account, err := accounts.One(ctx, q, "WHERE id = ?", id)
	return account, db.IfMissing(err, errNoSuchUser())
}

func lockAccount(ctx context.Context, tx *db.Tx, id string) (Account, error) {
	account, err := accounts.One(ctx, tx, "WHERE id = ? FOR UPDATE", id)
	return account, db.IfMissing(err, errNoSuchUser())
}

// requireAdmin reads the stored role, since a demotion may have committed after the token was checked.
func requireAdmin(ctx context.Context, q db.Querier, callerID, action string) error {
	if callerID == token.OperatorUserID {
		return nil
	}
	caller, err := findAccount(ctx, q, callerID)
	if apperr.Is(err, apperr.NotFound) || (err == nil && (caller.Role != token.ShopAdmin || caller.Suspended)) {
		return apperr.New(apperr.Forbidden, "FORBIDDEN", "only a user whose role is now ADMIN may %s", action)
	}
	return err
}

func (s *Service) show(ctx context.Context, callerID, id string) (Account, error) {
	if id != callerID {
		if err := requireAdmin(ctx, s.db, callerID, "see another user"); err != nil {
			return Account{}, err
		}
	}
	return findAccount(ctx, s.db, id)
}

// Filter selects accounts. An empty field matches all.
type Filter struct {
	// Each of Words must be part of the email or the name.
	EmailPart, Words string
	Role             token.Role
	Suspended        *bool
}

func (f Filter) sql() db.Filter {
	filter := db.Filter{}.AndIf(f.Role != "", "role = ?", f.Role).AndSearch(text.Name(f.Words), "email", "name")
	if part := foldEmail(f.EmailPart); part != "" {
		filter = filter.AndContains("email", part)
	}
	if f.Suspended != nil {
		filter = filter.And("suspended = ?", *f.Suspended)
	}
	return filter
}

func (s *Service) list(ctx context.Context, callerID string, filter Filter, paging db.Paging) (db.Page[Account], error) {
	if err := requireAdmin(ctx, s.db, callerID, "list users"); err != nil {
		return db.Page[Account]{}, err
	}
	return s.Search(ctx, filter, paging)
}

func (s *Service) create(ctx context.Context, tx *db.Tx, a Account, passwordHash string) error {
	inserted, err := tx.InsertIfNew(ctx, `INSERT INTO users
		(id, email, password_hash, name, language, role, version, created_at) VALUES (?, ?, ?, ?, ?, ?, ?, ?)`,
		a.ID, a.Email, passwordHash, a.Name, a.Language, a.Role, a.version, tx.Now())
	if err != nil {
		return err
	}
	if !inserted {
		return apperr.New(apperr.Conflict, "EMAIL_TAKEN", "this email address has an account already; log in instead")
	}
	return event.Publish(ctx, s.bus, tx, event.UserCreated, a.message())
}

func (s *Service) update(ctx context.Context, callerID, id string, c change) (Account, error) {
	return db.Returning(ctx, s.db, func(ctx context.Context, tx *db.Tx) (Account, error) {
		// Lock the caller's row too, so that their demotion cannot commit between the check and the change.
		_, err := db.Values[string](ctx, tx, "SELECT id FROM users WHERE id IN (?, ?) ORDER BY id FOR UPDATE", callerID, id)
		if err == nil && (id != callerID || c.role != "" || c.suspended != nil) {
			err = requireAdmin(ctx, tx, callerID, "set a role or change another user")
		}
		if err == nil && id == callerID && c.suspended != nil && *c.suspended {
			err = apperr.New(apperr.Conflict, "CANNOT_SUSPEND_SELF", "an admin cannot suspend their own account")
		}
		if err != nil {
			return Account{}, err
		}
		before, err := findAccount(ctx, tx, id)
		if err != nil {
			return Account{}, err
		}
		return s.apply(ctx, tx, before, c)
	})
}

// apply changes an account that tx has locked, and announces it if anything differs.
func (s *Service) apply(ctx context.Context, tx *db.Tx, before Account, c change) (Account, error) {
	after, err := before.with(c)
	if err != nil || after == before {
		return before, err
	}
	after.version++
	err = saveAccount(ctx, tx, after)
	if err == nil && after.outdates(before) {
		err = cmp.Or(s.revoke(ctx, tx, token.Revocation{UserID: after.ID, Version: after.version}),
			voidLinks(ctx, tx, after.ID, toConsole))
	}
	if err == nil && before.Suspended && !after.Suspended {
		// They were kept only so that their holders could be told of the suspension.
		err = cmp.Or(dropRefreshTokens(ctx, tx, after.ID), voidLinks(ctx, tx, after.ID, toReset))
	}
	if err != nil {
		return Account{}, err
	}
	return after, event.Publish(ctx, s.bus, tx, event.UserUpdated, after.message())
}

func saveAccount(ctx context.Context, tx *db.Tx, a Account) error {
	return tx.Exec(ctx, `UPDATE users SET role = ?, name = ?, language = ?, email_verified = ?, suspended = ?,
		version = ?, undone_version = ?, demoted = ? WHERE id = ?`,
		a.Role, a.Name, a.Language, a.EmailVerified, a.Suspended, a.version, a.undoneVersion, a.demoted, a.ID)
}
