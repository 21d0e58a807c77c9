package sellers

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"golang.org/x/net/idna"
	"golang.org/x/net/publicsuffix"

	"github.com/pabal-dev/pabal/internal/crawl/markup"
	"github.com/pabal-dev/pabal/internal/crawl/mustit"
	"github.com/pabal-dev/pabal/internal/crawl/source"
	"github.com/pabal-dev/pabal/internal/crawl/sources"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/text"
)

const (
	maxLoginLength   = 100
	maxNameLength    = 200
	maxSelectorBytes = 500
)

// Status says whether a seller is crawled.
type Status string

// The statuses of a seller.
const (
	Tracked Status = "ACTIVE"
	Paused  Status = "INACTIVE"
	// Deleting lasts while its data is removed, a batch at a time.
	Deleting Status = "DELETING"
)

// MustItHost stands for the host of every seller on MustIt, wherever crawl.base_url points.
const MustItHost = "MustIt"

// Seller is a shop that is tracked: one on MustIt, which has a login, or any other, which has a URL.
type Seller struct {
	ID                  int64      `json:"sellerId"`
	Login               string     `json:"mustItSellerName" doc:"Empty for a shop that is not on MustIt."`
	Name                string     `json:"sellerName"`
	LastSuccessAt       *time.Time `json:"lastSuccessAt"`
	ConsecutiveFailures int        `json:"consecutiveFailures" doc:"Runs that ended FAILED or PARTIAL since the last success."`
	CreatedAt           time.Time  `json:"createdAt"`
	UpdatedAt           time.Time  `json:"updatedAt"`

	Source          *source.Kind `json:"source" doc:"MUSTIT, SHOPIFY, WOOCOMMERCE or PAGES. null until a run has found out."`
	URL             *string      `json:"url" doc:"null for a seller on MustIt."`
	Status          Status       `json:"status" enum:"ACTIVE,INACTIVE,DELETING"`
	Own             bool         `json:"own" doc:"It is yours, so its items are compared with the other sellers'."`
	PriceSelector   string       `json:"priceSelector"`
	SoldOutSelector string       `json:"soldOutSelector"`
	PricesReadAt    *time.Time   `json:"pricesReadAt" doc:"Every price has been read since then; null until that is so."`
	StockReadAt     *time.Time   `json:"stockReadAt" doc:"The same for stock."`

	// Host names the site whose pace it shares.
	Host string `json:"-"`
	// ListedAt is nil until a run has read its list to the end.
	ListedAt *time.Time `json:"-"`
	// LossUnconfirmed means that its last run missed all or very many of its items. The next run must confirm that.
	LossUnconfirmed bool `json:"-"`
	// LoginChangedAt is set until a run under the new login finds a product that was listed under the old one.
	LoginChangedAt *time.Time `json:"-"`

	// key is equal for all spellings of one shop, and unique among the sellers.
	key     string
	onePage bool
	pricing source.Pricing
}

// Label is what the operator typed to name the shop: its login or its address.
func (s Seller) Label() string {
	if s.URL != nil {
		return *s.URL
	}
	return s.Login
}

// Kind is its source, or "" while that is unknown.
func (s Seller) Kind() source.Kind { return *cmp.Or(s.Source, new(source.Kind(""))) }

// Shop returns what its source needs to know.
func (s Seller) Shop() source.Shop {
	return source.Shop{
		Login: s.Login, URL: *cmp.Or(s.URL, new("")), OnePage: s.onePage, Pricing: s.pricing,
		PriceSelector: s.PriceSelector, SoldOutSelector: s.SoldOutSelector,
	}
}

// Edit holds the fields to set; nil leaves one as it is.
type Edit struct {
	Login, URL, Name               *string
	PriceSelector, SoldOutSelector *string
	Own                            *bool
	Status                         *Status
}

