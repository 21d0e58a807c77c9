package token

import (
	"context"
	"crypto/rand"
	"errors"
	"strings"
	"time"

	"github.com/golang-jwt/jwt/v5"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

type userClaims struct {
	jwt.RegisteredClaims
	Role     Role   `json:"role"`
	Language string `json:"language,omitempty"`
	Demoted  bool   `json:"demoted,omitempty"`
	SignIn   string `json:"sid,omitempty"`
	Version  int64  `json:"ver,omitempty"`
}

const issuer = "pabal"

// Signer signs and checks users' access tokens. They are JWTs, so a service checks one without
// asking another, and then looks in its own database for a Revocation.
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
		_, err := tx.InsertIfNew(ctx, "INSERT INTO auth_secrets (id, secret) VALUES (1, ?)", rand.Text()+rand.Text())
		if err != nil {
			return "", err
		}
		return storedSecret(ctx, tx)
	})
	return &Signer{secret: []byte(stored), now: d.Now}, err
}

// SignerOf returns the signer of a secret, with no database.
func SignerOf(secret string) *Signer { return &Signer{secret: []byte(secret), now: time.Now} }

// StoredSigner returns the signer of the secret that NewSigner has stored, or db.ErrNotFound.
func StoredSigner(ctx context.Context, q db.Querier) (*Signer, error) {
	secret, err := storedSecret(ctx, q)
	if err != nil {
		return nil, err
	}
	return SignerOf(secret), nil
}

func storedSecret(ctx context.Context, q db.Querier) (string, error) {
	return db.Value[string](ctx, q, "SELECT secret FROM auth_secrets WHERE id = 1")
}

// Sign returns an access token for user.
func (s *Signer) Sign(user User, lifetime time.Duration) (string, error) {
	now := s.now()
	return jwt.NewWithClaims(jwt.SigningMethodHS256, userClaims{
		RegisteredClaims: jwt.RegisteredClaims{
			Issuer: issuer, Subject: user.ID,
			IssuedAt: jwt.NewNumericDate(now), ExpiresAt: jwt.NewNumericDate(now.Add(lifetime)),
		},
		Role: user.Role, Language: user.Language, Demoted: user.Demoted, SignIn: user.SignIn, Version: user.Version,
	}).SignedString(s.secret)
}

// maxClockSkew is how much two machines' clocks may differ. A service's token lasts just that long.
const maxClockSkew = 5 * time.Minute

// SignForService returns the token with which this process calls another.
func (s *Signer) SignForService() (string, error) {
	return s.Sign(User{ID: OperatorUserID, Role: ShopAdmin}, maxClockSkew)
}

// LooksSigned reports whether a secret has the form of a user's token.
func LooksSigned(secret string) bool {
	return strings.HasPrefix(secret, "eyJ") && strings.Count(secret, ".") == 2
}

// Verify returns the user that an access token was signed for.
func (s *Signer) Verify(signed string) (User, error) {
	var claims userClaims
	_, err := jwt.ParseWithClaims(signed, &claims, func(*jwt.Token) (any, error) { return s.secret, nil },
		jwt.WithValidMethods([]string{jwt.SigningMethodHS256.Alg()}), jwt.WithIssuer(issuer),
		jwt.WithExpirationRequired(), jwt.WithTimeFunc(s.now))
	// One that was signed under a clock which ran ahead would outlast both its lifetime and its revocation.
	fromTheFuture := err == nil && claims.IssuedAt != nil && claims.IssuedAt.After(s.now().Add(maxClockSkew))
	switch {
	case errors.Is(err, jwt.ErrTokenExpired) || fromTheFuture:
		return User{}, apperr.New(apperr.Unauthorized, "TOKEN_EXPIRED",
			"the access token has expired; get a new one from /api/v1/auth/refresh")
	case err != nil || claims.Subject == "":
		return User{}, apperr.New(apperr.Unauthorized, "UNAUTHORIZED", "the access token is not valid")
	}
	return User{
		ID: claims.Subject, Role: claims.Role, Language: claims.Language,
		Demoted: claims.Demoted, SignIn: claims.SignIn, Version: claims.Version,
	}, nil
}

// Role is what a user of the shop is.
type Role string

// The roles.
const (
	Customer  Role = "CUSTOMER"
	Owner     Role = "OWNER"
	ShopAdmin Role = "ADMIN"
)

// OperatorUserID is the shop's user id for an operator's admin token and for its own services. It has no account.
const OperatorUserID = "00000000-0000-0000-0000-000000000000"

// User is a user of the shop, as they were when their token was signed. The zero value is nobody.
type User struct {
	ID   string
	Role Role
	// Language is "" for a user who has chosen none.
	Language string
	// Demoted marks a customer who had a higher role. The role alone cannot tell, since a token that was
	// signed before a promotion stays valid.
	Demoted bool
	// SignIn is the id of the login, and Version is the account's version. A Revocation matches on them.
	SignIn  string
	Version int64
}

// IsAdmin reports whether the user may act for everybody.
func (u User) IsAdmin() bool { return u.Role == ShopAdmin }

// OwnerID returns the owner id under which the user manages stores. It is "" for one who has been demoted.
func (u User) OwnerID() string {
	if u.Demoted {
		return ""
	}
	return u.ID
}

// Manages reports whether the user may manage the stores of an owner: as that owner, or as an admin.
func (u User) Manages(ownerID string) bool {
	return u.IsAdmin() || (ownerID != "" && u.OwnerID() == ownerID)
}

// ActsFor reports whether the user is the one with that id, or an admin.
func (u User) ActsFor(userID string) bool { return u.IsAdmin() || (u.ID != "" && u.ID == userID) }
