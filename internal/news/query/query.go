// Package query reads what people type into a search, and says whether a text matches it.
//
//	산불 강릉            both
//	"인명 피해"          these words, in this order
//	호우 OR 폭우         either
//	화재 -삼성화재       the first, without the second
//	(호우 OR 폭우) 침수  brackets group
//
// A term matches as a part of a word too, since particles cling to Korean words. OR binds more loosely than the rest.
package query

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/text"
)

// MaxLength is in characters.
const MaxLength = 200

// Query is a search that has been read. The zero value matches every text.
type Query struct {
	// Terms are the distinct words and phrases, as Normalise writes them.
	Terms []string
	root  *node
}

// node is a term, or else all or any of its parts.
type node struct {
	term           int
	parts          []*node
	anyOf, negated bool
}

// Normalise returns text as it is compared: folded, and with one space for each run of white space.
func Normalise(s string) string { return strings.Join(strings.Fields(text.Fold(s)), " ") }

// Searched returns the text of an article that is compared. No term can span its title and its content.
func Searched(title, content string) string { return Normalise(title) + "\n" + Normalise(content) }

// IsEmpty reports whether nothing was typed.
func (q Query) IsEmpty() bool { return q.root == nil }

// Accepts judges a text by which of the Terms it holds.
func (q Query) Accepts(holds []bool) bool { return q.root == nil || q.root.accepts(holds) }

func (n *node) accepts(holds []bool) bool {
	if n.parts == nil {
		return holds[n.term] != n.negated
	}
	for _, part := range n.parts {
		if part.accepts(holds) == n.anyOf {
			return n.anyOf != n.negated
		}
	}
	return n.anyOf == n.negated
}

// Matches judges a text that Searched has returned.
func (q Query) Matches(searched string) bool {
	holds := make([]bool, len(q.Terms))
	for i, term := range q.Terms {
		holds[i] = strings.Contains(searched, term)
	}
	return q.Accepts(holds)
}

// Wanted returns the terms that are not excluded, to be highlighted.
func (q Query) Wanted() (terms []string) {
	var visit func(n *node, excluded bool)
	visit = func(n *node, excluded bool) {
		if excluded = excluded != n.negated; n.parts == nil && !excluded {
			terms = append(terms, q.Terms[n.term])
		}
		for _, part := range n.parts {
			visit(part, excluded)
		}
	}
	if q.root != nil {
		visit(q.root, false)
	}
	return terms
}

// A token is a phrase in double quotes (perhaps left open), one in single quotes, a bracket or a bar, a dash at the
// start of something, or a word.
var token = regexp.MustCompile(`["“”＂][^"“”＂]*["“”＂]?|['‘][^'’"“”＂]*[^\s'’"“”＂]['’](?:\s|$)|[()|]|[-–—−]|[^\s"“”＂()|]+`)

// synonyms are the other ways in which people type the operators.
var synonyms = map[string]string{"|": "or", "또는": "or", "&": "and", "그리고": "and", "–": "-", "—": "-", "−": "-"}

// Parse refuses what it cannot read, with an apperr.Sentence.
func Parse(typed string) (Query, error) {
	if utf8.RuneCountInString(typed) > MaxLength {
		return Query{}, apperr.Say("TOO_MANY_CHARACTERS", "is over the limit of %d characters", MaxLength)
	}
	typed = Normalise(typed)
	p := parser{}
	for _, at := range token.FindAllStringIndex(typed, -1) {
		found := strings.TrimSpace(typed[at[0]:at[1]])
		if found = cmp.Or(synonyms[found], found); found == "-" && strings.HasPrefix(typed[at[1]:]+" ", " ") {
			return Query{}, errLoneMinus
		}
		p.tokens = append(p.tokens, found)
	}
	if len(p.tokens) == 0 {
		return Query{}, nil
	}
	root, err := p.alternatives()
	if err == nil && len(p.tokens) > 0 {
		err = errBrackets
	}
	if err != nil {
		return Query{}, err
	}
	return Query{Terms: p.terms, root: root}, nil
}

var (
	errBrackets = apperr.Say("QUERY_BRACKETS",
		"has a bracket without its partner; to search for a bracket itself, put it in double quotes")
	errQuotes    = apperr.Say("QUERY_QUOTES", "has a double quote without its partner, or a pair with nothing in it")
	errLoneMinus = apperr.Say("QUERY_LONE_MINUS",
		"has a - with no word straight after it; to search for a dash itself, put it in double quotes")
	errMissingTerm = apperr.Say("QUERY_MISSING_TERM",
		"needs a word on each side of OR and AND, after NOT, and within brackets")
)

type parser struct{ tokens, terms []string }

func (p *parser) take(wanted ...string) bool {
	found := len(p.tokens) > 0 && slices.Contains(wanted, p.tokens[0])
	if found {
		p.tokens = p.tokens[1:]
	}
	return found
}

func (p *parser) alternatives() (*node, error) {
	either := &node{anyOf: true}
	for more := true; more; more = p.take("or") {
		all := &node{}
		for len(all.parts) == 0 || p.take("and") || len(p.tokens) > 0 && !slices.Contains(ends, p.tokens[0]) {
			part, err := p.operand()
			if err != nil {
				return nil, err
			}
			all.parts = append(all.parts, part)
		}
		either.parts = append(either.parts, all)
	}
	return either, nil
}

// ends are the tokens that end a run of terms.
var ends = []string{"or", ")"}

func (p *parser) operand() (*node, error) {
	switch {
	case p.take("-", "not"):
		inner, err := p.operand()
		return &node{parts: []*node{inner}, negated: true}, err
	case p.take("("):
		inner, err := p.alternatives()
		if err == nil && !p.take(")") {
			err = errBrackets
		}
		return inner, err
	case len(p.tokens) == 0 || slices.Contains(ends, p.tokens[0]) || p.tokens[0] == "and":
		return nil, errMissingTerm
	}
	term := p.tokens[0]
	p.tokens = p.tokens[1:]
	if inner := strings.TrimLeft(term, quotes); inner != term {
		if term = strings.TrimRight(inner, quotes); term == inner || strings.TrimSpace(term) == "" {
			return nil, errQuotes
		}
	} else {
		// These marks are habits from other search boxes. A word without them finds all that it would with them.
		term = cmp.Or(strings.TrimRight(strings.TrimLeft(term, "+*'‘"), ",*'’"), term)
	}
	if term = strings.TrimSpace(term); !slices.Contains(p.terms, term) {
		p.terms = append(p.terms, term)
	}
	return &node{term: slices.Index(p.terms, term)}, nil
}

const quotes = `"“”＂`
