package pages

import (
	"context"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/console"
	"github.com/pabal-dev/pabal/internal/platform/lang"
	"github.com/pabal-dev/pabal/internal/shop/analytics"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/payment"
	"github.com/pabal-dev/pabal/internal/shop/product"
	"github.com/pabal-dev/pabal/internal/shop/store"
	"github.com/pabal-dev/pabal/internal/shop/user"
)

// questions are what a page of one service needs from the others, any of which may run at a peer.
type questions struct {
	orders     console.Question[listQuestion[order.Filter], db.Page[order.WholeOrder]]
	order      console.Question[orderQuestion, order.WholeOrder]
	returns    console.Question[listQuestion[order.ReturnFilter], db.Page[returnRow]]
	statement  console.Question[listQuestion[storeMonth], order.Statement]
	balances   console.Question[string, []order.StoreBalance]
	orderTasks console.Question[none, orderTasks]
	soFar      console.Question[none, event.Day]

	payments console.Question[none, payment.Summary]
	days     console.Question[listQuestion[[2]string], db.Page[event.Day]]
	products console.Question[listQuestion[product.Filter], db.Page[product.Product]]
	product  console.Question[string, product.Product]

	stores       console.Question[listQuestion[store.Filter], db.Page[store.Store]]
	store        console.Question[string, store.Store]
	storeNames   console.Question[[]string, map[string]string]
	payees       console.Question[[]string, map[string]store.Payee]
	applications console.Question[listQuestion[event.ApplicationStatus], db.Page[store.Application]]
	application  console.Question[string, store.Application]

	accounts  console.Question[[]string, []user.Account]
	customers console.Question[string, []string]
}

type none struct{}

type listQuestion[F any] struct {
	Viewer token.User
	Filter F
	Paging db.Paging
}

func listOf[F any](v *console.Visit, filter F) listQuestion[F] {
	return listQuestion[F]{operator(v), filter, v.Paging()}
}

// firstOf asks for the start of a list, and counts no further.
func firstOf[F any](v *console.Visit, filter F, rows int) listQuestion[F] {
	return listQuestion[F]{operator(v), filter, db.Paging{Size: rows, CountUpTo: int64(rows) + 1}}
}

type orderQuestion struct {
	ID       string
	Language lang.Code
}

// newList adds the question for a service's list.
func newList[F, Out any](c *console.Console, service, name string,
	list func(context.Context, token.User, F, db.Paging) (Out, error)) console.Question[listQuestion[F], Out] {
	return console.NewQuestion(c, service, name, func(ctx context.Context, in listQuestion[F]) (Out, error) {
		return list(ctx, in.Viewer, in.Filter, in.Paging)
	})
}

// newQuestions binds the methods of nil services too. Only a process that runs a service calls them.
func newQuestions(c *console.Console, s Services) (q questions) {
	q.orders = newList(c, order.Name, "orders", s.Order.ListOrders)
	q.order = console.NewQuestion(c, order.Name, "order", func(ctx context.Context, in orderQuestion) (order.WholeOrder, error) {
		return s.Order.FindOrder(ctx, in.ID, in.Language)
	})
	q.returns = newList(c, order.Name, "returns", s.listReturns)
	q.statement = newList(c, order.Name, "statement",
		func(ctx context.Context, viewer token.User, of storeMonth, paging db.Paging) (order.Statement, error) {
			return s.Order.Statement(ctx, viewer, of.StoreID, of.Month, paging)
		})
	q.balances = console.NewQuestion(c, order.Name, "balances", func(ctx context.Context, words string) ([]order.StoreBalance, error) {
		all, err := s.Order.ListBalances(ctx, words, console.Everything())
		return all.Content, err
	})
	q.orderTasks = console.NewQuestion(c, order.Name, "order-tasks", s.orderTasks)
	q.soFar = console.NewQuestion(c, order.Name, "sales-so-far", func(ctx context.Context, _ none) (event.Day, error) {
		return s.Order.SoFar(ctx)
	})
	q.payments = console.NewQuestion(c, payment.Name, "payments", func(ctx context.Context, _ none) (payment.Summary, error) {
		return s.Payment.Summarise(ctx)
	})
	q.days = newList(c, analytics.Name, "days",
		func(ctx context.Context, _ token.User, bounds [2]string, paging db.Paging) (db.Page[event.Day], error) {
			return s.Analytics.ListDays(ctx, bounds[0], bounds[1], paging)
		})
	q.products = newList(c, product.Name, "products", s.Product.ListProducts)
	q.product = console.NewQuestion(c, product.Name, "product", func(ctx context.Context, id string) (product.Product, error) {
		return s.Product.FindProduct(ctx, anyAdmin, id)
	})
	q.stores = newList(c, store.Name, "stores", s.Store.ListStores)
	q.store = console.NewQuestion(c, store.Name, "store", func(ctx context.Context, id string) (store.Store, error) {
		return store.Find(ctx, c.DB, id)
	})
	q.storeNames = console.NewQuestion(c, store.Name, "store-names", s.Store.Names)
	q.payees = console.NewQuestion(c, store.Name, "payees", s.Store.Payees)
	q.applications = newList(c, store.Name, "applications", s.Store.ListApplications)
	q.application = console.NewQuestion(c, store.Name, "application", s.Store.FindApplication)
	q.accounts = console.NewQuestion(c, user.Name, "accounts", s.User.Among)
	q.customers = console.NewQuestion(c, user.Name, "customers", func(ctx context.Context, words string) ([]string, error) {
		return s.User.Matching(ctx, words, maxCustomers+1)
	})
	return q
}

var anyAdmin = token.User{ID: token.OperatorUserID, Role: token.ShopAdmin}
