package user

import (
	"context"
	"slices"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

// Find returns any user's account.
func (s *Service) Find(ctx context.Context, typedID string) (Account, error) {
	id, err := parseUserID(typedID)
	if err != nil {
		return Account{}, err
	}
	return findAccount(ctx, s.db, id)
}

// Among returns the accounts of those ids that have one.
func (s *Service) Among(ctx context.Context, ids []string) ([]Account, error) {
	return accounts.All(ctx, s.db, "WHERE id IN (?)", db.List[string](ids))
}

// Search returns a page of the matching accounts, newest first.
func (s *Service) Search(ctx context.Context, filter Filter, paging db.Paging) (db.Page[Account], error) {
	return accounts.Page(ctx, s.db, filter.sql(), "id DESC", paging)
}

// Matching returns the ids of at most limit users who have each of the words in their email or name, newest first.
func (s *Service) Matching(ctx context.Context, words string, limit int) ([]string, error) {
	filter := Filter{Words: words}.sql()
	query := "SELECT id FROM users" + filter.Where()
	// A scan in order is slower for each row, so it is kept for words that are common enough to end it early.
	ids, err := db.Values[string](ctx, s.db, query+" LIMIT ?", filter.Args(limit)...)
	if err == nil && len(ids) == limit {
		return db.Values[string](ctx, s.db, query+" ORDER BY id DESC LIMIT ?", filter.Args(limit)...)
	}
	slices.Sort(ids)
	slices.Reverse(ids)
	return ids, err
}

// SetRole changes a user's role, if the caller is an admin.
func (s *Service) SetRole(ctx context.Context, callerID, typedID string, role token.Role) (Account, error) {
	if role != token.Customer && role != token.Owner && role != token.ShopAdmin {
		return Account{}, apperr.InvalidField("role", "NOT_A_SHOP_ROLE", "must be CUSTOMER, OWNER or ADMIN")
	}
	return s.updateTyped(ctx, callerID, typedID, change{role: role})
}

// Suspend suspends a user, or ends that, if the caller is an admin.
func (s *Service) Suspend(ctx context.Context, callerID, typedID string, suspended bool) (Account, error) {
	return s.updateTyped(ctx, callerID, typedID, change{suspended: &suspended})
}

func (s *Service) updateTyped(ctx context.Context, callerID, typedID string, c change) (Account, error) {
	id, err := parseUserID(typedID)
	if err != nil {
		return Account{}, err
	}
	return s.update(ctx, callerID, id, c)
}

// PublicURL returns the address that links start with, or "".
func (s *Service) PublicURL() string { return s.options.PublicURL }
