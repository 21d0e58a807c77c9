package token

import (
	"context"
	"crypto/rand"
	"errors"
	"strings"
	"time"

	"github.com/golang-jwt/jwt/v5"

	"github.com/pabal-dev/pabal/internal/db"
	"github.com/pabal-dev/pabal/internal/fault"
)

// Role is what a user of the shop is.
type Role string

// The roles.
const (
	Customer  Role = "CUSTOMER"
	Owner     Role = "OWNER"
	ShopAdmin Role = "ADMIN"
)

// OperatorUserID is who an operator's admin token, or one of the shop's own services, is in the
// shop. It has no account.
const OperatorUserID = "00000000-0000-0000-0000-000000000000"

// User is a user of the shop, as they were when their token was signed. The zero value is nobody.
type User struct {
	ID   string
	Role Role
	// Language is "" for a user who has chosen none.
	Language string
}

// IsAdmin reports whether the user may act for everybody.
func (u User) IsAdmin() bool { return u.Role == ShopAdmin }

// ActsFor reports whether the user is the one with that id, or an admin.
func (u User) ActsFor(userID string) bool { return u.IsAdmin() || (u.ID != "" && u.ID == userID) }

type userClaims struct {
	jwt.RegisteredClaims
	Role     Role   `json:"role"`
	Language string `json:"language,omitempty"`
}

const issuer = "pabal"

// Signer signs and checks users' access tokens. They are JWTs, so a service checks one without
// asking another, and none can be revoked: they are short-lived instead.
type Signer struct {
	secret []byte
	now    func() time.Time
}

// NewSigner signs with the configured secret or, for "", with one that it makes once and stores.
func NewSigner(ctx context.Context, d *db.DB, configured string) (*Signer, error) {
	if configured != "" {
		return &Signer{secret: []byte(configured), now: d.Now}, nil
	}
	stored, err := db.Returning(ctx, d, func(ctx context.Context, tx *db.Tx) (string, error) {
		if _, err := tx.InsertIfNew(ctx, "INSERT INTO auth_secrets (id, secret) VALUES (1, ?)", rand.Text()+rand.Text()); err != nil {
			return "", err
		}
		return db.Value[string](ctx, tx, "SELECT secret FROM auth_secrets WHERE id = 1")
	})
	return &Signer{secret: []byte(stored), now: d.Now}, err
}

// Sign returns an access token for user.
func (s *Signer) Sign(user User, lifetime time.Duration) (string, error) {
	now := s.now()
	return jwt.NewWithClaims(jwt.SigningMethodHS256, userClaims{
		RegisteredClaims: jwt.RegisteredClaims{
			Issuer: issuer, Subject: user.ID, IssuedAt: jwt.NewNumericDate(now), ExpiresAt: jwt.NewNumericDate(now.Add(lifetime)),
		},
		Role: user.Role, Language: user.Language,
	}).SignedString(s.secret)
}

// LooksSigned reports whether a secret has the form of a user's token.
func LooksSigned(secret string) bool {
	return strings.HasPrefix(secret, "eyJ") && strings.Count(secret, ".") == 2
}

// Verify returns the user that an access token was signed for.
func (s *Signer) Verify(signed string) (User, error) {
	var claims userClaims
	_, err := jwt.ParseWithClaims(signed, &claims, func(*jwt.Token) (any, error) { return s.secret, nil },
		jwt.WithValidMethods([]string{jwt.SigningMethodHS256.Alg()}), jwt.WithIssuer(issuer), jwt.WithExpirationRequired(), jwt.WithTimeFunc(s.now))
	switch {
	case errors.Is(err, jwt.ErrTokenExpired):
		return User{}, fault.New(fault.Unauthorized, "TOKEN_EXPIRED", "the access token has expired; get a new one from /api/v1/auth/refresh")
	case err != nil || claims.Subject == "":
		return User{}, fault.New(fault.Unauthorized, "UNAUTHORIZED", "the access token is not valid")
	}
	return User{ID: claims.Subject, Role: claims.Role, Language: claims.Language}, nil
}
