package user

import (
	"context"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

var accounts = db.Source[Account]{
	Columns: "id, role, email, name, language, created_at, version, demoted", From: "users",
	Fields: func(a *Account) []any {
		return []any{&a.ID, &a.Role, &a.Email, &a.Name, &a.Language, &a.CreatedAt, &a.version, &a.demoted}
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

// requireAdmin reads the stored role, since a demotion may have committed after the token was checked.
func requireAdmin(ctx context.Context, q db.Querier, callerID, action string) error {
	if callerID == token.OperatorUserID {
		return nil
	}
	caller, err := findAccount(ctx, q, callerID)
	if apperr.Is(err, apperr.NotFound) || (err == nil && caller.Role != token.ShopAdmin) {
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

func (s *Service) list(ctx context.Context, callerID, emailPart string, paging db.Paging) (db.Page[Account], error) {
	if err := requireAdmin(ctx, s.db, callerID, "list users"); err != nil {
		return db.Page[Account]{}, err
	}
	var filter db.Filter
	if part := foldEmail(emailPart); part != "" {
		filter = filter.AndContains("email", part)
	}
	return accounts.Page(ctx, s.db, filter, "id DESC", paging)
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
		if err == nil && (id != callerID || c.role != "") {
			err = requireAdmin(ctx, tx, callerID, "set a role or change another user")
		}
		if err != nil {
			return Account{}, err
		}
		before, err := findAccount(ctx, tx, id)
		if err != nil {
			return Account{}, err
		}
		after, err := before.with(c)
		if err != nil || after == before {
			return before, err
		}
		after.version++
		err = tx.Exec(ctx, "UPDATE users SET role = ?, name = ?, language = ?, version = ?, demoted = ? WHERE id = ?",
			after.Role, after.Name, after.Language, after.version, after.demoted, id)
		if err == nil && after.outdates(before) {
			err = s.revoke(ctx, tx, token.Revocation{UserID: id, Version: after.version})
		}
		if err != nil {
			return Account{}, err
		}
		return after, event.Publish(ctx, s.bus, tx, event.UserUpdated, after.message())
	})
}
