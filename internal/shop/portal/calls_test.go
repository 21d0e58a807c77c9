package portal_test

import (
	"bytes"
	"context"
	"image"
	"image/png"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/app"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
	"github.com/pabal-dev/pabal/internal/console"
	"github.com/pabal-dev/pabal/internal/shop/portal"
	"github.com/pabal-dev/pabal/internal/shop/product"
	"github.com/pabal-dev/pabal/internal/shop/shoptest"
	"github.com/pabal-dev/pabal/internal/shop/sitetest"
)

// apartFrom opens a process that serves the pages, and calls the services over HTTP.
func apartFrom(back *shoptest.World) (*shoptest.World, *httptest.Server) {
	server := httptest.NewServer(back.Admin.Handler())
	back.T.Cleanup(server.Close)
	return back.Beside(shoptest.OnlyRoles("notification"), func(c *shoptest.Config) {
		c.Shop.UserURL, c.Shop.StoreURL, c.Shop.ProductURL = server.URL, server.URL, server.URL
	}), server
}

func TestPagesWorkApartFromTheServicesAndSayWhenThoseAreDown(t *testing.T) {
	back := newWorld(t, func(c *shoptest.Config) { c.Shop.User.MaxFailedLogins = 1 })
	front, server := apartFrom(back)
	owner := sitetest.NewUser(back, token.Owner)
	back.OpenStore(owner.User)

	guess := func(b sitetest.Browser) sitetest.Page {
		return b.See("/shop/sign-in").Submit("/shop/sign-in", "email", owner.Email, "password", "a wrong guess")
	}
	guesser := sitetest.Guest(front).From("203.0.113.7")
	assert.Equal(t, http.StatusUnauthorized, guess(guesser).Status)
	assert.Equal(t, "로그인에 여러 번 실패했습니다. 1분 뒤에 다시 시도해 주세요.", guess(guesser.Korean()).Alerts())
	b := sitetest.Guest(front).From("203.0.113.8").SignIn(owner)
	assert.Contains(t, b.See("/seller/").Text(), "봄날 상회")

	server.Close()
	back.Clock.Advance(time.Hour)
	// The shop goes first, as its GET uses up the kept connections. A POST on a dead one has an unknown outcome.
	for _, page := range [][2]string{{"/shop/", "product"}, {"/seller/", "user"}} {
		path, service := page[0], page[1]
		down := b.Get(path)
		assert.Equal(t, http.StatusServiceUnavailable, down.Status)
		assert.Contains(t, down.Alerts(), "The "+service+" service is unavailable")
		assert.Empty(t, down.Header.Get("Set-Cookie"), "the sign-in is kept")
	}
}

func TestOnlyAServiceCanNameAVisitor(t *testing.T) {
	w := newWorld(t, func(c *shoptest.Config) { c.Shop.User.MaxFailedLogins = 1 })
	admin, err := w.Signer.Sign(token.User{ID: "somebody", Role: token.ShopAdmin}, time.Hour)
	require.NoError(t, err)
	guess := func(address, voucher string) int {
		return w.Admin.With("").Do("POST /api/v1/auth/login", `{"email": "kim@example.com", "password": "a wrong guess"}`,
			"Pabal-Visitor", address, "Pabal-Voucher", voucher).Code
	}
	assert.Equal(t, []int{401, 429, 429}, []int{guess("203.0.113.1", ""), guess("203.0.113.2", ""), guess("203.0.113.3", admin)})
}

// workshop is an application with a site that uses each kind of call.
type workshop struct {
	serviceURL string
	portal     *portal.Portal
}

const workshopTemplates = `
{{define "layout"}}{{template "head" $}}{{template "main" $}}{{end}}
{{define "product-head"}}<script type="application/ld+json">{{.Data}}</script>{{end}}
{{define "product"}}{{$form := $.Form (print "products/" .Data.ID "/stock")}}
<form method="post" action="/workshop/products/{{.Data.ID}}/stock">{{template "proof" $}}{{template "once" $}}
<input {{$form.Input "delta" 1}}>{{template "fault" $form.Fault "delta"}}<input {{$form.Input "reason" "count"}}></form>
<form method="post" action="/workshop/products/{{.Data.ID}}/pictures" enctype="multipart/form-data">{{template "proof" $}}</form>
{{end}}`

func (m *workshop) Describe() app.Description { return app.Description{Name: "workshop", Pages: m.add} }

func (m *workshop) Open(_ context.Context, a *app.App) (app.Running, error) {
	m.portal = portal.New(portal.Options{
		Runs: func(string) bool { return true }, URLOf: func(string) string { return m.serviceURL },
		Signer: a.Signer, SignInLifetime: time.Hour, Now: a.DB.Now, Log: a.Log,
	})
	return app.Running{Routes: m.portal.AddRoutes, Close: m.portal.Close}, nil
}

