package store

import (
	"context"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

// Proposal is the store that an applicant asks for.
type Proposal struct {
	Name        string               `json:"name"`
	Description string               `json:"description,omitempty"`
	Profile     Profile              `json:"profile"`
	Shipping    *event.ShippingTerms `json:"shipping,omitempty"`
}

func (p Proposal) asEdit() Edit {
	return Draft{Name: p.Name, Description: p.Description, Profile: &p.Profile, Shipping: p.Shipping}.asEdit()
}

func (p Proposal) checked(caller token.User) (Proposal, error) {
	if caller.ID == token.OperatorUserID {
		return p, apperr.New(apperr.Forbidden, "FORBIDDEN", "an operator's token is no user, and cannot apply to sell")
	}
	e, err := p.asEdit().checked(caller)
	if err != nil {
		return p, err
	}
	return Proposal{Name: *e.Name, Description: *e.Description, Profile: *e.Profile.Value, Shipping: p.Shipping}, nil
}

// Application is a user's request to sell.
type Application struct {
	ID     string                  `json:"applicationId"`
	UserID string                  `json:"userId"`
	Status event.ApplicationStatus `json:"status" enum:"PENDING,APPROVED,REJECTED"`
	Proposal
	Note       string     `json:"note,omitempty" doc:"Why it was rejected."`
	StoreID    *string    `json:"storeId" doc:"The store that its approval created."`
	CreatedAt  time.Time  `json:"createdAt"`
	AnsweredAt *time.Time `json:"answeredAt"`
}

func (a Application) asEvent() event.Application {
	return event.Application{ApplicationID: a.ID, UserID: a.UserID, StoreName: a.Name, Status: a.Status}
}

func (a Application) alreadyAnswered() error {
	return apperr.New(apperr.Conflict, "APPLICATION_ANSWERED", "this application is %s already", a.Status)
}

func (s *Service) apply(ctx context.Context, tx *db.Tx, userID string, p Proposal) (Application, error) {
	a := Application{ID: event.NewID(), UserID: userID, Status: event.ApplicationPending, Proposal: p, CreatedAt: tx.Now()}
	if err := holdAccountOpen(ctx, tx, userID); err != nil {
		return a, err
	}
	pending, err := hasPendingApplication(ctx, tx, userID)
	if err != nil {
		return a, err
	}
	if pending {
		return a, apperr.New(apperr.Conflict, "APPLICATION_PENDING", "your last application has not been answered yet")
	}
	if err := insertApplication(ctx, tx, a); err != nil {
		return a, err
	}
	return a, event.Publish(ctx, s.bus, tx, event.StoreApplicationChanged, a.asEvent())
}

// approve creates the store. A repeat changes nothing, and is refused if it names another commission than the store's.
func (s *Service) approve(ctx context.Context, id string, commissionPercent float64) (Application, error) {
	return db.Returning(ctx, s.db, func(ctx context.Context, tx *db.Tx) (Application, error) {
		a, err := findApplication(ctx, tx, id)
		if err != nil {
			return a, err
		}
		if err := holdAccountOpen(ctx, tx, a.UserID); err != nil {
			return a, err
		}
		switch a, err = lockApplication(ctx, tx, id); {
		case err != nil:
			return a, err
		case a.Status == event.ApplicationRejected:
			return a, a.alreadyAnswered()
		case a.Status == event.ApplicationApproved:
			created, err := Find(ctx, tx, *a.StoreID)
			if apperr.Is(err, apperr.NotFound) || err == nil && created.CommissionPercent != commissionPercent {
				err = a.alreadyAnswered()
			}
			return a, err
		}
		e := a.asEdit()
		e.CommissionPercent = &commissionPercent
		created, err := s.create(ctx, tx, a.UserID, e)
		if err != nil {
			return a, err
		}
		a.StoreID = &created.ID
		return s.answer(ctx, tx, a, event.ApplicationApproved)
	})
}

// reject lets the user apply again. A repeat with the same note changes nothing.
func (s *Service) reject(ctx context.Context, id, note string) (Application, error) {
	return db.Returning(ctx, s.db, func(ctx context.Context, tx *db.Tx) (Application, error) {
		a, err := lockApplication(ctx, tx, id)
		switch {
		case err != nil || a.Status == event.ApplicationRejected && a.Note == note:
			return a, err
		case a.Status != event.ApplicationPending:
			return a, a.alreadyAnswered()
		}
		a.Note = note
		return s.answer(ctx, tx, a, event.ApplicationRejected)
	})
}

func (s *Service) answer(ctx context.Context, tx *db.Tx, a Application, with event.ApplicationStatus) (Application, error) {
	now := tx.Now()
	a.Status, a.AnsweredAt = with, &now
	if err := updateApplication(ctx, tx, a); err != nil {
		return a, err
	}
	return a, event.Publish(ctx, s.bus, tx, event.StoreApplicationChanged, a.asEvent())
}
