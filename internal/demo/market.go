package demo

import (
	"context"
	"crypto/rand"
	"fmt"
	"net"
	"net/http"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/shop"
	"github.com/pabal-dev/pabal/internal/shop/product"
	"github.com/pabal-dev/pabal/internal/shop/sandbox/tossbox"
	"github.com/pabal-dev/pabal/internal/shop/store"
	"github.com/pabal-dev/pabal/internal/shop/user"
)

// openingStock is what a product starts with, and what its owner adds when it runs low.
const openingStock = 30

func shopOptions(o *shop.Options, sandboxURL string) {
	o.Payment.Toss.BaseURL, o.Payment.Toss.SecretKey, o.Payment.ClientKey = sandboxURL, tossKey, "test_ck_of_the_sandbox"
	// Soon enough to watch orders expire, and long enough to pay one by hand.
	o.Order.PaymentWindow, o.Order.ExpiryCron = 3*time.Minute, everyFifteenSeconds
	o.User.AccessLifetime = 365 * 24 * time.Hour // the invented people log in once
	o.Notification.Retention = time.Hour
}

type inventedPerson struct{ login, name, language string }

func inventedCustomers() []inventedPerson {
	return []inventedPerson{{"minjun", "김민준", "ko"}, {"seoyeon", "이서연", "ko"}, {"alex", "Alex Park", "en"}}
}

type inventedStore struct {
	name  string
	owner inventedPerson
	goods []product.Draft
}

func inventedStores() []inventedStore {
	return []inventedStore{
		{"달빛 찻집", inventedPerson{"jiwoo", "박지우", "ko"}, []product.Draft{
			{Name: "보성 녹차 100g", Price: 18_000}, {Name: "고흥 유자차 1kg", Price: 12_500},
			{Name: "수제 약과 10개입", Price: 9_900}, {Name: "백자 찻잔 세트", Price: 64_000},
		}},
		{"솔바람 공방", inventedPerson{"doyun", "최도윤", "ko"}, []product.Draft{
			{Name: "한지 무드등", Price: 39_000}, {Name: "방짜 유기 수저", Price: 55_000},
			{Name: "자개 명함함", Price: 28_000}, {Name: "누비 파우치", Price: 16_500},
		}},
	}
}

// market is the demo's stores and people. They do everything through the HTTP API.
type market struct {
	admin     caller
	toss      *tossbox.Site
	customers []caller
	stores    []openedStore
	placed    int
}

type openedStore struct {
	id       string
	owner    caller
	products []string
}

// newMarket points the sandbox's webhook at the API that is served on listener.
func newMarket(listener net.Listener, adminToken string, toss *tossbox.Site) *market {
	client := &http.Client{Transport: &http.Transport{}, Timeout: time.Minute} // with no proxy
	toss.SetWebhook(ownAPI(listener) + "/payments/webhook")
	return &market{admin: caller{http: client, url: ownAPI(listener), token: adminToken}, toss: toss}
}

// close drops the connections to the API, which would hold up its shutdown.
func (m *market) close() {
	m.toss.Close()
	m.admin.http.CloseIdleConnections()
}

func (m *market) open(ctx context.Context) error {
	for _, person := range inventedCustomers() {
		customer, err := m.signUp(ctx, person, token.Customer)
		if err != nil {
			return err
		}
		m.customers = append(m.customers, customer)
	}
	for _, invented := range inventedStores() {
		opened, err := m.openStore(ctx, invented)
		if err != nil {
			return err
		}
		m.stores = append(m.stores, opened)
	}
	return nil
}

func (m *market) signUp(ctx context.Context, person inventedPerson, role token.Role) (caller, error) {
	visitor := m.admin.as("")
	credentials := user.Credentials{Email: person.login + "@example.com", Password: rand.Text()}
	signup := user.Signup{Credentials: credentials, Name: person.name, Language: person.language}
	identity, err := post[user.Identity](ctx, visitor, "/auth/signup", signup)
	if err == nil && identity.Role != role {
		change := map[string]token.Role{"role": role}
		_, err = send[user.Account](ctx, m.admin, http.MethodPatch, "/users/"+identity.UserID, change)
	}
	if err != nil {
		return visitor, err
	}
	tokens, err := post[user.Tokens](ctx, visitor, "/auth/login", credentials)
	return visitor.as(tokens.AccessToken), err
}

func (m *market) openStore(ctx context.Context, invented inventedStore) (opened openedStore, err error) {
	if opened.owner, err = m.signUp(ctx, invented.owner, token.Owner); err != nil {
		return opened, err
	}
	created, err := post[store.Store](ctx, opened.owner, "/stores", store.Draft{Name: invented.name})
	if err != nil {
		return opened, err
	}
	opened.id = created.ID
	for i, draft := range invented.goods {
		draft.StoreID, draft.SKU, draft.Stock = opened.id, new(fmt.Sprintf("%05d", i+1)), openingStock
		added, err := post[product.Product](ctx, opened.owner, "/products", draft)
		if err != nil {
			return opened, err
		}
		opened.products = append(opened.products, added.ID)
	}
	return opened, nil
}
