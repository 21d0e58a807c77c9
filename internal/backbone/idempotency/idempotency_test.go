package idempotency_test

import (
	"context"
	"errors"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/backbone/idempotency"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

type ledger struct {
	t  *testing.T
	db *db.DB
}

func openLedger(t *testing.T, url string) ledger {
	d := dbtest.Open(t, url, db.Options{}, idempotency.Schema())
	dbtest.Exec(t, d, "CREATE TABLE IF NOT EXISTS effects (n INTEGER)")
	return ledger{t, d}
}

// do writes a row, and then answers n or fails.
func (l ledger) do(n int, failure error, keys ...idempotency.Key) (int, error) {
	return idempotency.Do(l.t.Context(), l.db, keys, func(ctx context.Context, tx *db.Tx) (int, error) {
		return n, errors.Join(tx.Exec(ctx, "INSERT INTO effects (n) VALUES (?)", n), failure)
	})
}

func (l ledger) answer(n int, keys ...idempotency.Key) int {
	answer, err := l.do(n, nil, keys...)
	require.NoError(l.t, err)
	return answer
}

func key(name string) idempotency.Key {
	return idempotency.Key{Scope: "caller", Name: name, Request: "body"}
}

func TestConcurrentRepeatsShareOneEffectAndOneAnswer(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, url string) {
		processes := []ledger{openLedger(t, url), openLedger(t, url)}
		answers := make([]int, 16)
		var racing errgroup.Group
		for i := range answers {
			racing.Go(func() (err error) {
				answers[i], err = processes[i%2].do(i+1, nil, key("k"))
				return err
			})
		}
		require.NoError(t, racing.Wait())
		stored, err := db.Values[int](t.Context(), processes[0].db, "SELECT n FROM effects")
		require.NoError(t, err)
		require.Len(t, stored, 1)
		for _, answer := range answers {
			assert.Equal(t, stored[0], answer)
		}
	})
}

func TestKeysBelongToTheirScopeAndRequest(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, url string) {
		l := openLedger(t, url)
		assert.Equal(t, 1, l.answer(1, key("k")))
		assert.Equal(t, 2, l.answer(2, idempotency.Key{Scope: "another caller", Name: "k", Request: "body"}))

		_, err := l.do(3, nil, idempotency.Key{Scope: "caller", Name: "k", Request: "another body"})
		var refusal *apperr.Error
		require.ErrorAs(t, err, &refusal)
		assert.Equal(t, "IDEMPOTENCY_KEY_REUSED", refusal.Code)

		assert.Equal(t, 1, l.answer(4, key("new"), key("k")), "any known key gives the first answer")
		assert.Equal(t, 1, l.answer(5, key("new")), "and the new one remembers it")
		assert.Equal(t, 2, dbtest.Count(t, l.db, "effects"))

		require.NoError(t, idempotency.Prune(t.Context(), l.db, l.db.Now().Add(-time.Hour)))
		assert.Equal(t, 1, l.answer(6, key("k")))
		require.NoError(t, idempotency.Prune(t.Context(), l.db, l.db.Now().Add(time.Hour)))
		assert.Equal(t, 7, l.answer(7, key("k")))
	})
}

func TestAConflictIsRememberedAndOtherFailuresAreNot(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, url string) {
		l := openLedger(t, url)
		busy := apperr.New(apperr.Conflict, "BUSY", "not now").WithErrorCode("B1")
		_, err := l.do(1, busy, key("refused"))
		assert.Equal(t, busy, err)
		_, err = l.do(2, nil, key("refused"))
		assert.Equal(t, &apperr.Error{Kind: apperr.Conflict, Code: "BUSY", ErrorCode: "B1", Message: "not now"}, err)

		for _, failure := range []error{errors.New("broken"), apperr.InvalidField("n", "ODD", "is odd")} {
			_, err = l.do(3, failure, key("mended"))
			require.ErrorIs(t, err, failure)
		}
		assert.Zero(t, dbtest.Count(t, l.db, "effects"))
		assert.Equal(t, 4, l.answer(4, key("mended")))
	})
}
