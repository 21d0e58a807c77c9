package site

import (
	"container/list"
	"sync"
)

// maxRecent bounds each cache, since a sitemap may name any number of subdomains.
const maxRecent = 1000

// recent keeps the values of the keys last used. The zero value is ready.
type recent[T any] struct {
	mu    sync.Mutex
	byKey map[string]*list.Element
	order list.List // of *entry[T], the latest first
}

type entry[T any] struct {
	key   string
	value T
}

// at returns the key's value, which is T's zero value at first.
func (r *recent[T]) at(key string) *T {
	r.mu.Lock()
	defer r.mu.Unlock()
	element, known := r.byKey[key]
	if !known {
		if r.byKey == nil {
			r.byKey = map[string]*list.Element{}
		}
		if len(r.byKey) == maxRecent {
			delete(r.byKey, r.order.Remove(r.order.Back()).(*entry[T]).key)
		}
		element = r.order.PushFront(&entry[T]{key: key})
		r.byKey[key] = element
	}
	r.order.MoveToFront(element)
	return &element.Value.(*entry[T]).value
}

// peek returns nil for a key that is not kept.
func (r *recent[T]) peek(key string) *T {
	r.mu.Lock()
	defer r.mu.Unlock()
	if element, known := r.byKey[key]; known {
		return &element.Value.(*entry[T]).value
	}
	return nil
}
