package web

import (
	"encoding/json"
	"reflect"

	"github.com/danielgtaylor/huma/v2"

	"github.com/pabal-dev/pabal/internal/backbone/db"
)

// Paging holds the query parameters of every list.
type Paging struct {
	Page int `query:"page" minimum:"0" maximum:"2147483647" doc:"From 0."`
	Size int `query:"size" minimum:"1" maximum:"100" default:"20"`
}

// Window returns the page that was asked for.
func (p Paging) Window() db.Paging { return db.Paging{Page: p.Page, Size: p.Size} }

// Nullable is a field of a PATCH body, where null and absent mean different things.
type Nullable[T any] struct {
	Sent  bool
	Value T // the zero value for null
}

// UnmarshalJSON notes that the field was sent.
func (n *Nullable[T]) UnmarshalJSON(data []byte) error {
	n.Sent = true
	return json.Unmarshal(data, &n.Value)
}

// Schema describes the field as T or null.
func (Nullable[T]) Schema(registry huma.Registry) *huma.Schema {
	return huma.SchemaFromType(registry, reflect.TypeFor[*T]())
}

// Pointer returns the value that was sent, or nil if the field was absent.
func (n Nullable[T]) Pointer() *T {
	if !n.Sent {
		return nil
	}
	return &n.Value
}
