package sheet

import (
	"cmp"
	"reflect"
	"slices"
	"strings"
	"time"
)

// field is a column of an export.
type field struct {
	name   string
	isTime bool
}

// appendFields adds a struct's fields under their JSON names, in order, with embedded structs
// flattened. Enclosing lists the structs above it, which stops a type that embeds itself.
func appendFields(fields []field, row reflect.Type, enclosing ...reflect.Type) []field {
	if slices.Contains(enclosing, row) {
		return fields
	}
	for f := range row.Fields() {
		tag := f.Tag.Get("json")
		tagName, _, _ := strings.Cut(tag, ",")
		name := cmp.Or(tagName, f.Name)
		embedsStruct := f.Anonymous && pointee(f.Type).Kind() == reflect.Struct
		switch {
		case tag == "-", !f.IsExported() && !embedsStruct:
		case embedsStruct && tagName == "":
			fields = appendFields(fields, pointee(f.Type), append(enclosing, row)...)
		case !slices.ContainsFunc(fields, func(known field) bool { return known.name == name }):
			fields = append(fields, field{name: name, isTime: pointee(f.Type) == reflect.TypeFor[time.Time]()})
		}
	}
	return fields
}

func pointee(t reflect.Type) reflect.Type {
	if t.Kind() == reflect.Pointer {
		return t.Elem()
	}
	return t
}
