package event

import (
	"crypto/sha256"
	"errors"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/alert"
	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/platform/lang"
)

// The topics of users, stores and products. Their events carry a version, and a reader keeps the highest.
const (
	UserCreated bus.Topic[User] = "user.created"
	UserUpdated bus.Topic[User] = "user.updated"
	// UserDeleted says that a user has left. Every service erases what it holds of them, and no earlier event of
	// theirs brings it back.
	UserDeleted bus.Topic[Leaver] = "user.deleted"
	// UserDeletionUndone lets a user order again after a deletion that was refused or cut short.
	UserDeletionUndone bus.Topic[Leaver] = "user.deletion.undone"

	StoreCreated  bus.Topic[Store] = "store.created"
	StoreDeleted  bus.Topic[Store] = "store.deleted"
	StoreRestored bus.Topic[Store] = "store.restored"
	// StoreUpdated reports a new name, new terms, or a suspension or its end.
	StoreUpdated bus.Topic[Store] = "store.updated"
	// StoreApplicationChanged reports that a customer has applied to sell, or has had an answer.
	StoreApplicationChanged bus.Topic[Application] = "store.application.changed"
	// StoreDeletionUndone reopens the order gate after a deletion that was cut short.
	StoreDeletionUndone bus.Topic[Store] = "store.deletion.undone"

	ProductCreated bus.Topic[Product] = "product.created"
	ProductUpdated bus.Topic[Product] = "product.updated"

	StockSyncAlert bus.Topic[StockMismatch] = "stock.sync.alert"
	// StockSyncFinished ends every run of stock-sync, also a clean one.
	StockSyncFinished bus.Topic[StockSync] = "stock.sync.finished"
)

// User is a user as they are at one version.
type User struct {
	UserID string `json:"userId"`
	Email  string `json:"email"`
	Name   string `json:"name"`
	// Language is "" for a user who has chosen none.
	Language lang.Code  `json:"language"`
	Role     token.Role `json:"role"`
	Version  int64      `json:"version"`
}

// About returns the user's id.
func (u User) About() string { return u.UserID }

// Validate checks the id.
func (u User) Validate() error { return checkID("userId", u.UserID) }

// Leaver is a user who is leaving, at one version of their account.
type Leaver struct {
	UserID  string `json:"userId"`
	Version int64  `json:"version"`
}

// About returns the user's id.
func (l Leaver) About() string { return l.UserID }

// Validate checks the id.
func (l Leaver) Validate() error { return checkID("userId", l.UserID) }

// ApplicationStatus is where an application to sell stands.
type ApplicationStatus string

// The statuses of an application.
const (
	ApplicationPending  ApplicationStatus = "PENDING"
	ApplicationApproved ApplicationStatus = "APPROVED"
	ApplicationRejected ApplicationStatus = "REJECTED"
)

// Application is a customer's request to sell, at one of its statuses. It leaves the seller's details out.
type Application struct {
	ApplicationID string            `json:"applicationId"`
	UserID        string            `json:"userId"`
	StoreName     string            `json:"storeName"`
	Status        ApplicationStatus `json:"status"`
}

// About returns the applicant's id.
func (a Application) About() string { return a.UserID }

// Validate checks the ids.
func (a Application) Validate() error {
	return errors.Join(checkID("applicationId", a.ApplicationID), checkID("userId", a.UserID))
}

// Store is a store as it is at one version.
type Store struct {
	StoreID   string     `json:"storeId"`
	OwnerID   string     `json:"ownerId"`
	Name      string     `json:"name"`
	DeletedAt *time.Time `json:"deletedAt,omitempty"`
	Version   int64      `json:"version"`
	// Suspended means that an admin has stopped its sales.
	Suspended bool `json:"suspended,omitempty"`
	Terms
}

// About returns the store's id.
func (s Store) About() string { return s.StoreID }

// Validate checks the ids and the terms.
func (s Store) Validate() error {
	return errors.Join(checkID("storeId", s.StoreID), checkID("ownerId", s.OwnerID), s.Terms.Validate())
}

// ProductStatus says whether a product can be ordered.
type ProductStatus string

// The statuses of a product.
const (
	Selling      ProductStatus = "SELLING"
	Discontinued ProductStatus = "DISCONTINUED"
	// Drafted is a product that only its seller can see yet.
	Drafted ProductStatus = "DRAFT"
)

// Product is a product as it is at one version, without its stock.
type Product struct {
	ProductID string        `json:"productId"`
	StoreID   string        `json:"storeId"`
	Name      string        `json:"name"`
	Price     int64         `json:"price"`
	Status    ProductStatus `json:"status"`
	Version   int64         `json:"version"`
	SKU       string        `json:"sku,omitempty"`
}

// About returns the product's id.
func (p Product) About() string { return p.ProductID }

// Validate checks the ids.
func (p Product) Validate() error {
	return errors.Join(checkID("productId", p.ProductID), checkID("storeId", p.StoreID))
}

// SyncAction is what stock-sync did about a mismatch.
type SyncAction string

// The actions. Stock that differs from its ledger is left for a person to fix.
const (
	CacheRepaired SyncAction = "CACHE_REPAIRED"
	NothingDone   SyncAction = "NONE"
)

// StockSync sums up one run of stock-sync.
type StockSync struct {
	// RunID is a UUIDv7, so a later run's sorts later.
	RunID string `json:"runId"`
	// Mismatches counts the products that differ, and LedgerMismatches those of them whose ledger does.
	Mismatches       int `json:"mismatches"`
	LedgerMismatches int `json:"ledgerMismatches"`
}

// About returns the run's id.
func (s StockSync) About() string { return s.RunID }

// StockMismatch is a product whose stock differs from the cache or from its ledger.
type StockMismatch struct {
	StockSync
	ProductID string `json:"productId"`
	DBStock   int64  `json:"dbStock"`
	// RedisStock is nil if the cache holds no number.
	RedisStock  *int64         `json:"redisStock"`
	LedgerStock int64          `json:"ledgerStock"`
	Action      SyncAction     `json:"action"`
	Severity    alert.Severity `json:"severity"`
}

// About returns the product's id.
func (m StockMismatch) About() string { return m.ProductID }

// Validate checks the id.
func (m StockMismatch) Validate() error { return checkID("productId", m.ProductID) }

// UserAccessRevoked tells the services on other databases of a logout or a demotion.
const UserAccessRevoked bus.Topic[Revocation] = "user.access.revoked"

// Revocation names the access tokens that are to be refused.
type Revocation struct{ token.Revocation }

// About returns the user's id.
func (r Revocation) About() string { return r.UserID }

// Validate checks the ids.
func (r Revocation) Validate() error {
	if r.SignIn != "" && len(r.SignIn) != 2*sha256.Size {
		return errors.New("signIn must be a SHA-256 digest in hexadecimal")
	}
	return checkID("userId", r.UserID)
}
