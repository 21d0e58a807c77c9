package user

import (
	"context"
	"fmt"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/idempotency"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

// Signup asks for an account.
type Signup struct {
	Credentials
	Name     string `json:"name,omitempty" doc:"At most 100 characters."`
	Language string `json:"language,omitempty" doc:"ko or en; a locale such as ko-KR will do."`
}

// Identity says who a user is.
type Identity struct {
	UserID string     `json:"userId"`
	Role   token.Role `json:"role" enum:"CUSTOMER,OWNER,ADMIN"`
}

func (s *Service) signUp(ctx context.Context, address, idempotencyKey string, form Signup) (Identity, error) {
	account, err := newCustomer(form.Email, form.Name, form.Language)
	if err != nil {
		return Identity{}, err
	}
	if err := checkPassword(form.Password, account.Email); err != nil {
		return Identity{}, err
	}
	leave, err := s.limits.passwordChecks.Enter(ctx)
	if err != nil {
		return Identity{}, err
	}
	defer leave()
	// Count a taken email too, because that answer reveals who has an account.
	if err := s.limits.signups.Count(ctx, address); err != nil {
		return Identity{}, err
	}
	hash, err := s.hasher.hash(ctx, form.Password)
	if err != nil {
		return Identity{}, err
	}

	var keys []idempotency.Key
	if idempotencyKey != "" {
		// Leave the password out: the request is stored under a fast hash, against which guesses could be tested.
		request := fmt.Sprintf("%q %q %q", account.Email, account.Name, account.Language)
		keys = append(keys, idempotency.Key{Scope: "sign-up from " + address, Name: idempotencyKey, Request: request})
	}
	created, err := idempotency.Do(ctx, s.db, keys, func(ctx context.Context, tx *db.Tx) (Identity, error) {
		err := s.create(ctx, tx, account, hash)
		if err == nil && s.options.Mail != nil {
			err = s.requestMail(ctx, tx, account.ID, toVerify)
		}
		return Identity{UserID: account.ID, Role: account.Role}, err
	})
	if err != nil || created.UserID == account.ID {
		return created, err
	}

	// This request repeats an earlier one. Check its password, so as not to report success for one that was never set.
	if _, err = s.authenticate(ctx, address, form.Credentials); apperr.Is(err, apperr.Unauthorized) {
		err = idempotency.KeyReused()
	}
	return created, err
}
