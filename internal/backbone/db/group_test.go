package db_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
)

// counter is a row of items, as a group's lock has read it.
type counter struct {
	name string
	n    *int
}

type counters struct {
	*db.Group[*counter]
	largestSet atomic.Int64
}

func newCounters(d *db.DB) *counters {
	c := &counters{}
	c.Group = db.NewGroup(d, func(ctx context.Context, tx *db.Tx, items []*counter) error {
		if size := int64(len(items)); size > 1 {
			c.largestSet.Store(max(c.largestSet.Load(), size))
		}
		var names db.List[string]
		for _, item := range items {
			names = append(names, item.name)
		}
		stored, err := db.Pairs[string, *int](ctx, tx,
			"SELECT name, n FROM items WHERE name IN (?) FOR UPDATE"+db.SkipLockedIfShared(items), names)
		for _, item := range items {
			item.n = stored[item.name]
		}
		return err
	})
	return c
}

// increment writes what it has read plus one, and then runs more.
func (c *counters) increment(ctx context.Context, name string, more db.Work) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = errors.New("panic")
		}
	}()
	item := &counter{name: name}
	return c.For(name, item).Write(ctx, func(ctx context.Context, tx *db.Tx) error {
		if item.n == nil {
			return db.ErrNotFound
		}
		if err := tx.Exec(ctx, "UPDATE items SET n = ? WHERE name = ?", *item.n+1, name); err != nil || more == nil {
			return err
		}
		return more(ctx, tx)
	})
}

// together starts the calls as one set, and returns a channel for each one's result.
func (c *counters) together(calls ...func() error) []chan error {
	results := make([]chan error, len(calls))
	c.Together(len(calls), func() {
		for i, call := range calls {
			results[i] = make(chan error, 1)
			go func() { results[i] <- call() }()
		}
	})
	return results
}

func (c *counters) plain(t *testing.T, name string) func() error {
	return func() error { return c.increment(t.Context(), name, nil) }
}

func counts(t *testing.T, d *db.DB) []int {
	return values[int](t, d, "SELECT n FROM items ORDER BY name")
}

func TestAGroupSharesATransactionButNotBetweenCallersOfOneKey(t *testing.T) {
	eachDB(t, func(t *testing.T, d *db.DB) {
		store(t, d, "a", "b", "c")
		c := newCounters(d)
		for _, result := range c.together(c.plain(t, "a"), c.plain(t, "b"), c.plain(t, "a"), c.plain(t, "c"), c.plain(t, "a")) {
			require.NoError(t, <-result)
		}
		assert.Equal(t, []int{3, 2, 3}, counts(t, d))
		assert.EqualValues(t, 3, c.largestSet.Load())
	})
}

func TestAMembersFailureUndoesOnlyItsOwnWork(t *testing.T) {
	for name, odd := range map[string]struct {
		row  string
		more db.Work
		is   func(error) bool
	}{
		"refused before it writes": {"absent", nil, func(err error) bool { return errors.Is(err, db.ErrNotFound) }},
		"refused after it writes": {
			"b", func(context.Context, *db.Tx) error { return errRefused }, func(err error) bool { return errors.Is(err, errRefused) },
		},
		"a failed statement": {"b", adding("a"), db.IsDuplicate},
		"a failed queued row": {"b", func(_ context.Context, tx *db.Tx) error {
			tx.QueueRows("items (name)", []any{"a"})
			return nil
		}, db.IsDuplicate},
		"a panic": {
			"b", func(context.Context, *db.Tx) error { panic("broken") }, func(err error) bool { return fmt.Sprint(err) == "panic" },
		},
	} {
		t.Run(name, func(t *testing.T) {
			eachDB(t, func(t *testing.T, d *db.DB) {
				store(t, d, "a", "b", "c")
				c := newCounters(d)
				results := c.together(c.plain(t, "a"), func() error { return c.increment(t.Context(), odd.row, odd.more) }, c.plain(t, "c"))
				assert.NoError(t, <-results[0])
				assert.Condition(t, func() bool { return odd.is(<-results[1]) })
				assert.NoError(t, <-results[2])
				assert.Equal(t, []int{1, 1, 3}, counts(t, d))
			})
		})
	}
}