func (m *workshop) add(c *console.Console) console.Section {
	files := fstest.MapFS{"templates/all.html": {Data: []byte(workshopTemplates)}, "ko.toml": {}}
	site := portal.NewSite(c, m.portal, "/workshop/", console.Kit{Files: files}, func(*portal.Visit) bool { return true })
	site.Page("products/{id}", portal.Show("product", func(v *portal.Visit) (product.Product, error) {
		v.Admit("script-src", "https://pay.example")
		return portal.Get[product.Product](v, portal.Product.At("/products/%s", v.PathID()))
	}))
	site.Act("products/{id}/stock", func(v *portal.Visit) error {
		delta, err := v.PostedNumber("delta")
		if err == nil {
			body := map[string]any{"delta": delta, "reason": v.Posted("reason")}
			_, err = portal.Post[portal.None](v, portal.Product.At("/products/%s/stock", v.PathID()).Once(v.Posted("key")), body)
		}
		return v.GoBack(err, "")
	})
	site.Upload("products/{id}/pictures", 1<<20, func(v *portal.Visit) error {
		chosen, err := v.Files("file")
		if err == nil {
			_, err = portal.PostFile[portal.None](v, portal.Product.At("/products/%s/pictures", v.PathID()), chosen[0])
		}
		return v.GoBack(err, "")
	})
	site.Download("orders", func(v *portal.Visit) portal.Call { return portal.Order.At("/orders/export").Passing(v, "format") })
	return console.Section{}
}

func TestEachKindOfCallWorksHereAndApart(t *testing.T) {
	back := newWorld(t)
	apart, server := apartFrom(back)
	owner := sitetest.NewUser(back, token.Owner)
	storeID := back.OpenStore(owner.User)
	back.Settle()
	var picture bytes.Buffer
	require.NoError(t, png.Encode(&picture, image.NewGray(image.Rect(0, 0, 8, 8))))

	for _, serviceURL := range []string{"", server.URL} {
		b := sitetest.Guest(back.Beside(func(c *shoptest.Config) {
			c.Modules, c.Roles = []app.Module{&workshop{serviceURL: serviceURL}}, []string{"all"}
		})).SignIn(owner).Korean()
		id := back.AddProduct(storeID, 1000, 5)
		path := "/workshop/products/" + id
		p := b.See(path)
		assert.Contains(t, p.Header.Get("Content-Security-Policy"), "script-src 'self' https://pay.example;")
		assert.Contains(t, sitetest.Text(p.All("script")...), `"name":"모직 코트"`)

		p.Submit(path+"/stock", "delta", "1,000").OK()
		p.Submit(path+"/stock", "delta", "1,000").OK()
		assert.EqualValues(t, 1005, back.Product(id).Stock)
		refused := b.See(path).Submit(path+"/stock", "delta", "-2000", "key", "")
		assert.Equal(t, "재고가 1005개뿐이어서 2000개를 뺄 수 없습니다.", refused.Alerts())
		assert.Equal(t, "-2000", refused.Form(path+"/stock").Values.Get("delta"))
		assert.Contains(t, b.See(path).Submit(path+"/stock", "delta", "9000000000000").Alerts(), "이하여야 합니다.")

		upload := func(content string) sitetest.Page {
			return p.Form(path + "/pictures").Attach(sitetest.File{Input: "file", Name: "a.png", Content: content}).Submit()
		}
		assert.Contains(t, upload("no picture").Alerts(), "사진만 올릴 수 있습니다")
		assert.Contains(t, upload(strings.Repeat("x", 3<<20)).Alerts(), "1MiB를 넘습니다")
		upload(picture.String()).OK()
		shown := sitetest.Guest(apart).See(back.Product(id).Pictures[0].Small.URL)
		assert.Equal(t, "image/jpeg", http.DetectContentType([]byte(shown.Body)))
		assert.Contains(t, shown.Header.Get("Cache-Control"), "immutable")

		back.Place(shoptest.Customer(), storeID, shoptest.Item(id, 1))
		file := b.See("/workshop/exports/orders?format=csv")
		assert.Equal(t, back.Call(owner.User, "GET", "/orders/export?format=csv", "").Body.String(), file.Body)
		assert.Contains(t, file.Header.Get("Content-Disposition"), "attachment")
		assert.Contains(t, b.Get("/workshop/exports/orders?format=pdf").Alerts(), "목록에서 선택하세요.")
	}
	assert.Nil(t, webtest.Decode[map[string]any](back.Admin.Do("GET /api/v1/products/x", ""), http.StatusNotFound)["says"])
	assert.JSONEq(t, `[null, "a"]`, shoptest.JSON(back, []web.Nullable[string]{web.Given(""), web.Given("a")}))
}
