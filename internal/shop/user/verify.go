package user

import (
	"context"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

func (s *Service) verify(ctx context.Context, token string) error {
	return s.db.Write(ctx, func(ctx context.Context, tx *db.Tx) error {
		account, err := s.spendLink(ctx, tx, toVerify, token)
		if err != nil {
			return err
		}
		return saveAccount(ctx, tx, account)
	})
}

func (s *Service) resendVerification(ctx context.Context, userID string) error {
	if err := s.requireMail(); err != nil {
		return err
	}
	if err := s.limits.mailsByAccount.Count(ctx, userID); err != nil {
		return err
	}
	return s.db.Write(ctx, func(ctx context.Context, tx *db.Tx) error {
		account, err := findAccount(ctx, tx, userID)
		if err != nil {
			return err
		}
		if account.EmailVerified {
			return apperr.New(apperr.Conflict, "EMAIL_ALREADY_VERIFIED", "this email address is verified already")
		}
		switch allowed, err := mayMailLink(ctx, tx, userID, toVerify); {
		case err != nil:
			return err
		case !allowed:
			return apperr.Because(apperr.TooMany, "TOO_MANY_MAILS", apperr.Say("TOO_MANY_UNUSED_LINKS",
				"%d mails have been sent within a day, and their links still work; use one of them", maxMailedLinks)).
				WithRetryAfter(toVerify.lifetime())
		}
		return s.requestMail(ctx, tx, userID, toVerify)
	})
}
