package product

import (
	"cmp"
	"context"
	"reflect"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/text"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

// Draft is a product that is to be created.
type Draft struct {
	StoreID string              `json:"storeId"`
	SKU     *string             `json:"sku,omitempty" nullable:"true" doc:"Unique within the store."`
	Name    string              `json:"name"`
	Price   int64               `json:"price" minimum:"100" maximum:"10000000000" doc:"In won. Toss charges no less than 100."`
	Stock   int64               `json:"stock" minimum:"0" maximum:"1000000000"`
	Status  event.ProductStatus `json:"status,omitempty" enum:"SELLING,DISCONTINUED,DRAFT"`

	Description    string  `json:"description,omitempty" doc:"Plain text, with lines. At most 10,000 characters."`
	Category       *string `json:"category,omitempty" nullable:"true"`
	Group          *string `json:"group,omitempty" nullable:"true" doc:"Products that share it are one item to a buyer."`
	Options        Variant `json:"options,omitempty" nullable:"true" doc:"Unique within the group."`
	MaxPerCustomer *int64  `json:"maxPerCustomer,omitempty" nullable:"true" minimum:"1" maximum:"1000000"`
}

// checked validates and normalises the draft. The schema has already checked the bounds.
func (d Draft) checked() (Draft, error) {
	d.Status = cmp.Or(d.Status, event.Selling)
	var faults [7]error
	d.StoreID, faults[0] = web.UUIDField("storeId", d.StoreID)
	d.Name, faults[1] = web.NameField("name", d.Name, maxNameLength)
	d.SKU, faults[2] = optionalName("sku", d.SKU, maxSKULength)
	d.Description, faults[3] = checkedDescription(d.Description)
	d.Category, faults[4] = optionalName("category", d.Category, maxCategoryLength)
	d.Group, faults[5] = optionalName("group", d.Group, maxNameLength)
	d.Options, faults[6] = d.Options.checked()
	return d, apperr.All(faults[:]...)
}

// checkedDescription returns text whose only control character is the line feed.
func checkedDescription(given string) (string, error) {
	lines := strings.Split(strings.ReplaceAll(strings.ReplaceAll(given, "\r\n", "\n"), "\r", "\n"), "\n")
	for i, line := range lines {
		lines[i] = strings.TrimRightFunc(text.Line(line), unicode.IsSpace)
	}
	description := strings.TrimSpace(norm.NFC.String(strings.Join(lines, "\n")))
	if utf8.RuneCountInString(description) > maxDescriptionLength {
		return "", apperr.InvalidField("description", "TOO_MANY_CHARACTERS",
			"is longer than the limit of %d characters", maxDescriptionLength)
	}
	return description, nil
}

func optionalName(field string, given *string, maxLength int) (*string, error) {
	if given == nil || strings.TrimSpace(*given) == "" {
		return nil, nil
	}
	name, err := web.NameField(field, *given, maxLength)
	return &name, err
}

func (s *Service) create(ctx context.Context, tx *db.Tx, user token.User, d Draft) (Product, error) {
	// The shared lock keeps the store from being deleted while the product is added.
	store, err := knownStores.One(ctx, tx, "WHERE id = ? FOR SHARE", d.StoreID)
	if err != nil {
		return Product{}, err
	}
	if err := checkAccess(user, store.ownerID); err != nil {
		return Product{}, err
	}
	if store.deleted {
		return Product{}, errStoreDeleted()
	}
	p := Product{
		ID: event.NewID(), StoreID: d.StoreID, ownerID: store.ownerID, SKU: d.SKU, Name: d.Name, Price: d.Price,
		Status: d.Status, Version: 1, CreatedAt: tx.Now(), UpdatedAt: tx.Now(),
		Description: d.Description, Category: d.Category, Group: d.Group, Options: d.Options,
		MaxPerCustomer: d.MaxPerCustomer, StoreSuspended: store.suspended,
	}
	if err := insertProduct(ctx, tx, p); err != nil {
		return p, err
	}
	opening := p.move(Movement{Kind: Opening, Delta: d.Stock, UserID: &user.ID}, tx.Now())
	if err := s.record(ctx, tx, opening); err != nil {
		return p, err
	}
	return s.announce(ctx, tx, event.ProductCreated, p)
}

// announce publishes a saved product, and returns it with the pictures that its group now gives it.
func (s *Service) announce(ctx context.Context, tx *db.Tx, topic bus.Topic[event.Product], p Product) (Product, error) {
	if err := event.Publish(ctx, s.bus, tx, topic, p.asEvent()); err != nil {
		return p, err
	}
	return withDetails(ctx, tx, p)
}

// Edit holds what can be changed of a product. Stock is not among it: setting it would erase a concurrent sale.
type Edit struct {
	SKU    web.Nullable[string] `json:"sku,omitempty"`
	Name   *string              `json:"name,omitempty"`
	Price  int64                `json:"price,omitempty" minimum:"100" maximum:"10000000000"`
	Status event.ProductStatus  `json:"status,omitempty" enum:"SELLING,DISCONTINUED,DRAFT"`

	Description    web.Nullable[string]  `json:"description,omitempty"`
	Category       web.Nullable[string]  `json:"category,omitempty"`
	Group          web.Nullable[string]  `json:"group,omitempty"`
	Options        web.Nullable[Variant] `json:"options,omitempty" nullable:"true" doc:"Replaces all of its options."`
	MaxPerCustomer web.Nullable[int64]   `json:"maxPerCustomer,omitempty" minimum:"1" maximum:"1000000"`
	Suspended      *bool                 `json:"suspended,omitempty" doc:"Only an admin may change it."`
}

func (e Edit) appliedTo(p Product) (Product, error) {
	p.Price, p.Status = cmp.Or(e.Price, p.Price), cmp.Or(e.Status, p.Status)
	var faults [6]error
	if e.Name != nil {
		p.Name, faults[0] = web.NameField("name", *e.Name, maxNameLength)
	}
	if e.SKU.Sent {
		p.SKU, faults[1] = optionalName("sku", &e.SKU.Value, maxSKULength)
	}
	if e.Description.Sent {
		p.Description, faults[2] = checkedDescription(e.Description.Value)
	}
	if e.Category.Sent {
		p.Category, faults[3] = optionalName("category", &e.Category.Value, maxCategoryLength)
	}
	if e.Group.Sent {
		p.Group, faults[4] = optionalName("group", &e.Group.Value, maxNameLength)
	}
	if e.Options.Sent {
		p.Options, faults[5] = e.Options.Value.checked()
	}
	if e.MaxPerCustomer.Sent {
		p.MaxPerCustomer = db.NullIfZero(e.MaxPerCustomer.Value)
	}
	if e.Suspended != nil {
		p.Suspended = *e.Suspended
	}
	return p, apperr.All(faults[:]...)
}

func (s *Service) edit(ctx context.Context, tx *db.Tx, user token.User, id string, edit Edit) (Product, error) {
	before, err := lockForChange(ctx, tx, user, id)
	if err != nil {
		return before, err
	}
	p, err := edit.appliedTo(before)
	if err != nil || reflect.DeepEqual(p, before) {
		return p, err
	}
	if p.Suspended != before.Suspended && !user.IsAdmin() {
		return p, apperr.New(apperr.Forbidden, "FORBIDDEN", "only an admin may suspend a product, or end its suspension")
	}
	p.Version, p.UpdatedAt = p.Version+1, tx.Now()
	if err := updateProduct(ctx, tx, before, p); err != nil {
		return p, err
	}
	return s.announce(ctx, tx, event.ProductUpdated, p)
}