func TestAMemberThatHangsUpFailsNobodyElse(t *testing.T) {
	eachDB(t, func(t *testing.T, d *db.DB) {
		store(t, d, "a", "b", "c")
		c := newCounters(d)
		leaving, hangUp := context.WithCancel(t.Context())
		defer hangUp()
		results := c.together(c.plain(t, "a"), c.plain(t, "c"), func() error {
			return c.increment(leaving, "b", func(ctx context.Context, tx *db.Tx) error {
				hangUp()
				_, err := db.Value[int](ctx, tx, "SELECT COUNT(*) FROM items")
				return err
			})
		})
		assert.NoError(t, <-results[0])
		assert.NoError(t, <-results[1])
		assert.ErrorIs(t, <-results[2], context.Canceled)
		assert.Equal(t, []int{1, 1, 3}, counts(t, d))
	})
}

func TestALockedRowHoldsUpOnlyItsOwnMember(t *testing.T) {
	eachDB(t, func(t *testing.T, d *db.DB) {
		if d.Dialect() == db.SQLite {
			return // which locks no rows
		}
		store(t, d, "a", "b", "c")
		c := newCounters(d)
		var results []chan error
		write(t, d, func(ctx context.Context, tx *db.Tx) error {
			_, err := tx.Affect(ctx, "UPDATE items SET n = 10 WHERE name = ?", "b")
			results = c.together(c.plain(t, "a"), c.plain(t, "b"), c.plain(t, "c"))
			err = errors.Join(err, <-results[0], <-results[2])
			// Nor does a member that waits alone hold up the next set.
			results = append(results, make(chan error, 1))
			go func() { results[3] <- c.plain(t, "b")() }()
			return errors.Join(err, c.plain(t, "a")())
		})
		assert.NoError(t, errors.Join(<-results[1], <-results[3]))
		assert.Equal(t, []int{2, 12, 3}, counts(t, d))
	})
}

func TestALoaderSharesAQueryButNotItsFailure(t *testing.T) {
	var queries atomic.Int64
	loader := db.NewLoader(func(_ context.Context, asked []int) (doubled []int, _ error) {
		queries.Add(1)
		for _, n := range asked {
			if doubled = append(doubled, 2*n); n < 0 {
				return nil, errRefused
			}
		}
		return doubled, nil
	})
	ask := func(numbers ...int) (answers []int, errs []error) {
		answers, errs = make([]int, len(numbers)), make([]error, len(numbers))
		var callers sync.WaitGroup
		loader.Together(len(numbers), func() {
			for i, n := range numbers {
				callers.Go(func() { answers[i], errs[i] = loader.Load(t.Context(), n) })
			}
		})
		callers.Wait()
		return answers, errs
	}

	answers, errs := ask(1, 2, 2, 3)
	require.NoError(t, errors.Join(errs...))
	assert.Equal(t, []int{2, 4, 4, 6}, answers)
	assert.EqualValues(t, 1, queries.Load())

	answers, errs = ask(1, -1, 3)
	assert.Equal(t, []error{nil, errRefused, nil}, errs)
	assert.Equal(t, []int{2, 0, 6}, answers)
}

func TestALoaderNeverAnswersFromAQueryThatBeganEarlier(t *testing.T) {
	var stored atomic.Int64
	read, resume := make(chan struct{}), make(chan struct{})
	loader := db.NewLoader(func(_ context.Context, asked []string) ([]int64, error) {
		seen := stored.Load()
		if seen == 0 {
			close(read)
			<-resume
		}
		return slices.Repeat([]int64{seen}, len(asked)), nil
	})
	var earlier sync.WaitGroup
	earlier.Go(func() { _, _ = loader.Load(t.Context(), "row") })
	<-read
	stored.Store(1)
	seen, err := loader.Load(t.Context(), "row")
	close(resume)
	earlier.Wait()
	require.NoError(t, err)
	assert.EqualValues(t, 1, seen)
}
