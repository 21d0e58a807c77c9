package mustit

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/crawl/sandbox/mustitbox"
	"github.com/pabal-dev/pabal/internal/crawl/source"
)

func TestADisallowedAddressIsNotRequested(t *testing.T) {
	for _, pattern := range []string{"/", "/*sellerId=" + shop, "/$"} {
		r := newRig(t)
		r.site.SetRobots("User-agent: *\nDisallow: " + pattern)
		reply, err := r.list()
		require.ErrorIs(t, err, source.ErrDisallowed, pattern)
		assert.ErrorContains(t, err, "crawl.obey_robots=false")
		assert.Equal(t, source.Reply{Requests: 1}, reply)
		assert.Equal(t, 1, r.site.RequestCount())
	}
}

func TestRobotsIsNotFetchedUnlessObeyed(t *testing.T) {
	r := newRig(t, func(o *Options) { o.ObeyRobots = false })
	r.site.SetRobots("User-agent: *\nDisallow: /")
	r.mustList()
	assert.Zero(t, r.count(mustitbox.Robots))
}

func TestAnUnavailableRobotsAllowsAll(t *testing.T) {
	for _, fault := range []mustitbox.Fault{
		{Kind: mustitbox.Robots, Reply: mustitbox.Status(403)},
		{Kind: mustitbox.Robots, Reply: mustitbox.HTML()},
	} {
		r := newRig(t)
		r.site.Inject(fault)
		assert.Equal(t, 3, r.mustList().Requests)
	}
}

func TestRobotsIsKeptForAnHour(t *testing.T) {
	now := time.Unix(0, 0)
	r := newRig(t, func(o *Options) { o.Now = func() time.Time { return now } })
	r.mustList()
	r.site.SetRobots("User-agent: *\nDisallow: /")

	now = now.Add(time.Hour - time.Second)
	r.mustList()
	now = now.Add(time.Second)
	_, err := r.list()
	require.ErrorIs(t, err, source.ErrDisallowed)
	assert.Equal(t, 2, r.count(mustitbox.Robots))

	r.site.SetRobots("")
	now = now.Add(-24 * time.Hour) // the clock had run ahead
	r.mustList()
}
