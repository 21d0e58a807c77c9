package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"time"

	"github.com/pabal-dev/pabal/internal/shop/sandbox/tossbox"
)

var vendureServing = regexp.MustCompile(`serving (\S+)\n`)

const (
	// checkOut makes four calls in one request, which GraphQL runs in order.
	checkOut = `mutation($variant: ID!) {
		addItemToOrder(productVariantId: $variant, quantity: 1) { __typename }
		setOrderShippingAddress(input: {fullName: "한가을", phoneNumber: "010-0000-0142", postalCode: "04524",
			streetLine1: "서울 중구 지어낸길 77", countryCode: "KR"}) { __typename }
		setOrderShippingMethod(shippingMethodId: ["1"]) { __typename }
		order: transitionOrderToState(state: "ArrangingPayment") {
			... on Order { code state totalWithTax } ... on ErrorResult { message }
		}
	}`
	addPayment = `mutation($metadata: JSON!) {
		order: addPaymentToOrder(input: {method: "gateway", metadata: $metadata}) {
			... on Order { state } ... on ErrorResult { message }
		}
	}`
)

// vendureShop is sale's counterpart. Each shopper has an account, since an account has one open order.
type vendureShop struct {
	database  database
	toss      *tossbox.Site
	variants  []string
	customers []graphQL
}

// vendureRate warms up for as long as it measures, since Node compiles its code as it runs.
func vendureRate(on engine, r rush) measurement {
	return func(ctx context.Context, t *trial) (float64, error) {
		v, err := t.openVendure(ctx, on, r.shoppers)
		if err != nil {
			return 0, err
		}
		early, err := r.run(ctx, v.buy)
		if err := errors.Join(err, v.database.analyse(ctx)); err != nil {
			return 0, err
		}
		start := time.Now()
		bought, err := r.run(ctx, v.buy)
		if err != nil {
			return 0, err
		}
		return perSecond(bought, time.Since(start)), v.check(ctx, early+bought)
	}
}

func (v *vendureShop) buy(ctx context.Context, shopper, nth int) error {
	var reply struct {
		Order struct {
			Code, State, Message string
			TotalWithTax         int64
		}
	}
	customer, o := &v.customers[shopper], &reply.Order
	err := customer.ask(ctx, checkOut, map[string]string{"variant": v.variants[nth%products]}, &reply)
	if err == nil && o.State == "ArrangingPayment" {
		key := v.toss.Open(o.Code, o.TotalWithTax, tossbox.Good)
		err = customer.ask(ctx, addPayment, map[string]map[string]string{"metadata": {"paymentKey": key}}, &reply)
	}
	if err == nil && o.State != "PaymentSettled" {
		err = fmt.Errorf("an order was not paid: %+v", *o)
	}
	return err
}

func (v *vendureShop) check(ctx context.Context, orders int) error {
	return errors.Join(
		checkCharges(v.toss.Books(), orders),
		v.database.expect(ctx, orders, "orders", `"order"`),
		v.database.expect(ctx, orders, "paid orders with an address",
			`"order" WHERE state = 'PaymentSettled' AND "shippingAddress" LIKE '%지어낸길%'`),
		v.database.expect(ctx, orders, "allocated units", "stock_movement WHERE type = 'ALLOCATION' AND quantity = 1"))
}

func (t *trial) openVendure(ctx context.Context, on engine, customers int) (v *vendureShop, err error) {
	v = &vendureShop{toss: tossbox.New(tossKey, time.Now)}
	t.atEnd(func() error { v.toss.Close(); return nil })
	if v.database, err = t.newDatabase(ctx, on); err != nil {
		return nil, err
	}
	args := []string{v.database.address, t.serveOnLoopback(v.toss), tossKey}
	first, err := t.serveVendure(ctx, append(args, "create"))
	if err == nil {
		err = v.addProducts(ctx, &graphQL{client: first.client, url: first.url + "/admin-api"})
	}
	// Node uses one core, so Vendure's docs advise a process for each. SQLite cannot be shared between them.
	servers := []graphQL{first}
	for err == nil && on == postgres && len(servers) < min(runtime.NumCPU(), 8) {
		var another graphQL
		another, err = t.serveVendure(ctx, args)
		servers = append(servers, another)
	}
	for nth := 0; nth < customers && err == nil; nth++ {
		customer := servers[nth%len(servers)]
		customer.url += "/shop-api"
		err = customer.ask(ctx, `mutation($email: String!) {
			registerCustomerAccount(input: {emailAddress: $email, password: "a benchmark's password 1"}) { __typename }
			login(username: $email, password: "a benchmark's password 1") { __typename }
		}`, map[string]string{"email": fmt.Sprintf("customer-%d@example.com", nth)}, new(struct{}))
		v.customers = append(v.customers, customer)
	}
	return v, err
}

