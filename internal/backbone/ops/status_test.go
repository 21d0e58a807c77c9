package ops_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/alert"
	"github.com/pabal-dev/pabal/internal/backbone/audit"
	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/ops"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
)

func TestStatusAndTheAuditJobTellOfTroubleUntilItIsMended(t *testing.T) {
	databases.Each(t, func(t *testing.T, url string) {
		f := newFixture(t, url)
		status := func() ops.Status { return webtest.Get[ops.Status](f.Client, prefix+"/status") }
		runAudit := func() audit.Outcome {
			require.Equal(t, http.StatusAccepted, f.Do("POST "+prefix+"/jobs/"+ops.AuditJob+"/run", "").Code)
			f.settle()
			outcomes, err := audit.Latest(t.Context(), f.DB)
			require.NoError(t, err)
			require.Len(t, outcomes, len(f.Checks))
			return outcomes[0]
		}
		assert.Equal(t, ops.Status{Services: []string{}}, status())

		f.send("first", "second")
		assert.EqualValues(t, 2, status().DeadLetters)
		assert.False(t, webtest.Get[audit.Report](f.Client, prefix+"/audit").Clean)
		assert.EqualValues(t, 1, status().OpenAlerts, "an audit that a person asked for raises none")
		assert.Equal(t, 2, runAudit().Total)
		assert.Equal(t, "audit courier.delivers", list[alert.Alert](f, "/alerts?status=OPEN")[0].Cause)
		assert.False(t, status().Well())

		for _, letter := range list[bus.DeadLetter](f, "/dead-letters") {
			require.NoError(t, f.Bus.DiscardDeadLetter(t.Context(), letter.ID))
		}
		assert.Zero(t, runAudit().Total)
		assert.True(t, status().Well())
	})
}

func TestASubscriptionLagsAfterFiveMinutes(t *testing.T) {
	s := newServices(t, "slow")[0]
	status := func() ops.Status {
		status, err := s.Status(t.Context())
		require.NoError(t, err)
		return status
	}
	s.publish(parcels, "waiting", 2)
	s.clock.Advance(4 * time.Minute)
	assert.Equal(t, ops.Status{Services: []string{}, Backlog: 2}, status())
	s.clock.Advance(2 * time.Minute)
	assert.EqualValues(t, 1, status().Lagging)
	assert.False(t, status().Well())
	s.Paced = []string{"slow"}
	assert.False(t, status().Well(), "a pace does not explain that nobody works")
}

func TestMatchingDeadLettersCoverEachDatabaseOnceAndLeaveLaterOnesOut(t *testing.T) {
	services := newServices(t, "lame", "lame")
	own, other := services[0], services[1]
	bury := func(s service, key string) {
		s.receive(bus.NewEventID(), key)
		s.step()
	}
	bury(own, "red")
	bury(other, "blue")
	bury(other, "red")
	shown := own.clock.Now()
	own.clock.Advance(time.Second)
	bury(own, "red too")
	bury(other, "red too")

	peer := other.address()
	own.Peers = ops.NewPeers([]string{peer, own.address()}, webtest.Signer(t, own.DB), time.Minute, nil)
	defer own.Peers.Close()
	matching, err := own.ViewFor(token.Admin).MatchingDeadLetters(t.Context(), &ops.DeadLetterQuery{Words: "RED"}, shown)
	require.NoError(t, err)
	assert.Equal(t, []ops.DeadLetterRef{{ID: 1}, {ID: 2, Peer: peer}}, matching)
}
