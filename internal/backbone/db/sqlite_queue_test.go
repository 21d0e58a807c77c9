package db

import (
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestBulkWritesGiveWayButDoNotStarve(t *testing.T) {
	var q writeQueue
	bulk, later := &writeRequest{bulk: isBulk(Bulk(t.Context()))}, &writeRequest{bulk: true}
	order, payment := &writeRequest{}, &writeRequest{bulk: isBulk(NotBulk(Bulk(t.Context())))}
	for _, request := range []*writeRequest{bulk, later, order, payment} {
		require.NoError(t, q.add(request))
	}
	now := q.bulk.waitingSince
	next := func() *writeRequest {
		request, _ := q.choose(now)
		return request
	}

	assert.Same(t, order, next())
	now = now.Add(maxBulkWait)
	assert.Same(t, bulk, next(), "it has waited long enough")
	q.bulk.servedAt = now
	assert.Same(t, payment, next())
	q.ordinary.servedAt = now
	assert.Nil(t, next(), "the payment's next step may be on its way")
	now = now.Add(lull)
	assert.Same(t, later, next())
}

func TestAGroupKeepsToItsClass(t *testing.T) {
	var q writeQueue
	bulk, order := &writeRequest{bulk: true}, &writeRequest{}
	require.NoError(t, q.add(bulk))
	unhurried := time.Now().Add(time.Hour)
	joined, empty := q.follower(order, unhurried)
	assert.Nil(t, joined)
	assert.True(t, empty)

	require.NoError(t, q.add(order))
	joined, _ = q.follower(&writeRequest{bulk: true}, time.Now().Add(-2*contendedGroupTime))
	assert.Nil(t, joined, "an order is waiting for this group to end")
	joined, _ = q.follower(&writeRequest{bulk: true}, unhurried)
	assert.Same(t, bulk, joined)
}

func TestBulkWorkRestsSoThatAnotherProcessGetsTheLock(t *testing.T) {
	var q writeQueue
	bulk, order, now := &writeRequest{bulk: true}, &writeRequest{}, time.Now()
	restAfter := func(held time.Duration) time.Duration {
		q.noteServed(bulk, now, held)
		require.NoError(t, q.add(bulk))
		_, rest := q.choose(now)
		q.withdraw(bulk)
		now = now.Add(rest)
		return rest
	}
	assert.Zero(t, restAfter(maxUnrested/2))
	assert.Equal(t, lull, restAfter(maxUnrested/2))
	assert.False(t, q.contended(now))

	q.noteStranger(now)
	assert.True(t, q.contended(now))
	assert.Equal(t, 6*time.Millisecond, restAfter(3*time.Millisecond))
	q.noteServed(bulk, now, time.Millisecond)
	require.NoError(t, q.add(order))
	next, _ := q.choose(now)
	assert.Same(t, order, next, "other writes do not rest")

	now = now.Add(contendedFor)
	assert.Zero(t, restAfter(3*time.Millisecond))
}

func TestBulkWorkNoticesTheCommitsOfAnotherProcess(t *testing.T) {
	url := "sqlite:" + filepath.Join(t.TempDir(), "shared.db")
	open := func() *DB {
		d, err := Open(t.Context(), url, Options{})
		require.NoError(t, err)
		t.Cleanup(func() { assert.NoError(t, d.Close()) })
		return d
	}
	own, stranger := open(), open()
	noticesAfter := func(statement string) bool {
		require.NoError(t, own.exec(Bulk(t.Context()), statement))
		own.writer.queue.mu.Lock()
		defer own.writer.queue.mu.Unlock()
		return !own.writer.queue.strangerWroteAt.IsZero()
	}
	assert.False(t, noticesAfter("CREATE TABLE marks (n INTEGER)"))
	_, err := own.InspectLog(t.Context())
	require.NoError(t, err)
	assert.False(t, noticesAfter("INSERT INTO marks VALUES (1)"), "its own commits and checkpoints do not count")
	require.NoError(t, stranger.exec(t.Context(), "INSERT INTO marks VALUES (2)"))
	assert.True(t, noticesAfter("INSERT INTO marks VALUES (3)"))
}
