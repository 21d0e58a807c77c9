package demo

import (
	"context"
	"crypto/rand"
	"fmt"
	"net"
	"net/http"
	"slices"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/demo/still"
	"github.com/pabal-dev/pabal/internal/shop"
	"github.com/pabal-dev/pabal/internal/shop/contact"
	"github.com/pabal-dev/pabal/internal/shop/portal"
	"github.com/pabal-dev/pabal/internal/shop/product"
	"github.com/pabal-dev/pabal/internal/shop/sandbox/tossbox"
	"github.com/pabal-dev/pabal/internal/shop/store"
	"github.com/pabal-dev/pabal/internal/shop/user"
)

func shopOptions(o *shop.Options, sandboxURL string) {
	o.Operator = inventedOperator()
	o.Payment.Toss.BaseURL, o.Payment.Toss.SecretKey, o.Payment.ClientKey = sandboxURL, tossKey, "test_ck_of_the_sandbox"
	// Soon enough to watch orders expire, and long enough to pay one by hand.
	o.Order.PaymentWindow, o.Order.ExpiryCron = 3*time.Minute, everyFifteenSeconds
	o.User.AccessLifetime = 365 * 24 * time.Hour // the invented people log in once
	o.Notification.Retention = time.Hour
}

// market is the demo's stores and people. They do everything through the HTTP API.
type market struct {
	admin caller
	// password is that of every invented person, new for each run.
	password  string
	toss      *tossbox.Site
	customers []customer
	stores    []openedStore
	sittings  []sitting
	placed    int
}

// invite returns a link that opens a site as one of the invented people.
func (m *market) invite(who inventedPerson, site string) portal.Invitation {
	return portal.Invitation{
		Ticket: rand.Text(), Site: site, Credentials: user.Credentials{Email: who.email(), Password: m.password},
	}
}

type customer struct {
	caller
	home contact.Address
}

type openedStore struct {
	id    string
	owner caller
	sends bool
	// products are those that the invented customers buy.
	products []string
}

// sitting is a picture that a product has yet to get.
type sitting struct {
	owner     caller
	productID string
	thing     still.Thing
	colour    still.Colour
	view      still.View
}

// newMarket points the sandbox's webhook at the API that is served on listener.
func newMarket(listener net.Listener, adminToken string, toss *tossbox.Site) *market {
	client := &http.Client{Transport: &http.Transport{}, Timeout: time.Minute} // with no proxy
	toss.SetWebhook(ownAPI(listener) + "/payments/webhook")
	return &market{admin: caller{http: client, url: ownAPI(listener), token: adminToken}, password: rand.Text(), toss: toss}
}

// close drops the connections to the API, which would hold up its shutdown.
func (m *market) close() {
	m.toss.Close()
	m.admin.http.CloseIdleConnections()
}

func (m *market) open(ctx context.Context) error {
	for _, invented := range slices.Backward(inventedStores()) { // the storefront shows the newest first
		opened, err := m.openStore(ctx, invented)
		if err != nil {
			return err
		}
		m.stores = slices.Insert(m.stores, 0, opened)
	}
	for _, invented := range inventedCustomers() {
		signedUp, err := m.signUp(ctx, invented.inventedPerson)
		if err != nil {
			return err
		}
		if _, err := post[user.SavedAddress](ctx, signedUp, "/users/me/addresses", invented.home); err != nil {
			return err
		}
		m.customers = append(m.customers, customer{signedUp, invented.home})
	}
	return nil
}

// inviteAdmin makes an admin's account for the visitor, and an application for them to answer.
func (m *market) inviteAdmin(ctx context.Context) error {
	identity, err := m.register(ctx, inventedAdmin())
	if err != nil {
		return err
	}
	promotion := map[string]token.Role{"role": token.ShopAdmin}
	if _, err = send[user.Account](ctx, m.admin, http.MethodPatch, "/users/"+identity.UserID, promotion); err == nil {
		_, _, err = m.apply(ctx, inventedApplicant())
	}
	return err
}

func (m *market) credentials(person inventedPerson) user.Credentials {
	return user.Credentials{Email: person.email(), Password: m.password}
}

func (m *market) register(ctx context.Context, person inventedPerson) (user.Identity, error) {
	signup := user.Signup{Credentials: m.credentials(person), Name: person.name, Language: person.language}
	return post[user.Identity](ctx, m.admin.as(""), "/auth/signup", signup)
}

func (m *market) signUp(ctx context.Context, person inventedPerson) (caller, error) {
	if _, err := m.register(ctx, person); err != nil {
		return caller{}, err
	}
	tokens, err := post[user.Tokens](ctx, m.admin.as(""), "/auth/login", m.credentials(person))
	return m.admin.as(tokens.AccessToken), err
}

func (m *market) apply(ctx context.Context, invented inventedStore) (owner caller, a store.Application, err error) {
	if owner, err = m.signUp(ctx, invented.owner); err == nil {
		a, err = post[store.Application](ctx, owner, "/store-applications", invented.proposal())
	}
	return owner, a, err
}

func (m *market) openStore(ctx context.Context, invented inventedStore) (opened openedStore, err error) {
	owner, application, err := m.apply(ctx, invented)
	if err != nil {
		return opened, err
	}
	terms := store.ApplicationApproval{CommissionPercent: invented.commissionPercent}
	application, err = post[store.Application](ctx, m.admin, "/store-applications/"+application.ID+"/approve", terms)
	if err != nil {
		return opened, err
	}
	opened = openedStore{id: *application.StoreID, owner: owner, sends: invented.shipping != nil}
	account := map[string]store.BankAccount{"bankAccount": {Bank: "지어낸은행", Number: invented.number, Holder: invented.owner.name}}
	if _, err := send[store.Store](ctx, m.admin, http.MethodPatch, "/stores/"+opened.id, account); err != nil {
		return opened, err
	}
	for i, g := range invented.goods {
		for j, s := range g.shades {
			if err := m.stock(ctx, &opened, g, s, fmt.Sprintf("%s-%02d%d", invented.code, i+1, j+1)); err != nil {
				return opened, err
			}
		}
	}
	return opened, nil
}

// stock adds the sizes of one shade. Only the first needs pictures, since the others show those of their colour.
func (m *market) stock(ctx context.Context, to *openedStore, g goods, s shade, skuPrefix string) error {
	for i, draft := range g.drafts(s) {
		draft.StoreID, draft.SKU = to.id, new(fmt.Sprint(skuPrefix, i+1))
		added, err := post[product.Product](ctx, to.owner, "/products", draft)
		if err != nil {
			return err
		}
		if draft.Stock == openingStock {
			to.products = append(to.products, added.ID)
		}
		for view := still.Whole; i == 0 && view <= g.lastView; view++ {
			m.sittings = append(m.sittings, sitting{to.owner, added.ID, g.thing, s.colour, view})
		}
	}
	return nil
}

func takePictures(ctx context.Context, sittings []sitting) error {
	for _, s := range sittings {
		picture, err := still.JPEG(s.thing, s.colour, s.view)
		if err == nil {
			_, err = sendBytes[struct{}](ctx, s.owner, http.MethodPost, "/products/"+s.productID+"/pictures", "image/jpeg", picture)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
