package console

import (
	"context"
	"crypto/rand"
	"errors"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/idempotency"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

// FormKey tells this showing of a form from every other. Keep it out of a [data-live] part, which
// would never be equal to its refresh.
func (v *Visit) FormKey() string { return rand.Text() }

// errRefused rolls a form's key back with its work.
var errRefused = errors.New("the form was refused")

// OnceForForm is answerOnce for work that returns nothing.
func (c *Console) OnceForForm(v *Visit, work db.Work) (repeated bool, err error) {
	_, repeated, err = AnswerOnce(c, v, func(ctx context.Context, tx *db.Tx) (struct{}, error) { return struct{}{}, work(ctx, tx) })
	return repeated, err
}

// AnswerOnce runs a form's work in a transaction, unless the same showing of the form has been sent
// with the same values before. Then it returns the first answer, which a browser drops at a double
// click. A refusal does not count, since the form stays on the page to be sent again.
func AnswerOnce[T any](c *Console, v *Visit, work func(context.Context, *db.Tx) (T, error)) (answer T, repeated bool, err error) {
	if v.Posted("key") == "" {
		answer, err = db.Returning(v.Context(), c.DB, work)
		return answer, false, err
	}
	var conflict error
	key := idempotency.Key{Scope: "console form", Name: v.r.URL.Path + "?" + v.r.PostForm.Encode()}
	repeated = true
	answer, err = idempotency.Do(v.Context(), c.DB, []idempotency.Key{key}, func(ctx context.Context, tx *db.Tx) (T, error) {
		repeated = false
		answer, err := work(ctx, tx)
		if apperr.Is(err, apperr.Conflict) { // which once would keep as the answer
			conflict, err = err, errRefused
		}
		return answer, err
	})
	if errors.Is(err, errRefused) {
		err = conflict
	}
	return answer, repeated, err
}
