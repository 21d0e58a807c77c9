package user

import (
	"context"
	"crypto/rand"
	"strings"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

// purpose is what a link's token is good for. It is also the name of the storefront's page that takes the token.
type purpose string

const (
	toReset  purpose = "reset"
	toVerify purpose = "verify"
)

func (p purpose) lifetime() time.Duration {
	if p == toVerify {
		return 24 * time.Hour
	}
	return time.Hour
}

// Link is a token that works once, and the address of the page that takes it. Only the token's hash is stored.
type Link struct {
	// URL is "" if the shop's address is not known.
	URL       string    `json:"link,omitempty"`
	Token     string    `json:"token"`
	ExpiresAt time.Time `json:"expiresAt"`
	purpose   purpose
}

// At returns the link for a shop at an address. The token is in the fragment, which browsers do not send, so it
// reaches no access log.
func (l Link) At(publicURL string) Link {
	if publicURL != "" {
		l.URL = strings.TrimRight(publicURL, "/") + "/shop/" + string(l.purpose) + "#token=" + l.Token
	}
	return l
}

// addLink leaves the user's earlier links valid, or a stranger could void one by asking for another.
func addLink(ctx context.Context, tx *db.Tx, userID string, p purpose, mailed bool) (Link, error) {
	link := Link{Token: rand.Text(), ExpiresAt: tx.Now().Add(p.lifetime()), purpose: p}
	return link, tx.Exec(ctx, `INSERT INTO user_link_tokens (token_hash, user_id, purpose, mailed, expires_at)
		VALUES (?, ?, ?, ?, ?)`, digest(link.Token), userID, p, mailed, link.ExpiresAt)
}

// maxMailedLinks bounds a user's unexpired links of one purpose, and so the mail that anybody can have sent to them.
const maxMailedLinks = 5

func mayMailLink(ctx context.Context, tx *db.Tx, userID string, p purpose) (bool, error) {
	live, err := db.Value[int](ctx, tx, `SELECT COUNT(*) FROM user_link_tokens
		WHERE user_id = ? AND purpose = ? AND mailed = TRUE AND expires_at > ?`, userID, p, tx.Now())
	return live < maxMailedLinks, err
}

type storedLink struct {
	userID string
	mailed bool
}

func errBadLink() error {
	return apperr.New(apperr.Invalid, "INVALID_LINK_TOKEN", "the token is unknown, used or expired; ask for a new one")
}

func (s *Service) findLink(ctx context.Context, q db.Querier, p purpose, token string) (storedLink, error) {
	link, err := db.One(ctx, q, func(l *storedLink) []any { return []any{&l.userID, &l.mailed} },
		"SELECT user_id, mailed FROM user_link_tokens WHERE token_hash = ? AND purpose = ? AND expires_at > ?",
		digest(strings.TrimSpace(token)), p, s.db.Now())
	return link, db.IfMissing(err, errBadLink())
}

// spendLink returns the token's account, locked, and voids all of its links of that purpose. Of two requests with one
// token, the second waits for the lock and then finds none.
func (s *Service) spendLink(ctx context.Context, tx *db.Tx, p purpose, token string) (Account, error) {
	link, err := s.findLink(ctx, tx, p, token)
	if err != nil {
		return Account{}, err
	}
	account, err := lockAccount(ctx, tx, link.userID)
	if err == nil || apperr.Is(err, apperr.NotFound) { // the links of a user who has left are gone too
		_, err = s.findLink(ctx, tx, p, token)
	}
	if err != nil {
		return Account{}, err
	}
	account.EmailVerified = account.EmailVerified || link.mailed
	return account, voidLinks(ctx, tx, account.ID, p)
}

func voidLinks(ctx context.Context, tx *db.Tx, userID string, p purpose) error {
	return tx.Exec(ctx, "DELETE FROM user_link_tokens WHERE user_id = ? AND purpose = ?", userID, p)
}
