package site

import (
	"errors"
	"strings"
	"time"

	"github.com/pabal-dev/pabal/internal/crawl/source"
)

const baseLifetime = time.Hour

// foundBase is where a shop's API last answered.
type foundBase struct {
	address string
	at      time.Time
}

// Bases returns where the shop's files may lie, with no slash at the end: under the typed path, then at the root.
func (s *Session) Bases() []string {
	root := Origin(s.Home)
	if path := strings.TrimRight(s.Home.EscapedPath(), "/"); path != "" {
		return []string{root + path, root}
	}
	return []string{root}
}

// Base returns the base that Locate would try first.
func (s *Session) Base(kind source.Kind) string { return s.basesOf(kind)[0] }

// Locate calls try with each base until one has the platform's API, and returns that one. Once it is found only it is
// tried, until it has not answered for an hour: one stray 404 must not swap a part of a shop for the whole.
func (s *Session) Locate(kind source.Kind, try func(base string) error) (string, error) {
	var failure error
	for _, base := range s.basesOf(kind) {
		err := try(base)
		if err == nil {
			s.client.bases.at(s.baseKey(kind)).Store(&foundBase{base, s.client.options.Now()})
		}
		if !IsAbsent(err) {
			return base, err
		}
		if !errors.Is(failure, source.ErrBlocked) {
			failure = err
		}
	}
	return "", failure
}

func (s *Session) basesOf(kind source.Kind) []string {
	if kept := s.client.bases.peek(s.baseKey(kind)); kept != nil {
		if found := kept.Load(); found != nil && s.client.options.Now().Sub(found.at).Abs() < baseLifetime {
			return []string{found.address}
		}
	}
	return s.Bases()
}

func (s *Session) baseKey(kind source.Kind) string { return string(kind) + " " + s.Home.String() }
