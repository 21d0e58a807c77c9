package product

import (
	"cmp"
	"context"
	"strings"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

// Draft is a product that is to be created.
type Draft struct {
	StoreID string              `json:"storeId"`
	SKU     *string             `json:"sku,omitempty" nullable:"true" doc:"Unique within the store."`
	Name    string              `json:"name"`
	Price   int64               `json:"price" minimum:"100" maximum:"10000000000" doc:"In won. Toss charges no less than 100."`
	Stock   int64               `json:"stock" minimum:"0" maximum:"1000000000"`
	Status  event.ProductStatus `json:"status,omitempty" enum:"SELLING,DISCONTINUED"`
}

// checked validates and normalises the draft. The schema has already checked the bounds.
func (d Draft) checked() (_ Draft, err error) {
	if d.StoreID, err = web.UUIDField("storeId", d.StoreID); err != nil {
		return d, err
	}
	if d.Name, err = web.NameField("name", d.Name, maxNameLength); err != nil {
		return d, err
	}
	d.Status = cmp.Or(d.Status, event.Selling)
	d.SKU, err = optionalName("sku", d.SKU, maxSKULength)
	return d, err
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
	}
	if err := insertProduct(ctx, tx, p); err != nil {
		return p, err
	}
	opening := p.move(Movement{Kind: Opening, Delta: d.Stock, UserID: &user.ID}, tx.Now())
	if err := s.record(ctx, tx, opening); err != nil {
		return p, err
	}
	return p, event.Publish(ctx, s.bus, tx, event.ProductCreated, p.asEvent())
}

// Edit holds what can be changed of a product. Stock is not among it: setting it would erase a concurrent sale.
type Edit struct {
	SKU    web.Nullable[string] `json:"sku,omitempty"`
	Name   *string              `json:"name,omitempty"`
	Price  int64                `json:"price,omitempty" minimum:"100" maximum:"10000000000"`
	Status event.ProductStatus  `json:"status,omitempty" enum:"SELLING,DISCONTINUED"`
}

func (e Edit) appliedTo(p Product) (_ Product, err error) {
	p.Price, p.Status = cmp.Or(e.Price, p.Price), cmp.Or(e.Status, p.Status)
	if e.Name != nil {
		if p.Name, err = web.NameField("name", *e.Name, maxNameLength); err != nil {
			return p, err
		}
	}
	if e.SKU.Sent {
		p.SKU, err = optionalName("sku", &e.SKU.Value, maxSKULength)
	}
	return p, err
}

func (s *Service) edit(ctx context.Context, tx *db.Tx, user token.User, id string, edit Edit) (Product, error) {
	before, err := lockForChange(ctx, tx, user, id)
	if err != nil {
		return before, err
	}
	p, err := edit.appliedTo(before)
	if err != nil || p == before {
		return p, err
	}
	p.Version, p.UpdatedAt = p.Version+1, tx.Now()
	if err := updateProduct(ctx, tx, p); err != nil {
		return p, err
	}
	return p, event.Publish(ctx, s.bus, tx, event.ProductUpdated, p.asEvent())
}

// StockChange adds units to a product's stock, or takes some away.
type StockChange struct {
	Delta  int64   `json:"delta" minimum:"-1000000000" maximum:"1000000000"`
	Reason *string `json:"reason,omitempty" nullable:"true"`
}

// Adjust changes a product's stock by a delta, so that it cannot erase a concurrent sale.
func (s *Service) Adjust(ctx context.Context, tx *db.Tx, user token.User, id string, change StockChange) (Product, error) {
	if change.Delta == 0 {
		return Product{}, apperr.InvalidField("delta", "ZERO", "must not be 0")
	}
	reason, err := optionalName("reason", change.Reason, maxReasonLength)
	if err != nil {
		return Product{}, err
	}
	p, err := lockForChange(ctx, tx, user, id)
	if err != nil {
		return p, err
	}
	if err := p.checkAdjustment(change.Delta); err != nil {
		return p, err
	}
	adjustment := p.move(Movement{Kind: Adjustment, Delta: change.Delta, UserID: &user.ID, Reason: reason}, tx.Now())
	return p, s.record(ctx, tx, adjustment)
}
