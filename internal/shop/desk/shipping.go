package desk

import (
	"net/url"

	"github.com/pabal-dev/pabal/internal/console"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/sheet"
	"github.com/pabal-dev/pabal/internal/platform/text"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/portal"
	"github.com/pabal-dev/pabal/internal/shop/words"
)

const carrierCookie = "desk_carrier"

func addShipping(site portal.Site) {
	site.Page(ofStore+"orders/ship", show("ship", listParcels))
	site.Act(ofStore+"orders/ship", act(shipMany))
	site.Act(ofStore+"orders/{id}/ship", act(func(v visit) error {
		err := v.ship(v.PathID(), words.Shipment(v.Visit.Visit))
		if err == nil {
			v.rememberCarrier()
		}
		return v.GoBack(err, v.Say("The tracking number is saved."))
	}))
	site.Act(ofStore+"orders/{id}/deliver", act(func(v visit) error {
		_, err := portal.Post[portal.None](v.Visit, portal.Order.At("/orders/%s/deliver", v.PathID()), portal.None{})
		return v.GoBack(err, v.Say("The order is marked as delivered."))
	}))

	site.Page(ofStore+"orders/import", show("courier", func(v visit) (string, error) { return v.usualCarrier(), nil }))
	export(site, "parcels", portal.Order.At("/orders/export/parcels"))
	site.Upload(ofStore+"orders/import", sheet.MaxFileBytes, act(func(v visit) error {
		call := portal.Order.At("/orders/shipments").With("carrier", v.Posted("carrier"))
		return importSheet[order.ShipmentSummary](v, "shipments-imported", call)
	}))
}

// toSend lists the longest waiting first, so that late orders are on top.
func toSend() portal.Call {
	return portal.Order.At("/orders").With("fulfilment", string(event.Unshipped)).With("oldestFirst", "true")
}

func (v visit) usualCarrier() string {
	carrier, _ := url.QueryUnescape(v.Cookie(carrierCookie)) // one that is garbled is none
	return carrier
}

func (v visit) rememberCarrier() {
	v.SetCookie(carrierCookie, url.QueryEscape(text.Name(v.Posted("carrier"))), remembered)
}

type parcels struct {
	console.Listing[order.WholeOrder]
	UsualCarrier string
}

func listParcels(v visit) (parcels, error) {
	list, err := longList[order.WholeOrder](v, toSend().With("storeId", v.store.ID))
	return parcels{list, v.usualCarrier()}, err
}

func (v visit) ship(orderID string, sent order.Shipment) error {
	_, err := portal.Post[portal.None](v.Visit, portal.Order.At("/orders/%s/ship", orderID), sent)
	return err
}

// shipMany ships each row that has a number. One that is refused does not hold the others up.
func shipMany(v visit) error {
	var faults rowFaults
	shipped := 0
	for _, id := range v.rows("trackingNumber") {
		input := "trackingNumber." + id
		if v.isBlank(input) {
			continue
		}
		parcel := order.Parcel{Carrier: v.Posted("carrier"), TrackingNumber: v.Posted(input)}
		switch err := v.ship(id, order.Shipment{Parcel: parcel, Replaces: new("")}); {
		case err == nil:
			shipped++
		case isAbout(err, "carrier"):
			return err
		default:
			faults.add(v, input, v.Say("Order %s", console.ShortID(id)), err)
		}
	}
	if shipped > 0 {
		v.rememberCarrier()
	}
	if err := faults.err(v, v.Say("Orders shipped: %d. The others were not, for the reasons shown.", shipped)); err != nil {
		return err
	}
	if shipped == 0 {
		return apperr.New(apperr.Invalid, "NOTHING_TO_SHIP", "type the tracking number of at least one order")
	}
	return v.GoTo(nil, href(v.store.ID, "orders", "ship"), v.Say("Orders shipped: %d.", shipped))
}
