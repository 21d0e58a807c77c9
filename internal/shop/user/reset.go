package user

import (
	"cmp"
	"context"
	"errors"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

// forgot gives an unknown email the same work, limits and answer as a known one. The mail's handler tells them apart.
func (s *Service) forgot(ctx context.Context, address, typedEmail string) error {
	email, err := parseEmail(typedEmail)
	if err != nil {
		return err
	}
	if err := s.requireMail(); err != nil {
		return err
	}
	if err := s.limits.mailsByAddress.Count(ctx, address); err != nil {
		return err
	}
	if err := s.limits.mailsByAccount.Count(ctx, email); err != nil {
		return err
	}
	stored, err := findPassword(ctx, s.db, email)
	if err != nil && !errors.Is(err, db.ErrNotFound) {
		return err
	}
	return s.db.Write(ctx, func(ctx context.Context, tx *db.Tx) error {
		return s.requestMail(ctx, tx, stored.userID, toReset)
	})
}

// reset sets a password and ends every sign-in. A password that is refused does not use up the token.
func (s *Service) reset(ctx context.Context, linkToken, password string) error {
	link, err := s.findLink(ctx, s.db, toReset, linkToken)
	if err != nil {
		return err
	}
	account, err := findAccount(ctx, s.db, link.userID)
	if err != nil {
		return err
	}
	hash, err := s.hashNewPassword(ctx, password, account.Email)
	if err != nil {
		return err
	}
	return s.db.Write(ctx, func(ctx context.Context, tx *db.Tx) error {
		account, err := s.spendLink(ctx, tx, toReset, linkToken)
		if err != nil {
			return err
		}
		if account.Suspended {
			return errSuspended()
		}
		account.version++
		if err := saveAccount(ctx, tx, account); err != nil {
			return err
		}
		if err := s.setPassword(ctx, tx, account.ID, hash); err != nil {
			return err
		}
		if err := dropRefreshTokens(ctx, tx, account.ID); err != nil {
			return err
		}
		return s.revoke(ctx, tx, token.Revocation{UserID: account.ID, Version: account.version})
	})
}

// changePassword ends every sign-in but the caller's.
func (s *Service) changePassword(ctx context.Context, address string, caller token.User, current, password string) error {
	account, proof, err := s.confirmPassword(ctx, address, caller.ID, current)
	if err != nil {
		return err
	}
	hash, err := s.hashNewPassword(ctx, password, account.Email)
	if err != nil {
		return err
	}
	return s.db.Write(ctx, func(ctx context.Context, tx *db.Tx) error {
		if err := lockPassword(ctx, tx, proof); err != nil {
			return db.IfMissing(err, errWrongPassword())
		}
		if err := s.setPassword(ctx, tx, caller.ID, hash); err != nil {
			return err
		}
		return s.endOtherSignIns(ctx, tx, caller)
	})
}

// errWrongPassword is not a 401, which would make an app refresh a token that is good.
func errWrongPassword() error {
	return apperr.New(apperr.Forbidden, "WRONG_PASSWORD", "the current password is wrong")
}

// confirmPassword checks the password of a user who is signed in. A wrong one counts as a failed login, so a stolen
// token is no better a way to guess it.
func (s *Service) confirmPassword(ctx context.Context, address, userID, password string) (Account, storedPassword, error) {
	account, err := findAccount(ctx, s.db, userID)
	if err != nil {
		return account, storedPassword{}, err
	}
	leave, err := s.limits.passwordChecks.Enter(ctx)
	if err != nil {
		return account, storedPassword{}, err
	}
	defer leave()
	proof, err := s.authenticate(ctx, address, Credentials{Email: account.Email, Password: password})
	if apperr.Is(err, apperr.Unauthorized) || (err == nil && proof.userID != userID) {
		err = errWrongPassword()
	}
	return account, proof, err
}

func (s *Service) hashNewPassword(ctx context.Context, password, email string) (string, error) {
	if err := checkPassword(password, email); err != nil {
		return "", err
	}
	leave, err := s.limits.passwordChecks.Enter(ctx)
	if err != nil {
		return "", err
	}
	defer leave()
	return s.hasher.hash(ctx, password)
}

// setPassword also voids the links that could set another, ends the sessions in the console, and tells the user.
func (s *Service) setPassword(ctx context.Context, tx *db.Tx, userID, hash string) error {
	if err := tx.Exec(ctx, "UPDATE users SET password_hash = ? WHERE id = ?", hash, userID); err != nil {
		return err
	}
	return cmp.Or(voidLinks(ctx, tx, userID, toReset), voidLinks(ctx, tx, userID, toConsole),
		s.tellOfPasswordChange(ctx, tx, userID))
}
