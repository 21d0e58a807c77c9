package portal

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"mime/multipart"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/console"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/payment"
	"github.com/pabal-dev/pabal/internal/shop/product"
	"github.com/pabal-dev/pabal/internal/shop/store"
	"github.com/pabal-dev/pabal/internal/shop/user"
)

const apiPath = "/api/v1"

// Service is one whose routes a page can call.
type Service string

// The services.
const (
	User    Service = user.Name
	Store   Service = store.Name
	Product Service = product.Name
	Order   Service = order.Name
	Payment Service = payment.Name
)

// Call is the address of a call.
type Call struct {
	service   Service
	path, key string
	query     url.Values
}

// At returns a call to a path below /api/v1. Each %s takes one id, which stays one segment whatever it holds.
func (s Service) At(path string, ids ...string) Call {
	segments := make([]any, len(ids))
	for i, id := range ids {
		segments[i] = strings.ReplaceAll(url.PathEscape(cmp.Or(id, "-")), ".", "%2E") // no record has the id "-"
	}
	return Call{service: s, path: apiPath + fmt.Sprintf(path, segments...), query: url.Values{}}
}

// With sets a query parameter, unless its value is "".
func (c Call) With(name, value string) Call {
	if c.query = maps.Clone(c.query); value != "" {
		c.query.Set(name, value)
	}
	return c
}

// Passing hands on parameters of the page's own address, such as a list's filters.
func (c Call) Passing(v *Visit, names ...string) Call {
	for _, name := range names {
		c = c.With(name, v.Query(name))
	}
	return c
}

// Paged asks for one page of a list, usually v.Paging().
func (c Call) Paged(paging db.Paging) Call {
	return c.With("page", strconv.Itoa(paging.Page)).With("size", strconv.Itoa(paging.Size))
}

// Once sends an Idempotency-Key. The template "once" puts one into a form, as the field key.
func (c Call) Once(key string) Call {
	c.key = key
	return c
}

// None is the body of a call that sends none, or the answer of one whose answer is not read.
type None struct{}

// Get calls the API as the visitor. Here and below, a refusal is an *apperr.Error.
func Get[T any](v *Visit, call Call) (T, error) { return withJSON[T](v, http.MethodGet, call, None{}) }

// List gets the page of a list that the visit's parameter page asks for, with its pager.
func List[T any](v *Visit, call Call) (console.Listing[T], error) {
	page, err := Get[db.Page[T]](v, call.Paged(v.Paging()))
	return console.ListOf(v.Visit, page), err
}

// Post sends a body as JSON.
func Post[T, B any](v *Visit, call Call, body B) (T, error) {
	return withJSON[T](v, http.MethodPost, call, body)
}

// Patch sends a body as JSON.
func Patch[T, B any](v *Visit, call Call, body B) (T, error) {
	return withJSON[T](v, http.MethodPatch, call, body)
}

// Delete sends a body as JSON, which is None{} for most routes.
func Delete[B any](v *Visit, call Call, body B) error {
	_, err := withJSON[None](v, http.MethodDelete, call, body)
	return err
}

// PostFile sends one of v.Files as the body.
func PostFile[T any](v *Visit, call Call, file *multipart.FileHeader) (answer T, _ error) {
	content, err := file.Open()
	if err != nil {
		return answer, err
	}
	defer content.Close()
	r := request{Call: call, method: http.MethodPost, body: io.NewSectionReader(content, 0, file.Size)}
	body, err := v.session.send(v.Context(), r)
	return decode[T](call, body, err)
}

// Stream answers the visit with a call's answer, as it arrives. It returns an error only if nothing has been sent.
func Stream(v *Visit, call Call) error {
	_, err := v.session.send(v.Context(), request{Call: call, method: http.MethodGet, through: v.Writer()})
	return err
}

// Refused reports whether err is a refusal with one of the codes.
func Refused(err error, codes ...string) bool {
	refusal, ok := errors.AsType[*apperr.Error](err)
	return ok && slices.Contains(codes, refusal.Code)
}

func withJSON[T, B any](v *Visit, method string, call Call, body B) (answer T, _ error) {
	r, err := jsonRequest(method, call, body)
	if err != nil {
		return answer, err
	}
	answered, err := v.session.send(v.Context(), r)
	return decode[T](call, answered, err)
}

func jsonRequest[B any](method string, call Call, body B) (request, error) {
	r := request{Call: call, method: method}
	if _, none := any(body).(None); none {
		return r, nil
	}
	encoded, err := json.Marshal(body)
	r.body = io.NewSectionReader(bytes.NewReader(encoded), 0, int64(len(encoded)))
	return r, err
}

func decode[T any](call Call, body []byte, err error) (answer T, _ error) {
	if _, none := any(answer).(None); none || err != nil {
		return answer, err
	}
	if err := json.Unmarshal(body, &answer); err != nil {
		return answer, fmt.Errorf("the answer of the %s service is no %T: %w", call.service, answer, err)
	}
	return answer, nil
}
