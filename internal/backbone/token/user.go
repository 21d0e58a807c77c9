package token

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
	// Demoted marks a customer who had a higher role. The role alone cannot tell, since a token that was
	// signed before a promotion stays valid.
	Demoted bool
	// SignIn and Version, which is the account's, are what a Revocation goes by.
	SignIn  string
	Version int64
}

// IsAdmin reports whether the user may act for everybody.
func (u User) IsAdmin() bool { return u.Role == ShopAdmin }

// OwnerID returns the owner's id of the stores that the user keeps. It is "" for one who has been demoted.
func (u User) OwnerID() string {
	if u.Demoted {
		return ""
	}
	return u.ID
}

// Keeps reports whether the user may run the stores of an owner: as that owner, or as an admin.
func (u User) Keeps(ownerID string) bool {
	return u.IsAdmin() || (ownerID != "" && u.OwnerID() == ownerID)
}

// ActsFor reports whether the user is the one with that id, or an admin.
func (u User) ActsFor(userID string) bool { return u.IsAdmin() || (u.ID != "" && u.ID == userID) }
