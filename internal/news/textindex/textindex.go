// Package textindex finds substrings in batches of documents without reading them.
//
// A segment lays its documents end to end and keeps, for each character, the positions where it
// occurs. A word is found by lining those up. That is exact for words of any length, so matches
// can be counted unread, and Korean has enough distinct syllables to keep the lists short. The
// databases' own text indexes each miss short words or parts of words, in different ways.
//
// The format is stored. Positions are uvarint gaps. Each document is its length in characters,
// its version and the length of its id (uvarints), its time (a varint, in microseconds), and its id.
package textindex

import (
	"encoding/binary"
	"errors"
	"slices"
	"unicode"
)

// ErrDamaged means that a segment's bytes are not in the format.
var ErrDamaged = errors.New("the search index is damaged")

// Document is what a search returns of a document.
type Document struct {
	ID      string
	Version int
	Micros  int64
}

// Segment is an unchanging index of some documents. To search it, Postings needs only the
// characters of the words.
type Segment struct {
	Documents []byte
	Postings  map[rune][]byte
}

// Builder makes a segment. The zero value is empty.
type Builder struct {
	documents []byte
	postings  map[rune]*posting
	length    int
}

type posting struct {
	gaps []byte
	last int
}

// Add indexes a document. Of white space only plain spaces are kept, so no term spans a line break.
func (b *Builder) Add(document Document, text string) {
	if b.postings == nil {
		b.postings = map[rune]*posting{}
	}
	start := b.length
	for _, character := range text {
		if character == ' ' || !unicode.IsSpace(character) {
			p := b.postings[character]
			if p == nil {
				p = &posting{}
				b.postings[character] = p
			}
			p.gaps, p.last = binary.AppendUvarint(p.gaps, uint64(b.length-p.last)), b.length
		}
		b.length++
	}
	b.length++ // a gap, so that no word runs on into the next document
	for _, field := range []int{b.length - start, document.Version, len(document.ID)} {
		b.documents = binary.AppendUvarint(b.documents, uint64(field))
	}
	b.documents = append(binary.AppendVarint(b.documents, document.Micros), document.ID...)
}

// Segment returns the index of the documents added so far.
func (b *Builder) Segment() Segment {
	segment := Segment{Documents: b.documents, Postings: make(map[rune][]byte, len(b.postings))}
	for character, p := range b.postings {
		segment.Postings[character] = p.gaps
	}
	return segment
}

// Search visits the documents that accept takes. It is told which of the words a document holds.
func (s Segment) Search(words []string, accept func(holds []bool) bool, visit func(Document)) error {
	starts, holds := make([][]int32, len(words)), make([]bool, len(words))
	for i, word := range words {
		var err error
		if starts[i], err = s.find([]rune(word)); err != nil {
			return err
		}
	}
	ids := string(s.Documents) // one copy, which every id then shares
	for r, end := (reader{data: s.Documents}), 0; r.more(); {
		length, version, idLength, micros := r.uvarint(), r.uvarint(), r.uvarint(), r.varint()
		if r.damaged || idLength < 0 || idLength > len(r.data)-r.at {
			return ErrDamaged
		}
		id := ids[r.at : r.at+idLength]
		r.at, end = r.at+idLength, end+length

		for i, positions := range starts {
			inside := 0
			for inside < len(positions) && int(positions[inside]) < end {
				inside++
			}
			starts[i], holds[i] = positions[inside:], inside > 0
		}
		if accept(holds) {
			visit(Document{ID: id, Version: version, Micros: micros})
		}
	}
	if slices.ContainsFunc(starts, func(unclaimed []int32) bool { return len(unclaimed) > 0 }) {
		return ErrDamaged
	}
	return nil
}

// find returns where a word starts. It begins with the rarest character, so that the others
// only have to confirm.
func (s Segment) find(word []rune) ([]int32, error) {
	offsets := make([]int, len(word))
	for i := range offsets {
		offsets[i] = i
	}
	slices.SortFunc(offsets, func(a, b int) int { return len(s.Postings[word[a]]) - len(s.Postings[word[b]]) })

	var starts []int32
	for i, offset := range offsets {
		r := reader{data: s.Postings[word[offset]]}
		if i == 0 {
			starts = r.all(-offset)
		} else {
			starts = r.confirm(starts, -offset)
		}
		if r.damaged {
			return nil, ErrDamaged
		}
		if len(starts) == 0 {
			break
		}
	}
	return starts, nil
}

// reader reads varints. A malformed one sets damaged and ends the data.
type reader struct {
	data    []byte
	at      int
	damaged bool
}

func (r *reader) more() bool { return r.at < len(r.data) }

func (r *reader) uvarint() int {
	if r.more() && r.data[r.at] < 0x80 { // fast path: the gaps of frequent characters fit in one byte
		r.at++
		return int(r.data[r.at-1])
	}
	value, size := binary.Uvarint(r.data[r.at:])
	r.advance(size)
	return int(value)
}

func (r *reader) varint() int64 {
	value, size := binary.Varint(r.data[r.at:])
	r.advance(size)
	return value
}

func (r *reader) advance(size int) {
	if size <= 0 {
		r.damaged, size = true, len(r.data)-r.at
	}
	r.at += size
}

// all returns every position, moved by shift.
func (r *reader) all(shift int) []int32 {
	positions := make([]int32, 0, len(r.data))
	for position := shift; r.more(); {
		position += r.uvarint()
		positions = append(positions, int32(position))
	}
	return positions
}

// confirm keeps, in place, the candidates that are among the positions moved by shift.
func (r *reader) confirm(candidates []int32, shift int) []int32 {
	kept := candidates[:0]
	for position := shift; r.more() && len(candidates) > 0; {
		position += r.uvarint()
		for len(candidates) > 0 && int(candidates[0]) < position {
			candidates = candidates[1:]
		}
		if len(candidates) > 0 && int(candidates[0]) == position {
			kept, candidates = append(kept, candidates[0]), candidates[1:]
		}
	}
	return kept
}
