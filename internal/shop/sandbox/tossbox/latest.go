package tossbox

import "github.com/pabal-dev/pabal/internal/platform/desk"

// boundedMap is a map that forgets its oldest key beyond desk.Kept. The zero value is ready.
type boundedMap[K comparable, V comparable] struct {
	values map[K]V
	order  []K // oldest first
}

// put returns the value that had to make room, or the zero value.
func (l *boundedMap[K, V]) put(key K, value V) (forgotten V) {
	if l.values == nil {
		l.values = map[K]V{}
	}
	if _, known := l.values[key]; !known {
		l.order = append(l.order, key)
	}
	l.values[key] = value
	if len(l.order) > desk.Kept {
		forgotten = l.values[l.order[0]]
		delete(l.values, l.order[0])
		l.order = l.order[1:]
	}
	return forgotten
}
