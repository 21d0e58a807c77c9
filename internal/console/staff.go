package console

import (
	"slices"

	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

const (
	// staffScope is that of a visitor who has signed in with a password. No token has it.
	staffScope token.Scope = "staff"
	// staffPrefix tells their session from a token's, in the cookie.
	staffPrefix = "staff."
)

// Staff lets an application's own admins sign in to its section, and to nothing else. One section may have it.
type Staff struct {
	// Accounts is the service that knows them, and Services are those whose pages they may use.
	Accounts string
	Services []string
	// SignIn returns the secret of a new session.
	SignIn func(v *Visit, email, password string) (string, error)
	// Recognise is called for every request. It returns an Unauthorized error once the session has ended.
	Recognise func(v *Visit, session string) (Member, error)
	SignOut   func(v *Visit, session string) error
}

// Member is one of the staff. Actor names them in records, and Name on the page.
type Member struct{ ID, Actor, Name string }

var errOperatorsOnly = apperr.New(apperr.Forbidden, "NEEDS_A_TOKEN",
	"this page is for operators; sign out, and sign in with an operator token")

// Operator reports whether the visitor has an admin token, which the staff do not.
func (v *Visit) Operator() bool { return v.Scope == token.Admin }

// staffSection returns nil if no section has staff.
func (c *Console) staffSection() *Section {
	i := slices.IndexFunc(c.sections, func(s Section) bool { return s.Staff != nil })
	if i < 0 {
		return nil
	}
	return &c.sections[i]
}

func (c *Console) admitsStaff() bool {
	section := c.staffSection()
	return section != nil && (c.runsHere(section.Staff.Accounts) || len(c.Peers.URLs()) > 0)
}

func (c *Console) signInStaff(v *Visit, next string) error {
	if !c.admitsStaff() {
		return errNotRunning
	}
	session, err := c.staffSection().Staff.SignIn(v, v.Posted("email"), v.r.PostFormValue("password"))
	if err == nil {
		v.SetCookie(sessionCookie, staffPrefix+session, c.SessionLifetime)
	}
	return v.GoTo(err, next, "")
}

// staffHome is the first page that the staff can open.
func (c *Console) staffHome(v *Visit) error {
	if sections := c.menu(v).Sections; len(sections) > 0 {
		return Detour{Location: sections[0].URL}
	}
	return errNotRunning
}
