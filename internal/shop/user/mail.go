package user

import (
	"cmp"
	"context"
	"errors"
	"strings"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/mail"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

// mailRequest holds no token: that is made when the mail is sent, so it is stored nowhere but as a hash. This is also
// why User sends these mails, and not Notification.
type mailRequest struct {
	// UserID is "" for an address that has no account.
	UserID string `json:"userId"`
}

// mailRequested is a topic for each purpose, so that a wave of sign-ups delays no reset.
func mailRequested(p purpose) bus.Topic[mailRequest] {
	return bus.Topic[mailRequest]("user.mail." + p)
}

// passwordChanged has a user told, in case somebody else did it.
const passwordChanged bus.Topic[mailRequest] = "user.mail.password"

func (s *Service) followMailRequests() {
	subscription := func(topic bus.Topic[mailRequest]) bus.Subscription {
		return bus.Subscription{
			Name: string(topic), Concurrency: 4, RetryDelays: s.options.MailRetryDelays,
			Timeout: s.options.MailTimeout + time.Minute, // a backstop: the sender has its own deadline
		}
	}
	passwordChanged.HandleCall(s.bus, subscription(passwordChanged), s.mailPasswordChange)
	for _, p := range []purpose{toReset, toVerify} {
		mailRequested(p).HandleCall(s.bus, subscription(mailRequested(p)),
			func(ctx context.Context, lease *bus.Lease, r mailRequest) (db.Work, error) {
				return s.mailLink(ctx, lease, r.UserID, p)
			})
	}
}

func (s *Service) requireMail() error {
	if s.options.Mail == nil {
		return apperr.New(apperr.Unavailable, "MAIL_NOT_SET_UP", "this shop sends no mail, since smtp.url is not set; "+
			"its operator can give a link to reset a password with `pabal shop users reset`")
	}
	return nil
}

func (s *Service) requestMail(ctx context.Context, tx *db.Tx, userID string, p purpose) error {
	return mailRequested(p).Publish(ctx, s.bus, tx, mailRequest{UserID: userID}, bus.Meta{Subject: userID})
}

func (s *Service) mailLink(ctx context.Context, lease *bus.Lease, userID string, p purpose) (db.Work, error) {
	var (
		to   Account
		link Link
	)
	err := lease.Write(ctx, func(ctx context.Context, tx *db.Tx) (err error) {
		to, link, err = linkToMail(ctx, tx, userID, p)
		return err
	})
	if err != nil || link.Token == "" {
		return nil, err
	}
	subject, body := letter(link.At(s.options.PublicURL), cmp.Or(to.Language, s.options.Language))
	// Each try has another token, and so another id: a mailbox must not drop it as a duplicate.
	err = s.options.Mail.Send(ctx, mail.Message{ID: event.NewID(), To: to.Email, Subject: subject, Body: body})
	if err == nil {
		return nil, nil
	}
	// A server may quote the mail that it refuses, and the error is stored and logged.
	failure := errors.New(strings.ReplaceAll(err.Error(), link.Token, "[token]"))
	if errors.Is(err, mail.ErrRecipientRefused) {
		// Anybody can sign up with a wrong address. No retry fixes that, and nobody should be paged for it.
		s.options.Log.Warn("mail dropped", "user", userID, "error", failure)
		return nil, nil
	}
	return func(ctx context.Context, tx *db.Tx) error { // or failed tries would use up maxMailedLinks
		return tx.Exec(ctx, "DELETE FROM user_link_tokens WHERE token_hash = ?", digest(link.Token))
	}, failure
}

// linkToMail returns no link if there is nothing to send.
func linkToMail(ctx context.Context, tx *db.Tx, userID string, p purpose) (Account, Link, error) {
	to, err := lockAccount(ctx, tx, userID)
	if apperr.Is(err, apperr.NotFound) {
		return to, Link{}, nil
	}
	if err != nil || to.Suspended || (p == toVerify && to.EmailVerified) {
		return to, Link{}, err
	}
	if allowed, err := mayMailLink(ctx, tx, userID, p); err != nil || !allowed {
		return to, Link{}, err
	}
	link, err := addLink(ctx, tx, userID, p, true)
	return to, link, err
}

func (s *Service) tellOfPasswordChange(ctx context.Context, tx *db.Tx, userID string) error {
	if s.options.Mail == nil {
		return nil
	}
	return passwordChanged.Publish(ctx, s.bus, tx, mailRequest{UserID: userID}, bus.Meta{Subject: userID})
}

func (s *Service) mailPasswordChange(ctx context.Context, _ *bus.Lease, r mailRequest) (db.Work, error) {
	to, err := findAccount(ctx, s.db, r.UserID)
	if apperr.Is(err, apperr.NotFound) { // they have left
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	subject, body := passwordChangeLetter(s.options.PublicURL, cmp.Or(to.Language, s.options.Language))
	err = s.options.Mail.Send(ctx, mail.Message{ID: event.NewID(), To: to.Email, Subject: subject, Body: body})
	if errors.Is(err, mail.ErrRecipientRefused) {
		s.options.Log.Warn("mail dropped", "user", to.ID, "error", err)
		return nil, nil
	}
	return nil, err
}