// Naming returns the Edit for a new seller that is named by a login or by an address, whichever was typed. A login may
// have a dot, but one that ends in a public suffix, as shop.co.kr does, is taken for an address.
func Naming(typed string) Edit {
	typed = strings.TrimSpace(typed)
	if strings.ContainsAny(typed, "/:") || isDomain(typed) {
		return Edit{URL: &typed}
	}
	return Edit{Login: &typed}
}

// isDomain reports whether a name ends as domains do, as shop.co.kr and shop.myshopify.com do.
func isDomain(name string) bool {
	name, err := idna.Lookup.ToASCII(name) // which refuses the _ and @ of a login
	dot := strings.LastIndexByte(name, '.')
	if err != nil || dot < 0 {
		return false
	}
	suffix, byICANN := publicsuffix.PublicSuffix(name)
	return byICANN || strings.Contains(suffix, ".") || name[dot:] == ".example" || strings.HasPrefix(name, "www.")
}

func (s *Seller) apply(edit Edit, site mustit.Endpoints) (err error) {
	defaultName, err := s.applyAddress(edit, site)
	if err != nil {
		return err
	}
	if edit.Name != nil {
		if s.Name, err = readName("sellerName", *edit.Name); err != nil {
			return err
		}
	}
	s.Name = cmp.Or(s.Name, defaultName)
	if edit.Own != nil {
		s.Own = *edit.Own
	}
	if edit.Status != nil {
		if s.Status = *edit.Status; s.Status != Tracked && s.Status != Paused {
			return apperr.InvalidField("status", "NEITHER_OF_TWO", "must be %s or %s", Tracked, Paused)
		}
	}
	return cmp.Or(s.setSelector("priceSelector", &s.PriceSelector, edit.PriceSelector),
		s.setSelector("soldOutSelector", &s.SoldOutSelector, edit.SoldOutSelector))
}

// applyAddress sets the login or the URL, and returns the name that the seller has if it is given none.
func (s *Seller) applyAddress(edit Edit, site mustit.Endpoints) (defaultName string, err error) {
	address := sources.Address{Kind: source.MustIt, Login: s.Login}
	switch {
	case edit.Login != nil && edit.URL != nil:
		return "", apperr.InvalidField("url", "LOGIN_AND_URL", "cannot be given together with mustItSellerName")
	case edit.Login != nil:
		address.Login = *edit.Login
	case edit.URL != nil || s.URL != nil:
		if address, err = sources.Identify(*cmp.Or(edit.URL, s.URL), site); err != nil {
			return "", apperr.InField("url", err)
		}
	}
	if s.ID != 0 && (address.Kind == source.MustIt) != (s.URL == nil) {
		return "", apperr.InvalidField("url", "ANOTHER_KIND_OF_SHOP",
			"cannot move a seller to or from MustIt; add that shop as a new seller")
	}
	if address.Kind != source.MustIt {
		digest := sha256.Sum256([]byte(address.Key))
		s.URL, s.Host, s.key = &address.URL, address.Host, "url "+hex.EncodeToString(digest[:]) // no login has a space
		return text.Excerpt(address.Name, maxNameLength), nil
	}
	s.Login, err = readLogin(address.Login)
	s.Source, s.Host, s.key = new(source.MustIt), MustItHost, text.Fold(s.Login)
	return s.Login, err
}

func (s *Seller) setSelector(field string, stored, typed *string) error {
	if typed == nil {
		return nil
	}
	*stored = strings.TrimSpace(text.Line(*typed))
	if *stored != "" && s.Source != nil && *s.Source != source.Pages {
		return apperr.InvalidField(field, "NO_PAGES_ARE_READ", "applies only to a shop that is read from its pages")
	}
	if len(*stored) > maxSelectorBytes || markup.CheckSelector(*stored) != nil {
		return apperr.InvalidField(field, "NOT_A_SELECTOR", "must be a CSS selector, such as .product .price")
	}
	return nil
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
