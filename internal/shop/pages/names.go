package pages

import (
	"cmp"
	"net/url"
	"strings"

	"github.com/pabal-dev/pabal/internal/console"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/store"
	"github.com/pabal-dev/pabal/internal/shop/user"
)

// These start the record of who did something. A user's id or a token's name ends it.
const userActor, tokenActor = "user ", "token "

// names holds what a page calls its users and stores. The end of an id stands in for one that has left, or whose
// service does not answer.
type names struct {
	say    func(console.Phrase, ...any) string
	users  map[string]user.Account
	stores map[string]string
}

// namesOf takes users by their ids, or as a record of who did something names them. It cannot fail, since an order must
// open while User or Store is away.
func (p pages) namesOf(v *console.Visit, users, storeIDs []string) (n names) {
	n.say = v.Say
	if len(users) > 0 {
		accounts, _ := p.ask.accounts(v, console.Map(users, func(u string) string { return strings.TrimPrefix(u, userActor) }))
		n.users = make(map[string]user.Account, len(accounts))
		for _, account := range accounts {
			n.users[account.ID] = account
		}
	}
	if len(storeIDs) > 0 {
		n.stores, _ = p.ask.storeNames(v, storeIDs)
	}
	return n
}

func nameOf(account user.Account) string { return cmp.Or(account.Name, account.Email) }

// named is a user or a store. Only one that is Known has a page.
type named struct {
	ID, Name, Email string
	Known           bool
}

func (n names) UserOf(id string) named {
	account, known := n.users[id]
	return named{id, cmp.Or(nameOf(account), console.ShortID(id)), account.Email, known}
}

func (n names) StoreOf(id string) named {
	name, known := n.stores[id]
	return named{ID: id, Name: cmp.Or(name, console.ShortID(id)), Known: known}
}

func (n names) StoreName(id string) string { return n.StoreOf(id).Name }

// ActorName says who did something.
func (n names) ActorName(recorded string) string {
	if account, known := n.users[strings.TrimPrefix(recorded, userActor)]; known {
		return strings.TrimSpace(account.Name + " <" + account.Email + ">")
	}
	if id, isUser := strings.CutPrefix(recorded, userActor); isUser {
		return n.say(console.Phrase("user %s"), console.ShortID(id))
	}
	if name, isToken := strings.CutPrefix(recorded, tokenActor); isToken {
		return n.say(console.Phrase("token %s"), name)
	}
	return recorded
}

// nameIn returns the name of one of an order's products, with its options.
func nameIn(o order.WholeOrder, productID string) string {
	for _, item := range o.Items {
		if item.ProductID == productID && item.Name != nil {
			return strings.TrimSpace(*item.Name + " " + item.Variant)
		}
	}
	return console.ShortID(productID)
}

// findStores takes an id on trust if Store cannot be asked, so that a link to a store's orders always works.
func (p pages) findStores(v *console.Visit, typed string) ([]console.Option, error) {
	id, isID := event.ParseID(typed)
	if tag, isTag := event.ParsePartOfID(console.TagOf(typed)); isTag {
		name, _, _ := strings.Cut(typed[:len(typed)-len("#"+tag)], " · ")
		typed = name + " " + tag
	}
	page, err := p.ask.stores(v, firstOf(v, store.Filter{Words: cmp.Or(id, typed)}, console.Suggestions))
	if isID && len(page.Content) == 0 {
		return []console.Option{{Value: id, Text: id}}, nil
	}
	if typed == "" || console.RunsNowhere(err) {
		err = nil
	}
	return console.Map(page.Content, func(s store.Store) console.Option {
		if s.Profile != nil {
			s.Name += " · " + s.Profile.Representative
		}
		return console.Option{Value: s.ID, Text: console.Tagged(s.Name, console.ShortID(s.ID))}
	}), err
}

// byStore gives an export the id of the store that was typed.
func (p pages) byStore(v *console.Visit) (url.Values, error) {
	return url.Values{"store": {v.Picked(p.stores)}}, nil
}
