package user

import (
	"context"
	"errors"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/token"
)

// Draft is an account that an operator makes.
type Draft struct {
	Email, Name, Language string
	Role                  token.Role
	// Password is nil for a user who will set their own.
	Password *string
}

// Created is a new account. If it has no password yet, it comes with the link that sets one.
type Created struct {
	Account
	*Link
}

// Create makes an account of any role. It sends no mail.
func (s *Service) Create(ctx context.Context, draft Draft) (Created, error) {
	account, err := newCustomer(draft.Email, draft.Name, draft.Language)
	if err != nil {
		return Created{}, err
	}
	hash := blankHash().phc()
	if draft.Password != nil {
		if err := checkPassword(*draft.Password, account.Email); err != nil {
			return Created{}, err
		}
		if hash, err = s.hasher.hash(ctx, *draft.Password); err != nil {
			return Created{}, err
		}
	}
	return db.Returning(ctx, s.db, func(ctx context.Context, tx *db.Tx) (Created, error) {
		account.Role, account.CreatedAt = draft.Role, tx.Now()
		if err := s.create(ctx, tx, account, hash); err != nil || draft.Password != nil {
			return Created{Account: account}, err
		}
		link, err := addLink(ctx, tx, account.ID, toReset, false)
		return Created{Account: account, Link: &link}, err
	})
}

// ResetLink returns a link that sets the password of the user with an email or an id. It sends no mail.
func (s *Service) ResetLink(ctx context.Context, emailOrID string) (Link, error) {
	return db.Returning(ctx, s.db, func(ctx context.Context, tx *db.Tx) (Link, error) {
		folded := foldEmail(emailOrID)
		account, err := accounts.One(ctx, tx, "WHERE email = ? OR id = ? FOR UPDATE", folded, folded)
		switch {
		case errors.Is(err, db.ErrNotFound):
			return Link{}, errNoSuchUser()
		case err != nil:
			return Link{}, err
		case account.Suspended:
			return Link{}, errSuspended()
		}
		return addLink(ctx, tx, account.ID, toReset, false)
	})
}

// Walk visits the matching accounts, oldest first.
func (s *Service) Walk(ctx context.Context, filter Filter, visit func([]Account) error) error {
	return db.Walk(ctx, s.db, accounts, filter.sql(), "id", func(a Account) string { return a.ID }, visit)
}