func (v *vendureShop) addProducts(ctx context.Context, admin *graphQL) error {
	err := admin.ask(ctx, `mutation { login(username: "admin", password: "a benchmark's password 1") { __typename } }`,
		nil, new(struct{}))
	for nth := 1; nth <= products && err == nil; nth++ {
		var reply struct{ Variants []struct{ ID string } }
		err = admin.ask(ctx, fmt.Sprintf(`mutation {
			createProduct(input: {translations: [{languageCode: en, name: "모직 목도리", slug: "scarf-%d", description: ""}]}) { id }
			variants: createProductVariants(input: [{productId: "%[1]d", sku: "SCARF-%[1]d", price: %d, stockOnHand: %d,
				trackInventory: TRUE, translations: [{languageCode: en, name: "모직 목도리"}]}]) { id }
		}`, nth, unitPrice-shippingFee, openingStock), nil, &reply)
		for _, variant := range reply.Variants {
			v.variants = append(v.variants, variant.ID)
		}
	}
	return err
}

// serveVendure returns once the server is ready.
func (t *trial) serveVendure(ctx context.Context, args []string) (graphQL, error) {
	log, err := os.CreateTemp(t.folder, "vendure-*.log")
	if err != nil {
		return graphQL{}, err
	}
	defer log.Close()
	running, stop := context.WithCancel(ctx)
	command := exec.CommandContext(running, "node", append([]string{filepath.Join(t.home, "peers/vendure/server.js")}, args...)...)
	command.Dir, command.Stdout, command.Stderr = t.folder, log, log
	command.Env = []string{"HOME=" + t.folder, "NODE_ENV=production", "VENDURE_DISABLE_TELEMETRY=true"}
	ended := make(chan struct{})
	if err := command.Start(); err != nil {
		stop()
		return graphQL{}, err
	}
	go func() { _ = command.Wait(); stop(); close(ended) }() // It ends by being killed, or says why in its log.
	t.atEnd(func() error { stop(); <-ended; return nil })

	server := graphQL{client: &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: shoppers, IdleConnTimeout: 2 * time.Second}}}
	err = until(running, "Vendure is ready", func() (bool, error) {
		logged, err := os.ReadFile(log.Name())
		if found := vendureServing.FindSubmatch(logged); found != nil {
			server.url = string(found[1])
		}
		return server.url != "", err
	})
	if err != nil {
		logged, _ := os.ReadFile(log.Name())
		return server, fmt.Errorf("%w\n%s", err, tail(logged))
	}
	return server, nil
}

// graphQL is one session with Vendure.
type graphQL struct {
	client     *http.Client
	url, token string
}

func (g *graphQL) ask(ctx context.Context, query string, variables, data any) error {
	body, err := json.Marshal(map[string]any{"query": query, "variables": variables})
	if err != nil {
		return err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, g.url, bytes.NewReader(body))
	if err != nil {
		return err
	}
	request.Header.Set("Content-Type", "application/json")
	if g.token != "" {
		request.Header.Set("Authorization", "Bearer "+g.token)
	}
	response, err := g.client.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if token := response.Header.Get("Vendure-Auth-Token"); token != "" {
		g.token = token
	}
	reply := struct {
		Data   any
		Errors []struct{ Message string }
	}{Data: data}
	if err := json.NewDecoder(response.Body).Decode(&reply); err != nil || len(reply.Errors) == 0 {
		return err
	}
	return fmt.Errorf("the reply of Vendure has errors: %v", reply.Errors)
}
