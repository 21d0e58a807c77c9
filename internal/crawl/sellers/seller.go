package sellers

import (
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/text"
)

const (
	maxLoginLength = 100
	maxNameLength  = 200
)

// Seller is a shop on MustIt.
type Seller struct {
	ID                  int64      `json:"sellerId"`
	Login               string     `json:"mustItSellerName"`
	Name                string     `json:"sellerName"`
	LastSuccessAt       *time.Time `json:"lastSuccessAt"`
	ConsecutiveFailures int        `json:"consecutiveFailures" doc:"Runs that ended FAILED or PARTIAL since the last success."`
	CreatedAt           time.Time  `json:"createdAt"`
	UpdatedAt           time.Time  `json:"updatedAt"`

	// LossUnconfirmed means that its last run missed all or very many of its items. The next run must confirm that.
	LossUnconfirmed bool `json:"-"`
	// LoginChangedAt is set until a run under the new login finds a product that was listed under the old one.
	LoginChangedAt *time.Time `json:"-"`
}

// Edit holds the fields to set; nil leaves one as it is.
type Edit struct {
	Login, Name *string
}

func (s *Seller) apply(edit Edit) (err error) {
	if edit.Login != nil {
		if s.Login, err = readLogin(*edit.Login); err != nil {
			return err
		}
	}
	if edit.Name != nil {
		s.Name, err = readName("sellerName", *edit.Name)
	}
	if s.Name == "" {
		s.Name = s.Login
	}
	return err
}

func readLogin(typed string) (string, error) {
	login := strings.TrimSpace(typed)
	odd := func(r rune) bool {
		return unicode.IsSpace(r) || !unicode.IsGraphic(r) || r == '/' || r == utf8.RuneError
	}
	if login == "" || utf8.RuneCountInString(login) > maxLoginLength || strings.ContainsFunc(login, odd) {
		return "", apperr.InvalidField("mustItSellerName", "NOT_A_LOGIN",
			"must be the seller's login on MustIt, not a name or an address: "+
				"1 to %d characters with no space or slash", maxLoginLength)
	}
	return login, nil
}

func readName(field, typed string) (string, error) {
	name := strings.TrimSpace(typed)
	if name != text.Line(name) || utf8.RuneCountInString(name) > maxNameLength {
		return "", apperr.InvalidField(field, "NOT_ONE_SHORT_LINE",
			"must be one line of at most %d characters", maxNameLength)
	}
	return name, nil
}

// HasLogin compares logins as the unique constraint does: whatever their case.
func (s *Seller) HasLogin(login string) bool { return text.Fold(login) == text.Fold(s.Login) }
