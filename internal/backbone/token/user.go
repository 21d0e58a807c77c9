package token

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
