package tagger

import (
	"strings"
	"sync"

	"github.com/pabal-dev/pabal/internal/news/regions"
)

// In the word lists, "_" is an optional blank, "^" ties a word to the start of a word of the text, and "$" lets only a
// particle follow it. Among the words of one class, the longest at a position wins and hides those inside it.

// class separates words that may overlap: "불이 났다" is both a kind and a cue.
type class int

const (
	placeClass class = iota
	kindClass
	cueClass
	classes
)

// entry is what one word means in one class.
type entry struct {
	atStart, atEnd bool

	names    []regions.Name
	ordinary bool // a place name that is an everyday word too
	foreign  bool

	kind   int // an index into kinds
	weight int // 0 for a word that only hides a kind's word, as 삼성화재 does
	sense  sense

	cues cue
}

// trie holds every word. Node 0 is the root, whose edges are in an array because each character tries them.
type trie struct {
	first [1 << 16]int32
	edges map[uint64]int32
	nodes []node
}

type node struct {
	entries [classes]*entry
	leaf    bool
}

func (t *trie) next(from int32, r rune) int32 {
	if from == 0 && int(r) < len(t.first) {
		return t.first[r]
	}
	return t.edges[uint64(from)<<32|uint64(r)]
}

func (t *trie) entry(word string, c class) *entry {
	var at int32
	for _, r := range word {
		to := t.next(at, r)
		if to == 0 {
			to = int32(len(t.nodes))
			t.nodes = append(t.nodes, node{leaf: true})
			t.nodes[at].leaf = false
			if at == 0 {
				t.first[r] = to
			} else {
				t.edges[uint64(at)<<32|uint64(r)] = to
			}
		}
		at = to
	}
	if t.nodes[at].entries[c] == nil {
		t.nodes[at].entries[c] = &entry{}
	}
	return t.nodes[at].entries[c]
}

// add calls set with the entry of each spelling of each word in a list.
func (t *trie) add(list string, c class, set func(*entry)) {
	for word := range strings.FieldsSeq(list) {
		word, atStart := strings.CutPrefix(word, "^")
		word, atEnd := strings.CutSuffix(word, "$")
		for _, spelling := range spellings(word) {
			e := t.entry(spelling, c)
			e.atStart, e.atEnd = e.atStart || atStart, e.atEnd || atEnd
			set(e)
		}
	}
}

func spellings(word string) []string {
	head, tail, ok := strings.Cut(word, "_")
	if !ok {
		return []string{word}
	}
	var all []string
	for _, rest := range spellings(tail) {
		all = append(all, head+rest, head+" "+rest)
	}
	return all
}

var lexicon = sync.OnceValue(func() *trie {
	t := &trie{edges: map[uint64]int32{}, nodes: []node{{}}}
	for _, n := range regions.Names() {
		e := t.entry(n.Text, placeClass)
		e.names = append(e.names, n)
	}
	t.add(ordinaryNames, placeClass, func(e *entry) { e.ordinary = true })
	t.add(foreignNames, placeClass, func(e *entry) { e.foreign, e.atStart = true, true })
	t.add(notPlaces, placeClass, func(*entry) {})

	t.add(notKinds, kindClass, func(*entry) {})
	for i, k := range kinds {
		words := kindWords[k.name]
		t.add(words.sure, kindClass, func(e *entry) { e.kind, e.weight = i, sureWeight })
		t.add(words.hints, kindClass, func(e *entry) { e.kind, e.weight = i, hintWeight })
		t.add(words.physical, kindClass, func(e *entry) { e.kind, e.weight, e.sense = i, sureWeight, physical })
		t.add(words.figurative, kindClass, func(e *entry) { e.kind, e.weight, e.sense = i, sureWeight, figurative })
	}

	t.add(notCues, cueClass, func(*entry) {})
	for c, list := range cueWords {
		t.add(list, cueClass, func(e *entry) { e.cues |= c })
	}
	return t
})

// set is a list of whole words.
type set map[string]bool

func setOf(list string) set {
	s := set{}
	for word := range strings.FieldsSeq(list) {
		s[word] = true
	}
	return s
}

// hasNoun reports whether word is one of the set's, alone or with a particle.
func (s set) hasNoun(word string) bool {
	for end := len(word); end > 0 && len(word)-end <= 4*syllable; end -= syllable {
		if s[word[:end]] && isParticle(word[end:]) {
			return true
		}
	}
	return false
}
