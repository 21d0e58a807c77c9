package markup

import (
	"bytes"
	"errors"
	"fmt"
	"net/url"
	"unicode/utf8"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
	"golang.org/x/net/html/charset"
)

const (
	maxPageBytes = 8 << 20
	maxElements  = 1_000_000
)

var (
	errTooLarge = errors.New("the page is larger than 8 MiB")
	errTooDeep  = errors.New("the page has too many elements, or is nested too deeply")
)

func parse(body []byte, contentType string, address *url.URL) (*document, error) {
	if len(body) > maxPageBytes {
		return nil, errTooLarge
	}
	if !utf8.Valid(body) {
		body = decode(body, contentType)
	}
	body = bytes.TrimPrefix(body, []byte("\uFEFF"))
	if mayExplode(body) && explodes(body) {
		return nil, errTooDeep
	}
	root, err := html.Parse(bytes.NewReader(body)) // It stops at a depth of 512.
	if err != nil {
		return nil, fmt.Errorf("%w: %w", errTooDeep, err)
	}
	return newDocument(root, address), nil
}

func decode(body []byte, contentType string) []byte {
	encoding, _, _ := charset.DetermineEncoding(body, contentType)
	decoded, err := encoding.NewDecoder().Bytes(body)
	if err != nil {
		return body
	}
	return decoded
}

// mayExplode spares nearly every page from being tokenised twice. It takes each < before a letter for a tag, and each
// formatting element for one that is never closed.
func mayExplode(body []byte) bool {
	tags, formatting := 0, 0
	for rest := range bytes.SplitSeq(body, []byte("<")) {
		var name [len("strong") + 1]byte
		length := 0
		for ; length < min(len(name), len(rest)) && 'a' <= rest[length]|' ' && rest[length]|' ' <= 'z'; length++ {
			name[length] = rest[length] | ' ' // in lower case
		}
		if length > 0 {
			tags++
			formatting += count(isFormatting(atom.Lookup(name[:length])))
		}
	}
	return int64(tags)*int64(1+formatting) > maxElements
}

// explodes reports whether the tree could be far larger than the page. A parser opens every unclosed formatting
// element again in each later paragraph, so a few hundred of them turn a small page into gigabytes.
func explodes(body []byte) bool {
	tokens := html.NewTokenizer(bytes.NewReader(body))
	open := map[atom.Atom][]string{}
	distinct := map[string]int{} // Of equal tags, a parser keeps only three.
	for elements := 0; elements <= maxElements; {
		kind := tokens.Next()
		if kind == html.ErrorToken {
			return false
		}
		name, _ := tokens.TagName()
		tag := atom.Lookup(name)
		starts := kind == html.StartTagToken || kind == html.SelfClosingTagToken
		if starts {
			elements += 1 + len(distinct)
		}
		switch stack := open[tag]; {
		case starts && isFormatting(tag):
			raw := string(tokens.Raw())
			open[tag] = append(stack, raw)
			distinct[raw]++
		case kind == html.EndTagToken && len(stack) > 0:
			raw := stack[len(stack)-1]
			open[tag] = stack[:len(stack)-1]
			if distinct[raw]--; distinct[raw] == 0 {
				delete(distinct, raw)
			}
		}
	}
	return true
}

func isFormatting(tag atom.Atom) bool {
	switch tag {
	case atom.B, atom.Big, atom.Code, atom.Em, atom.Font, atom.I, atom.S, atom.Small, atom.Strike, atom.Strong,
		atom.Tt, atom.U:
		return true
	}
	return false
}
