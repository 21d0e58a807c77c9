package cache

import (
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/gomodule/redigo/redis"

	"github.com/pabal-dev/pabal/internal/backbone/db"
)

const (
	// maxPending bounds the memory that an outage of Redis takes. Keys beyond it stay stale until
	// they expire or are repaired.
	maxPending   = 100_000
	keysPerCall  = 500
	writeTimeout = 10 * time.Second
)

// Load returns the values that ids should have now. One that it leaves out is deleted.
type Load func(ctx context.Context, ids []string) (map[string]string, error)

// Mirror is a write-behind cache: it updates the keys of one prefix in the background, after each commit.
type Mirror struct {
	cache    *Cache
	prefix   string
	lifetime time.Duration
	load     Load

	mu      sync.Mutex
	pending map[string]action
	wake    chan struct{}
}

type action int

const (
	refresh action = iota
	drop
)

// Mirror starts a mirror whose keys last for lifetime, or for ever if that is 0.
func (c *Cache) Mirror(prefix string, lifetime time.Duration, load Load) *Mirror {
	m := &Mirror{cache: c, prefix: prefix, lifetime: lifetime, load: load}
	m.pending, m.wake = map[string]action{}, make(chan struct{}, 1)
	if c != nil {
		c.writers.Go(m.writeBehind)
	}
	return m
}

// Enabled reports whether there is a cache.
func (m *Mirror) Enabled() bool { return m.cache != nil }

// Changed refreshes a key once tx has committed.
func (m *Mirror) Changed(tx *db.Tx, id string) { m.afterCommit(tx, id, refresh) }

// Drop deletes a key once tx has committed.
func (m *Mirror) Drop(tx *db.Tx, id string) { m.afterCommit(tx, id, drop) }

// Missed reports a cache miss, so that the key is filled in the background.
func (m *Mirror) Missed(id string) {
	if m.Enabled() {
		m.enqueue(id, refresh)
	}
}

func (m *Mirror) afterCommit(tx *db.Tx, id string, what action) {
	if m.Enabled() {
		tx.AfterCommit(func() { m.enqueue(id, what) })
	}
}

func (m *Mirror) enqueue(id string, what action) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if len(m.pending) < maxPending {
		m.pending[id] = what
	}
	select {
	case m.wake <- struct{}{}:
	default:
	}
}

// Get returns those of the ids that the cache holds.
func (m *Mirror) Get(ctx context.Context, ids ...string) (map[string]string, error) {
	found := map[string]string{}
	if !m.Enabled() || len(ids) == 0 {
		return found, nil
	}
	var keys redis.Args
	for _, id := range ids {
		keys = keys.Add(m.prefix + id)
	}
	return found, m.cache.call(ctx, func(ctx context.Context, conn redis.Conn) error {
		values, err := redis.ByteSlices(redis.DoContext(conn, ctx, "MGET", keys...))
		for i, value := range values {
			if value != nil {
				found[ids[i]] = string(value)
			}
		}
		return err
	})
}

// Refresh writes the keys now. It then reads the database again, and queues another write of what has changed
// meanwhile. So when two processes race to write one key, the last leaves the current value.
func (m *Mirror) Refresh(ctx context.Context, ids []string) error {
	if !m.Enabled() || len(ids) == 0 {
		return nil
	}
	written, err := m.load(ctx, ids)
	if err != nil {
		return err
	}
	if err := m.write(ctx, ids, written); err != nil {
		return err
	}
	current, err := m.load(ctx, ids)
	for _, id := range ids {
		if current[id] != written[id] {
			m.enqueue(id, refresh)
		}
	}
	return err
}

// write sets or deletes the keys in one round trip.
func (m *Mirror) write(ctx context.Context, ids []string, values map[string]string) error {
	return m.cache.call(ctx, func(ctx context.Context, conn redis.Conn) error {
		for _, id := range ids {
			command, args := "DEL", redis.Args{m.prefix + id}
			if value, exists := values[id]; exists {
				if command, args = "SET", args.Add(value); m.lifetime > 0 {
					args = args.Add("PX", m.lifetime.Milliseconds())
				}
			}
			if err := conn.Send(command, args...); err != nil {
				return err
			}
		}
		replies, err := redis.Values(redis.DoContext(conn, ctx, "")) // no command: flush, and read every reply
		for _, reply := range replies {
			if refused, is := reply.(redis.Error); is {
				return refused
			}
		}
		return err
	})
}

func (m *Mirror) writeBehind() {
	for wake, retry := m.wake, (<-chan time.Time)(nil); ; {
		select {
		case <-wake:
		case <-retry:
		case <-m.cache.closing:
			m.flush()
			return
		}
		if wake, retry = m.wake, nil; !m.flush() {
			wake, retry = nil, time.After(cooldown)
		}
	}
}

// flush does the pending writes, and requeues those that it cannot do.
func (m *Mirror) flush() (done bool) {
	m.mu.Lock()
	pending := m.pending
	m.pending = map[string]action{}
	m.mu.Unlock()

	ctx, cancel := context.WithTimeout(context.Background(), writeTimeout)
	defer cancel()
	for some := range slices.Chunk(slices.Collect(maps.Keys(pending)), keysPerCall) {
		byAction := map[action][]string{}
		for _, id := range some {
			byAction[pending[id]] = append(byAction[pending[id]], id)
		}
		stale, dropped := byAction[refresh], byAction[drop]
		if m.Refresh(ctx, stale) != nil || (len(dropped) > 0 && m.write(ctx, dropped, nil) != nil) {
			m.requeue(pending)
			return false
		}
		for _, id := range some {
			delete(pending, id)
		}
	}
	return true
}

func (m *Mirror) requeue(undone map[string]action) {
	m.mu.Lock()
	defer m.mu.Unlock()
	for id, what := range m.pending {
		if len(undone) < maxPending {
			undone[id] = what
		}
	}
	m.pending = undone
}
