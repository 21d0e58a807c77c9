package sitemap

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"strings"

	"golang.org/x/net/html/charset"

	"github.com/pabal-dev/pabal/internal/crawl/site"
	"github.com/pabal-dev/pabal/internal/crawl/source"
)

const (
	// maxBytes is the protocol's own limit, after decompression.
	maxBytes = 50 << 20
	// maxTokenBytes bounds one tag, text or line, which a parser holds whole. It is what stops a gzip bomb early.
	maxTokenBytes = 256 << 10
	maxDepth      = 32
)

var (
	errTooLarge   = fmt.Errorf("%w: a sitemap unpacks to over 50 MB", source.ErrUnreadable)
	errLongToken  = fmt.Errorf("%w: a sitemap is too large: over 256 KB of it is one value", source.ErrUnreadable)
	errTooDeep    = fmt.Errorf("%w: a sitemap is nested too deeply", source.ErrUnreadable)
	errNotSitemap = fmt.Errorf("%w: it is no sitemap", site.ErrWrongKind)
)

// entry is one address in a sitemap, as it was written.
type entry struct {
	loc, lastMod string
	isSitemap    bool
}

// parse streams a sitemap's entries to take, until that returns false. A sitemap that ends early is an error.
func parse(body io.Reader, take func(entry) bool) error {
	packed := bufio.NewReader(&bounded{from: body, left: maxBytes, over: errTooLarge})
	unpacked := io.Reader(packed)
	// The name and the Content-Type do not tell: servers unpack .gz files, and pack others.
	if magic, _ := packed.Peek(2); string(magic) == "\x1f\x8b" {
		unzipped, err := gzip.NewReader(packed)
		if err != nil {
			return fmt.Errorf("unpack the sitemap: %w", err)
		}
		unpacked = &bounded{from: unzipped, left: maxBytes, over: errTooLarge}
	}
	token := &bounded{from: unpacked, left: maxTokenBytes, over: errLongToken}
	content := bufio.NewReader(token)
	for {
		first, _, err := content.ReadRune()
		switch {
		case errors.Is(err, io.EOF):
			return errNotSitemap
		case err != nil:
			return err
		case strings.ContainsRune("\uFEFF \t\r\n", first):
			continue
		}
		_ = content.UnreadRune()
		if first == '<' {
			return parseXML(content, token, take)
		}
		return parseText(content, token, take)
	}
}

func parseXML(content io.Reader, token *bounded, take func(entry) bool) error {
	decoder := xml.NewDecoder(content)
	decoder.Strict, decoder.CharsetReader = false, charset.NewReaderLabel // Many leave & unescaped.
	var (
		path         []xml.Name // the open elements
		loc, lastMod []byte
	)
	for {
		token.left = maxTokenBytes
		next, err := decoder.RawToken()
		if _, malformed := errors.AsType[*xml.SyntaxError](err); malformed || errors.Is(err, io.EOF) {
			if len(path) == 0 {
				return errNotSitemap
			}
			return fmt.Errorf("the sitemap is malformed or ends early: %w", err)
		}
		if err != nil {
			return err
		}
		switch next := next.(type) {
		case xml.StartElement:
			if path = append(path, next.Name); len(path) > maxDepth {
				return errTooDeep
			}
			if root := path[0].Local; root != "urlset" && root != "sitemapindex" {
				return errNotSitemap
			}
		case xml.CharData:
			// The depth and the prefix tell an entry's own loc from that of its image or video.
			if len(path) == 3 && path[2].Space == path[1].Space && path[2].Local == "loc" {
				loc = append(loc, next...)
			} else if len(path) == 3 && path[2].Local == "lastmod" {
				lastMod = append(lastMod, next...)
			}
			if len(loc)+len(lastMod) > maxTokenBytes {
				return errLongToken
			}
		case xml.EndElement:
			if len(path) == 0 || path[len(path)-1] != next.Name {
				return fmt.Errorf("%w: its tags do not match", errNotSitemap)
			}
			if path = path[:len(path)-1]; len(path) == 0 {
				return nil
			}
			if len(path) > 1 {
				continue
			}
			found := entry{string(bytes.TrimSpace(loc)), string(bytes.TrimSpace(lastMod)), path[0].Local == "sitemapindex"}
			if loc, lastMod = loc[:0], lastMod[:0]; found.loc != "" && !take(found) {
				return nil
			}
		}
	}
}

// parseText reads one address from each line. The first must be one, or any error message would pass for a sitemap.
func parseText(content io.Reader, token *bounded, take func(entry) bool) error {
	lines := bufio.NewScanner(content)
	lines.Buffer(nil, 2*maxTokenBytes)
	for first := true; lines.Scan() && lines.Err() == nil; first = false {
		line := bytes.TrimSpace(lines.Bytes())
		if first && !bytes.HasPrefix(line, []byte("http://")) && !bytes.HasPrefix(line, []byte("https://")) {
			return errNotSitemap
		}
		if len(line) == 0 {
			continue
		}
		if token.left = maxTokenBytes; !take(entry{loc: string(line)}) {
			return nil
		}
	}
	return lines.Err()
}

// bounded fails where io.LimitReader would seem to end.
type bounded struct {
	from io.Reader
	left int
	over error
}

func (b *bounded) Read(p []byte) (int, error) {
	if b.left < 0 {
		return 0, b.over
	}
	n, err := b.from.Read(p)
	if b.left -= n; b.left < 0 {
		return 0, b.over
	}
	return n, err
}
