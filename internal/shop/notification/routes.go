package notification

import (
	"context"
	"net/http"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

// Notification is a notice in its reader's language.
type Notification struct {
	ID        string    `json:"notificationId"`
	Kind      Kind      `json:"kind" enum:"ORDER_CONFIRMED,PAYMENT_REQUESTED,PAYMENT_COMPLETED,PAYMENT_FAILED,ORDER_CANCELLED,ORDER_EXPIRED,REFUNDED,STORE_DELETED,DAILY_REPORT,ORDER_SHIPPED,ORDER_DELIVERED,ORDER_CLOSED,RETURN_ACCEPTED,RETURN_REJECTED,PARTIALLY_REFUNDED,DISPATCH_REQUESTED,DISPATCH_LATE,DISPATCH_CANCELLED,RETURN_REQUESTED,RETURN_WITHDRAWN,RETURN_OVERRULED,REFUNDED_BY_ADMIN,STORE_SUSPENDED,STORE_RELEASED,PAYOUT_RECORDED,REPAYMENT_RECORDED,APPLICATION_RECEIVED,APPLICATION_APPROVED,APPLICATION_REJECTED"`
	Title     string    `json:"title"`
	Body      string    `json:"body" doc:"Plain text."`
	OrderID   *string   `json:"orderId" doc:"Null if it is not about an order."`
	CreatedAt time.Time `json:"createdAt"`
}

// Device is an installation of an app that can be pushed to.
type Device struct {
	Token string `json:"token" minLength:"1" maxLength:"4096" pattern:"^[!-~]*$" patternDescription:"ASCII with no spaces" doc:"Its FCM registration token."`
}

type listQuery struct {
	web.Paging
	OrderID string `query:"orderId"`
}

type deviceRequest struct {
	web.Idempotent
	Body Device
}

type devicePath struct {
	Token string `path:"token"`
}

// AddRoutes serves /api/v1/notifications and /api/v1/devices.
func (s *Service) AddRoutes(api *web.API) {
	routes := web.Group{Prefix: "/api/v1", Tag: "Shop: notifications", Access: web.Users()}

	web.Handle(api, routes.Get("/notifications", "listNotifications", "List your notifications"), s.list)
	web.Handle(api, routes.Post("/devices", "registerDevice", "Register a device for pushes", http.StatusCreated),
		func(ctx context.Context, in *deviceRequest) (Device, error) {
			userID := web.UserOf(ctx).ID
			// The stored answer is empty, since it may outlive the account. A repeat has the same token.
			_, err := web.Idempotently(ctx, api, in.Idempotent, func(ctx context.Context, tx *db.Tx) (Device, error) {
				return Device{}, registerDevice(ctx, tx, userID, in.Body.Token)
			})
			return in.Body, err
		})
	web.HandleEmpty(api, routes.Delete("/devices/{token}", "removeDevice", "Stop the pushes to one of your devices"),
		func(ctx context.Context, in *devicePath) error {
			userID, id := web.UserOf(ctx).ID, deviceID(in.Token)
			return s.db.Write(ctx, func(ctx context.Context, tx *db.Tx) error { return removeDevices(ctx, tx, userID, id) })
		})
}

func (s *Service) list(ctx context.Context, in *listQuery) (none db.Page[Notification], err error) {
	orderID, ok := event.ParseID(in.OrderID)
	if in.OrderID != "" && !ok {
		return none, apperr.InvalidField("orderId", "NOT_A_UUID", "must be a UUID")
	}
	user := web.UserOf(ctx)
	language, err := s.languageOf(ctx, user)
	if err != nil {
		return none, err
	}
	readers := db.List[string]{user.ID}
	if user.IsAdmin() {
		readers = append(readers, admins)
	}
	filter := db.Filter{}.And("reader IN (?)", readers)
	if ok {
		filter = andAbout(filter, orderID)
	}
	page, err := notices.Page(ctx, s.db, filter, "id DESC", in.Window())

	shown := make([]Notification, len(page.Content))
	for i, n := range page.Content {
		shown[i] = Notification{ID: n.id, Kind: n.kind, OrderID: db.NullIfZero(n.orderID()), CreatedAt: n.createdAt}
		shown[i].Title, shown[i].Body = n.words(language)
	}
	return db.WithContent(page, shown), err
}
