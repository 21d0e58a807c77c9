package textindex

import "encoding/binary"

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
