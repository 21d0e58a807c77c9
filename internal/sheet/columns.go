package sheet

import (
	"cmp"
	"reflect"
	"slices"
	"strings"
)

// appendColumns adds the JSON names of a struct's fields, in order, with embedded structs
// flattened. Enclosing lists the structs above it, which stops a type that embeds itself.
func appendColumns(names []string, row reflect.Type, enclosing ...reflect.Type) []string {
	if slices.Contains(enclosing, row) {
		return names
	}
	for field := range row.Fields() {
		tag := field.Tag.Get("json")
		name, _, _ := strings.Cut(tag, ",")
		embedsStruct := field.Anonymous && pointee(field.Type).Kind() == reflect.Struct
		switch {
		case tag == "-", !field.IsExported() && !embedsStruct:
		case embedsStruct && name == "":
			names = appendColumns(names, pointee(field.Type), append(enclosing, row)...)
		case !slices.Contains(names, cmp.Or(name, field.Name)):
			names = append(names, cmp.Or(name, field.Name))
		}
	}
	return names
}

func pointee(t reflect.Type) reflect.Type {
	if t.Kind() == reflect.Pointer {
		return t.Elem()
	}
	return t
}
