package site

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/fetch"
	"github.com/pabal-dev/pabal/internal/crawl/source"
	"github.com/pabal-dev/pabal/internal/platform/robots"
)

const (
	maxRedirects = 5
	// maxErrorBytes is what is kept of a reply that is no success.
	maxErrorBytes = 64 << 10
	// maxRobotsBytes is more than the parser reads.
	maxRobotsBytes = 512 << 10
)

// Reply is the end of a request and its redirects.
type Reply struct {
	URL    *url.URL
	Status int
	Header http.Header
	// Body is in the charset that it came in. Stream leaves it nil.
	Body []byte
	// Moved means that there were redirects, and that all were permanent.
	Moved bool
}

// Text returns the body as UTF-8.
func (r Reply) Text() ([]byte, error) {
	body, err := fetch.ToUTF8(r.Header.Get("Content-Type"), r.Body)
	if err != nil {
		return body, fmt.Errorf("%w: %w", ErrWrongKind, err)
	}
	return body, nil
}

// Reader takes the body of a successful reply as it arrives. It must bound what it reads.
type Reader func(reply Reply, body io.Reader) error

// Get fetches an address of the site whole. It succeeds on 200, and on 304 if it was given validators.
func (s *Session) Get(ctx context.Context, target string, known source.Validators) (Reply, error) {
	var whole []byte
	reply, err := s.get(ctx, target, known, func(_ Reply, body io.Reader) (err error) {
		if whole, err = io.ReadAll(io.LimitReader(body, fetch.MaxReplyBytes+1)); len(whole) > fetch.MaxReplyBytes {
			whole, err = nil, fmt.Errorf("%w: it is over %d MiB", ErrTooLarge, fetch.MaxReplyBytes>>20)
		}
		s.visit.Reply.Body = whole
		return err
	})
	reply.Body = whole
	return reply, err
}

// Stream is Get for a body that is too large to hold.
func (s *Session) Stream(ctx context.Context, target string, read Reader) error {
	_, err := s.get(ctx, target, source.Validators{}, read)
	return err
}

func (s *Session) get(ctx context.Context, target string, known source.Validators, read Reader) (Reply, error) {
	s.visit.Reply.Status, s.visit.Reply.Body = 0, nil
	first, err := s.Resolve(s.Home, target)
	if err != nil {
		return Reply{}, err
	}
	var header http.Header
	reply, err := s.follow(first, func(address *url.URL) (Reply, error) {
		if s.client.options.ObeyRobots {
			rules, err := s.Robots(ctx, address)
			if err == nil {
				err = MayFetch(rules, address)
			}
			if err != nil {
				return Reply{}, err
			}
		}
		header = conditions(known, first, address)
		return s.send(ctx, address, header, read)
	})
	if err != nil || reply.Status == http.StatusNotModified && len(header) > 0 {
		return reply, err
	}
	return reply, statusError(fetch.Reply{Status: reply.Status, Header: reply.Header}, s.client.options.Now())
}

// conditions go only to the page that they came from. Another page could be older, and pass for unchanged.
func conditions(known source.Validators, asked, address *url.URL) http.Header {
	header := http.Header{}
	if strings.TrimSuffix(asked.Path, "/") != strings.TrimSuffix(address.Path, "/") || asked.RawQuery != address.RawQuery {
		return header
	}
	if known.ETag != "" {
		header.Set("If-None-Match", known.ETag)
	}
	if known.LastModified != "" {
		header.Set("If-Modified-Since", known.LastModified)
	}
	return header
}

// follow calls send for an address, and for each redirect that stays within the site.
func (s *Session) follow(address *url.URL, send func(*url.URL) (Reply, error)) (Reply, error) {
	permanent := true
	for hop := range maxRedirects + 1 {
		reply, err := send(address)
		if err != nil {
			return reply, err
		}
		switch reply.Status {
		case http.StatusMovedPermanently, http.StatusPermanentRedirect:
		case http.StatusFound, http.StatusSeeOther, http.StatusTemporaryRedirect:
			permanent = false
		default:
			reply.Moved = hop > 0 && permanent
			return reply, nil
		}
		location := reply.Header.Get("Location")
		if location == "" {
			return reply, fmt.Errorf("%w: one names no address", errRedirects)
		}
		if address, err = s.Resolve(address, location); err != nil {
			return reply, fmt.Errorf("a redirect is %w", err)
		}
	}
	return Reply{}, fmt.Errorf("%w: there are more than %d", errRedirects, maxRedirects)
}

// send paces, makes and counts one request. Any status is a reply, not an error.
func (s *Session) send(ctx context.Context, address *url.URL, header http.Header, read Reader) (Reply, error) {
	delay := max(s.heldRules(s.Home).CrawlDelay, s.heldRules(address).CrawlDelay)
	if err := Pace(ctx, s.visit, delay); err != nil {
		return Reply{}, err
	}
	s.visit.Reply = source.Reply{Requests: s.visit.Reply.Requests + 1}
	reply := Reply{URL: address}
	err := s.fetcher.Stream(ctx, address.String(), header, func(head fetch.Reply, body io.Reader) error {
		reply.Status, reply.Header, s.visit.Reply.Status = head.Status, head.Header, head.Status
		if head.Status == http.StatusOK {
			return read(reply, body)
		}
		// A block or a throttle stands even if its page never arrives whole.
		page, _ := io.ReadAll(io.LimitReader(body, maxErrorBytes))
		s.visit.Reply.Body, _ = fetch.ToUTF8(head.Header.Get("Content-Type"), page)
		return ctx.Err()
	})
	return reply, err
}

// Robots returns the robots.txt of an address's origin, whether or not it is to be obeyed.
func (s *Session) Robots(ctx context.Context, address *url.URL) (robots.Rules, error) {
	file := s.client.robots.at(Origin(address))
	rules, err := file.Load(ctx, s.client.options, func(time.Duration) (fetch.Reply, error) {
		return s.fetchRobots(ctx, address.ResolveReference(&url.URL{Path: "/robots.txt"}))
	})
	if err == nil {
		// A good robots.txt must not pass for the reply to a request that is then never made.
		s.visit.Reply.Status, s.visit.Reply.Body = 0, nil
	}
	return rules, err
}

func (s *Session) fetchRobots(ctx context.Context, address *url.URL) (fetch.Reply, error) {
	var file []byte
	reply, err := s.follow(address, func(address *url.URL) (Reply, error) {
		return s.send(ctx, address, nil, func(_ Reply, body io.Reader) (err error) {
			file, err = io.ReadAll(io.LimitReader(body, maxRobotsBytes))
			return err
		})
	})
	if errors.Is(err, errRedirects) || errors.Is(err, source.ErrOffSite) && reply.Status != 0 {
		// RFC 9309 takes a file that redirects do not reach as unavailable.
		return fetch.Reply{Status: http.StatusNotFound}, nil
	}
	if err == nil {
		file, err = fetch.ToUTF8(reply.Header.Get("Content-Type"), file)
	}
	return fetch.Reply{Status: reply.Status, Header: reply.Header, Body: file}, err
}
