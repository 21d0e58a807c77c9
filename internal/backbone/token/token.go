// Package token keeps operator tokens, and signs those of the shop's users.
//
// Of an operator token only the hash is stored; a plain SHA-256 is enough, because a token is
// random and cannot be guessed as a password can.
package token

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"crypto/subtle"
	"embed"
	"encoding/hex"
	"fmt"
	"slices"
	"time"
	"unicode/utf8"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/text"
)

//go:embed migrations
var migrations embed.FS

// Schema returns the package's migrations.
func Schema() db.Schema { return db.Schema{Name: "token", Files: migrations} }

// Scope is what a token may do.
type Scope string

// The scopes. Admin may do everything; each other scope only what routes grant to it.
const (
	Admin   Scope = "admin"
	Read    Scope = "read"
	Trigger Scope = "trigger"
	Feed    Scope = "feed"
	Metrics Scope = "metrics"
)

// Scopes lists them all.
func Scopes() []Scope { return []Scope{Admin, Read, Metrics, Trigger, Feed} }

const maxNameLength = 100

// Token describes a token, without its secret. The one from the settings has ID 0.
type Token struct {
	ID        int64      `json:"tokenId"`
	Name      string     `json:"name"`
	Scope     Scope      `json:"scope"`
	CreatedAt time.Time  `json:"createdAt"`
	RevokedAt *time.Time `json:"revokedAt"`
}

// Label names a token in a record of who did something. Its id is the one in `pabal tokens list`.
func (t Token) Label() string {
	switch {
	case t.ID == 0: // the admin token of the settings, which is not stored
		return "token " + t.Name
	case t.Name == "":
		return fmt.Sprintf("token %d", t.ID)
	}
	return fmt.Sprintf("token %d (%s)", t.ID, t.Name)
}

// Issued is a new token: the only time that its secret is known.
type Issued struct {
	Token
	Secret string `json:"token"`
}

var tokens = db.Source[Token]{
	From: "operator_tokens", Columns: "id, name, scope, created_at, revoked_at",
	Fields: func(t *Token) []any { return []any{&t.ID, &t.Name, &t.Scope, &t.CreatedAt, &t.RevokedAt} },
}

// Store issues and checks tokens.
type Store struct {
	db *db.DB
	// configuredHash is not stored, so changing the setting revokes its old value.
	configuredHash string
	revocations    *db.Loader[User, standing]
}

// NewStore returns a store that also accepts configuredAdmin, unless that is "".
func NewStore(d *db.DB, configuredAdmin string) *Store {
	s := &Store{db: d}
	s.revocations = db.NewLoader(s.loadStandings)
	if configuredAdmin != "" {
		s.configuredHash = hash(configuredAdmin)
	}
	return s
}

func hash(secret string) string {
	sum := sha256.Sum256([]byte(secret))
	return hex.EncodeToString(sum[:])
}

func newSecret() string { return "pabal_" + rand.Text() }

// Create issues a token.
func (s *Store) Create(ctx context.Context, name string, scope Scope) (Issued, error) {
	if !slices.Contains(Scopes(), scope) {
		return Issued{}, apperr.InvalidField("scope", "UNKNOWN_SCOPE",
			"%q is not one of admin, read, metrics, trigger and feed", scope)
	}
	if name != text.Line(name) || utf8.RuneCountInString(name) > maxNameLength {
		return Issued{}, apperr.InvalidField("name", "NOT_ONE_SHORT_LINE",
			"must be one line of at most %d characters", maxNameLength)
	}
	return db.Returning(ctx, s.db, func(ctx context.Context, tx *db.Tx) (issued Issued, err error) {
		issued = Issued{Token: Token{Name: name, Scope: scope, CreatedAt: tx.Now()}, Secret: newSecret()}
		issued.ID, err = tx.InsertID(ctx,
			"INSERT INTO operator_tokens (name, scope, secret_hash, created_at) VALUES (?, ?, ?, ?)",
			name, scope, hash(issued.Secret), issued.CreatedAt)
		return issued, err
	})
}

// CreateFirstAdmin issues an admin token once in a database's life, and returns its secret.
// It returns "" later on, and whenever the settings provide one.
func (s *Store) CreateFirstAdmin(ctx context.Context) (string, error) {
	if s.configuredHash != "" {
		return "", nil
	}
	return db.Returning(ctx, s.db, func(ctx context.Context, tx *db.Tx) (string, error) {
		secret := newSecret()
		first, err := tx.InsertIfNew(ctx,
			"INSERT INTO operator_tokens (name, scope, secret_hash, first_admin, created_at) VALUES (?, ?, ?, TRUE, ?)",
			"first start", Admin, hash(secret), tx.Now())
		if !first {
			return "", err
		}
		return secret, err
	})
}

// List returns every stored token, revoked ones too, newest first.
func (s *Store) List(ctx context.Context) ([]Token, error) {
	return tokens.All(ctx, s.db, "ORDER BY id DESC")
}

// Revoke ends a token at once, in every process.
func (s *Store) Revoke(ctx context.Context, id int64) error {
	const revoke = "UPDATE operator_tokens SET revoked_at = COALESCE(revoked_at, ?) WHERE id = ?"
	return s.db.Write(ctx, func(ctx context.Context, tx *db.Tx) error {
		found, err := tx.Affect(ctx, revoke, tx.Now(), id)
		if err == nil && found == 0 {
			return apperr.New(apperr.NotFound, "TOKEN_NOT_FOUND", "there is no token %d; `pabal tokens list` shows them", id)
		}
		return err
	})
}

// IsConfigured reports whether secret is the admin token of the settings.
func (s *Store) IsConfigured(secret string) bool { return s.isConfiguredHash(hash(secret)) }

func (s *Store) isConfiguredHash(secretHash string) bool {
	return subtle.ConstantTimeCompare([]byte(secretHash), []byte(s.configuredHash)) == 1
}

// Authenticate returns the token that a secret belongs to.
func (s *Store) Authenticate(ctx context.Context, secret string) (Token, error) {
	return s.withHash(ctx, hash(secret))
}

func (s *Store) withHash(ctx context.Context, secretHash string) (Token, error) {
	if s.isConfiguredHash(secretHash) {
		return Token{Name: "admin_token", Scope: Admin}, nil
	}
	token, err := tokens.One(ctx, s.db, "WHERE secret_hash = ? AND revoked_at IS NULL", secretHash)
	return token, db.IfMissing(err, apperr.New(apperr.Unauthorized, "UNAUTHORIZED", "the token is unknown or revoked"))
}
