package cli

import (
	"context"
	"crypto/rand"
	"fmt"
	"net"
	"net/http"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/config"
	"github.com/pabal-dev/pabal/internal/shop/product"
	"github.com/pabal-dev/pabal/internal/shop/sandbox/tossbox"
	"github.com/pabal-dev/pabal/internal/shop/store"
	"github.com/pabal-dev/pabal/internal/shop/user"
)

// demoStock is what a product starts with, and what its owner adds when it runs low.
const demoStock = 30

func demoShopSettings(s config.Shop, sandboxURL string) config.Shop {
	s.TossBaseURL, s.TossSecretKey, s.TossClientKey = sandboxURL, demoTossKey, "test_ck_of_the_sandbox"
	// Soon enough to watch orders expire, and long enough to pay one by hand.
	s.PaymentWindow, s.ExpiryCron = 3*time.Minute, demoCron
	s.AccessLifetime = 365 * 24 * time.Hour // the invented people log in once
	s.NoticeRetention = time.Hour
	return s
}

type demoPerson struct{ login, name, language string }

func demoCustomers() []demoPerson {
	return []demoPerson{{"minjun", "김민준", "ko"}, {"seoyeon", "이서연", "ko"}, {"alex", "Alex Park", "en"}}
}

type demoStore struct {
	name  string
	owner demoPerson
	goods []product.Draft
}

func demoStores() []demoStore {
	return []demoStore{
		{"달빛 찻집", demoPerson{"jiwoo", "박지우", "ko"}, []product.Draft{
			{Name: "보성 녹차 100g", Price: 18_000}, {Name: "고흥 유자차 1kg", Price: 12_500},
			{Name: "수제 약과 10개입", Price: 9_900}, {Name: "백자 찻잔 세트", Price: 64_000},
		}},
		{"솔바람 공방", demoPerson{"doyun", "최도윤", "ko"}, []product.Draft{
			{Name: "한지 무드등", Price: 39_000}, {Name: "방짜 유기 수저", Price: 55_000},
			{Name: "자개 명함함", Price: 28_000}, {Name: "누비 파우치", Price: 16_500},
		}},
	}
}

// market is the demo's stores and people. They do everything through the HTTP API.
type market struct {
	admin     demoCaller
	toss      *tossbox.Site
	customers []demoCaller
	stalls    []stall
	placed    int
}

// stall is a store that is open.
type stall struct {
	id       string
	owner    demoCaller
	products []string
}

// newMarket points the sandbox's webhook at the API that is served on listener.
func newMarket(listener net.Listener, adminToken string, toss *tossbox.Site) *market {
	client := &http.Client{Transport: &http.Transport{}, Timeout: time.Minute} // with no proxy
	toss.SetWebhook(ownAPI(listener) + "/payments/webhook")
	return &market{admin: demoCaller{http: client, url: ownAPI(listener), token: adminToken}, toss: toss}
}

// close drops the connections to the API, which would hold up its shutdown.
func (m *market) close() {
	m.toss.Close()
	m.admin.http.CloseIdleConnections()
}

func (m *market) open(ctx context.Context) error {
	for _, person := range demoCustomers() {
		customer, err := m.enrol(ctx, person, token.Customer)
		if err != nil {
			return err
		}
		m.customers = append(m.customers, customer)
	}
	for _, invented := range demoStores() {
		opened, err := m.openStore(ctx, invented)
		if err != nil {
			return err
		}
		m.stalls = append(m.stalls, opened)
	}
	return nil
}

func (m *market) enrol(ctx context.Context, person demoPerson, role token.Role) (demoCaller, error) {
	visitor := m.admin.as("")
	credentials := user.Credentials{Email: person.login + "@example.com", Password: rand.Text()}
	identity, err := demoPost[user.Identity](ctx, visitor, "/auth/signup", user.Signup{Credentials: credentials, Name: person.name, Language: person.language})
	if err == nil && identity.Role != role {
		_, err = demoSend[user.Account](ctx, m.admin, http.MethodPatch, "/users/"+identity.UserID, map[string]token.Role{"role": role})
	}
	if err != nil {
		return visitor, err
	}
	tokens, err := demoPost[user.Tokens](ctx, visitor, "/auth/login", credentials)
	return visitor.as(tokens.AccessToken), err
}

func (m *market) openStore(ctx context.Context, invented demoStore) (opened stall, err error) {
	if opened.owner, err = m.enrol(ctx, invented.owner, token.Owner); err != nil {
		return opened, err
	}
	created, err := demoPost[store.Store](ctx, opened.owner, "/stores", store.Draft{Name: invented.name})
	if err != nil {
		return opened, err
	}
	opened.id = created.ID
	for i, draft := range invented.goods {
		draft.StoreID, draft.SKU, draft.Stock = opened.id, new(fmt.Sprintf("%05d", i+1)), demoStock
		added, err := demoPost[product.Product](ctx, opened.owner, "/products", draft)
		if err != nil {
			return opened, err
		}
		opened.products = append(opened.products, added.ID)
	}
	return opened, nil
}
