package user

import (
	"net/mail"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/lang"
	"github.com/pabal-dev/pabal/internal/platform/text"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

const (
	maxEmailBytes     = 254 // what SMTP carries
	maxNameCharacters = 100
	firstVersion      = 1
)

// Account is a user, without their password.
type Account struct {
	ID            string     `json:"userId"`
	Role          token.Role `json:"role" enum:"CUSTOMER,OWNER,ADMIN"`
	Email         string     `json:"email"`
	Name          string     `json:"name"`
	Language      lang.Code  `json:"language" doc:"ko or en; empty for a user who has chosen none."`
	CreatedAt     time.Time  `json:"createdAt"`
	EmailVerified bool       `json:"emailVerified" doc:"The user has used a link that was mailed to them."`
	Suspended     bool       `json:"suspended"`

	version, undoneVersion int64
	demoted                bool
}

func (a Account) signedIn(signIn string) token.User {
	return token.User{
		ID: a.ID, Role: a.Role, Language: string(a.Language), Demoted: a.demoted, SignIn: signIn, Version: a.version,
	}
}

// outdates reports whether access tokens from before the change must be revoked. They would claim too much after a
// demotion or a suspension, or keep a reinstated owner out of their stores. Any other promotion revokes none.
func (a Account) outdates(before Account) bool {
	return a.demoted != before.demoted || (before.Role == token.ShopAdmin && a.Role != token.ShopAdmin) ||
		(a.Suspended && !before.Suspended)
}

func (a Account) message() event.User {
	return event.User{UserID: a.ID, Email: a.Email, Name: a.Name, Language: a.Language, Role: a.Role, Version: a.version}
}

func (a Account) leaver() event.Leaver { return event.Leaver{UserID: a.ID, Version: a.version} }

// change is what to set in an account. A field with the zero value stays as it is.
type change struct {
	role           token.Role
	name, language *string
	suspended      *bool
}

func (a Account) with(c change) (_ Account, err error) {
	if c.role != "" && c.role != a.Role {
		a.Role, a.demoted = c.role, c.role == token.Customer
	}
	if c.suspended != nil {
		a.Suspended = *c.suspended
	}
	if c.name != nil {
		if a.Name, err = parseName(*c.name); err != nil {
			return a, err
		}
	}
	if c.language != nil {
		a.Language, err = parseLanguage(*c.language)
	}
	return a, err
}

func newCustomer(email, name, language string) (Account, error) {
	email, err := parseEmail(email)
	if err != nil {
		return Account{}, err
	}
	account := Account{ID: event.NewID(), Role: token.Customer, Email: email, version: firstVersion}
	return account.with(change{name: &name, language: &language})
}

// foldEmail returns the normal form that is stored and compared.
func foldEmail(typed string) string { return text.Fold(strings.TrimSpace(typed)) }

// parseEmail admits only a bare address, which is safe in a mail header as it stands.
func parseEmail(typed string) (string, error) {
	email := foldEmail(typed)
	if len(email) > maxEmailBytes {
		return "", apperr.InvalidField("email", "TOO_MANY_BYTES", "is longer than the limit of %d bytes", maxEmailBytes)
	}
	unprintable := strings.ContainsFunc(strings.TrimSpace(typed), func(r rune) bool { return !unicode.IsPrint(r) })
	if parsed, err := mail.ParseAddress(email); err != nil || parsed.Address != email || unprintable {
		return "", apperr.InvalidField("email", "NOT_AN_EMAIL", "must be one bare address, such as kim@example.com")
	}
	return email, nil
}

func parseName(typed string) (string, error) {
	name := text.Name(typed)
	if utf8.RuneCountInString(name) > maxNameCharacters {
		return "", apperr.InvalidField("name", "TOO_MANY_CHARACTERS",
			"is longer than the limit of %d characters", maxNameCharacters)
	}
	return name, nil
}

// parseLanguage also reads a device's locale, such as ko-KR or en_US.
func parseLanguage(typed string) (lang.Code, error) {
	tag := strings.ToLower(strings.TrimSpace(typed))
	if tag == "" {
		return "", nil
	}
	primary, _, _ := strings.Cut(strings.ReplaceAll(tag, "_", "-"), "-")
	if language := lang.Code(primary); language == lang.Korean || language == lang.English {
		return language, nil
	}
	return "", apperr.InvalidField("language", "UNKNOWN_LANGUAGE", "must be ko or en")
}

func errNoSuchUser() error {
	return apperr.New(apperr.NotFound, "USER_NOT_FOUND", "there is no such user")
}

func errSuspended() error {
	return apperr.New(apperr.Forbidden, "ACCOUNT_SUSPENDED", "an admin has suspended this account")
}

func parseUserID(typed string) (string, error) {
	id, ok := event.ParseID(typed)
	if !ok {
		return "", errNoSuchUser()
	}
	return id, nil
}
