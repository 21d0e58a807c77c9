package db

import (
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
	joined, _ = q.follower(&writeRequest{bulk: true}, time.Now().Add(-2*sharedGroupTime))
	assert.Nil(t, joined, "an order is waiting for this group to end")
	joined, _ = q.follower(&writeRequest{bulk: true}, unhurried)
	assert.Same(t, bulk, joined)
}
