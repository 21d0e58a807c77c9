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
	// maxOwed bounds the memory that an outage of Redis takes. Keys beyond it stay stale until
	// they expire or are repaired.
	maxOwed     = 100_000
	keysPerCall = 500
	writeLimit  = 10 * time.Second
)

// Load returns the values that ids should have now. One that it leaves out is deleted.
type Load func(ctx context.Context, ids []string) (map[string]string, error)

// Mirror keeps the keys of one prefix like the database, by writing behind its commits.
type Mirror struct {
	cache    *Cache
	prefix   string
	lifetime time.Duration
	load     Load

	mu   sync.Mutex
	owed map[string]errand
	wake chan struct{}
}

type errand int

const (
	refresh errand = iota
	drop
)

// Mirror starts a mirror whose keys last for lifetime, or for ever if that is 0.
func (c *Cache) Mirror(prefix string, lifetime time.Duration, load Load) *Mirror {
	m := &Mirror{cache: c, prefix: prefix, lifetime: lifetime, load: load, owed: map[string]errand{}, wake: make(chan struct{}, 1)}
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

// Missed fills a key soon.
func (m *Mirror) Missed(id string) {
	if m.Enabled() {
		m.owe(id, refresh)
	}
}

func (m *Mirror) afterCommit(tx *db.Tx, id string, what errand) {
	if m.Enabled() {
		tx.AfterCommit(func() { m.owe(id, what) })
	}
}

func (m *Mirror) owe(id string, what errand) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if len(m.owed) < maxOwed {
		m.owed[id] = what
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

// Refresh writes the keys now. It reads the database again afterwards, and writes once more what
// has changed meanwhile: so of two processes that write one key, the last leaves it right.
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
			m.owe(id, refresh)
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
			wake, retry = nil, time.After(rest)
		}
	}
}

// flush does what is owed, and keeps it if it cannot.
func (m *Mirror) flush() (done bool) {
	m.mu.Lock()
	owed := m.owed
	m.owed = map[string]errand{}
	m.mu.Unlock()

	ctx, cancel := context.WithTimeout(context.Background(), writeLimit)
	defer cancel()
	for some := range slices.Chunk(slices.Collect(maps.Keys(owed)), keysPerCall) {
		byErrand := map[errand][]string{}
		for _, id := range some {
			byErrand[owed[id]] = append(byErrand[owed[id]], id)
		}
		if m.Refresh(ctx, byErrand[refresh]) != nil || (len(byErrand[drop]) > 0 && m.write(ctx, byErrand[drop], nil) != nil) {
			m.keep(owed)
			return false
		}
		for _, id := range some {
			delete(owed, id)
		}
	}
	return true
}

func (m *Mirror) keep(undone map[string]errand) {
	m.mu.Lock()
	defer m.mu.Unlock()
	for id, what := range m.owed {
		if len(undone) < maxOwed {
			undone[id] = what
		}
	}
	m.owed = undone
}
