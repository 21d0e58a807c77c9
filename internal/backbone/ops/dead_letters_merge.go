package ops

import (
	"slices"
)

// oneOfEachDatabase knows two processes on one database by a letter that both list.
func oneOfEachDatabase(parts []part[DeadLetter]) []part[DeadLetter] {
	type identity struct {
		id, createdAt         int64
		eventID, subscription string
	}
	holders := map[identity]string{}
	return slices.DeleteFunc(parts, func(p part[DeadLetter]) (repeated bool) {
		for _, l := range p.rows {
			letter := identity{l.ID, l.CreatedAt.UnixMicro(), l.EventID, l.Subscription}
			if holder, seen := holders[letter]; seen && holder != p.peer {
				repeated = true
			}
			holders[letter] = p.peer
		}
		return repeated
	})
}

// newestFirst keeps each database's own order, so that a deeper read only adds to the end and
// pages never overlap. It uses the parts up.
func newestFirst(parts []part[DeadLetter], limit int) (letters []DeadLetter) {
	for len(letters) < limit {
		var next *part[DeadLetter]
		for i, p := range parts {
			if len(p.rows) > 0 && (next == nil || p.rows[0].CreatedAt.After(next.rows[0].CreatedAt)) {
				next = &parts[i]
			}
		}
		if next == nil {
			break
		}
		letters, next.rows = append(letters, DeadLetter{DeadLetter: next.rows[0].DeadLetter, Peer: next.peer}), next.rows[1:]
	}
	return letters
}
