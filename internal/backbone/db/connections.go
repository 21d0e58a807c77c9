package db

import (
	"context"
	"database/sql"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"time"
)

const (
	idleTime = 5 * time.Minute
	// scarceIdleTime replaces idleTime once the server has refused a connection, so that others can have ours.
	scarceIdleTime = 2 * time.Second
	// regrowAfter is how long the pool stays small after the server's last refusal.
	regrowAfter = 30 * time.Second
	// maxRefusalWait is how long one caller waits while the server keeps refusing.
	maxRefusalWait = 20 * time.Second
	// minConnections are what a migration needs: one for its lock, and one for its work.
	minConnections = 2
)

// poolSize keeps a pool within what its server allows. At that size callers queue for the
// connections that are open, instead of each being refused a new one.
type poolSize struct {
	wanted int
	// granted is the smaller size, or 0 while the pool has the wanted one.
	granted atomic.Int64

	mu        sync.Mutex
	refusedAt time.Time
}

func (s *poolSize) apply(pool *sql.DB) {
	size := s.wanted
	if granted := s.granted.Load(); granted > 0 {
		size = int(granted)
	}
	pool.SetMaxOpenConns(size)
	pool.SetMaxIdleConns(size)
}

func (s *poolSize) shrink(pool *sql.DB) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.refusedAt = time.Now()
	s.granted.Store(int64(min(max(pool.Stats().OpenConnections, minConnections), s.wanted)))
	s.apply(pool)
	pool.SetConnMaxIdleTime(scarceIdleTime)
}

func (s *poolSize) regrow(pool *sql.DB) {
	if s.granted.Load() == 0 {
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if time.Since(s.refusedAt) >= regrowAfter {
		s.granted.Store(0)
		s.apply(pool)
	}
}

// dropIdle closes the connections that nobody is using.
func (s *poolSize) dropIdle(pool *sql.DB) {
	s.mu.Lock()
	defer s.mu.Unlock()
	pool.SetMaxIdleConns(0)
	s.apply(pool)
}

// ConnectionsGranted returns the size that the pool has shrunk to because the server refused more
// connections, or 0 if it has its full size.
func (d *DB) ConnectionsGranted() int { return int(d.size.granted.Load()) }

// connected runs use, which takes a connection from the pool. If the server has none to spare, no
// statement has run, so use is tried again once the pool has shrunk.
func (d *DB) connected(ctx context.Context, use func() error) error {
	if d.dialect == SQLite {
		if d.writer != nil && d.writer.guard.knownLoss() != nil {
			return d.writer.guard.knownLoss()
		}
		return use()
	}
	d.size.regrow(d.pool)
	for waited := time.Duration(0); ; {
		err := use()
		if !isTooManyConnections(err) || waited > maxRefusalWait {
			return err
		}
		d.size.shrink(d.pool)
		pause := time.Millisecond + rand.N(min(waited+5*time.Millisecond, 250*time.Millisecond))
		select {
		case <-ctx.Done():
			return err
		case <-time.After(pause):
			waited += pause
		}
	}
}
