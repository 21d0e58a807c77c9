// Package regions holds Korea's administrative divisions, down to the 시군구, and finds them by their names.
package regions

import (
	"slices"
	"strings"
	"sync"
	"time"
)

// Code is the ministry's code of a division: 2 digits for a 시도 and 5 for a 시군구.
type Code string

// Region is a division with its full name, such as "서울특별시 중구".
type Region struct {
	Code Code   `json:"code"`
	Name string `json:"name"`
}

type province struct {
	code                 Code
	name, short, english string
	column, row          int
	aliases, divisions   string
}

type division struct {
	Region
	province *province
	parent   Code
	short    string
	children []Region
}

var divisions = sync.OnceValue(func() map[Code]*division {
	all := map[Code]*division{}
	for i := range provinces {
		p := &provinces[i]
		top := &division{Region: Region{p.code, p.name}, province: p, short: p.short}
		all[p.code] = top
		last := top
		for entry := range strings.FieldsSeq(p.divisions) {
			entry, inCity := strings.CutPrefix(entry, "+")
			parent, own := top, entry[3:]
			if inCity {
				parent = last
			}
			d := &division{
				Region:   Region{p.code + Code(entry[:3]), parent.Name + " " + own},
				province: p, parent: parent.Code, short: own,
			}
			if own == p.name { // 세종 is its own only district
				d.Name, d.short = own, "세종시"
			}
			if !inCity {
				last = d
			}
			all[d.Code] = d
			parent.children = append(parent.children, d.Region)
		}
	}
	return all
})

// Of returns the division that has a code.
func Of(c Code) (Region, bool) {
	if d := divisions()[c]; d != nil {
		return d.Region, true
	}
	return Region{}, false
}

// Provinces returns every 시도, in the order of their codes.
func Provinces() []Region {
	all := make([]Region, len(provinces))
	for i, p := range provinces {
		all[i] = Region{p.code, p.name}
	}
	return all
}

var korea = time.FixedZone("KST", 9*60*60)

// Korea returns the time zone of every division, in which the sources' days and the counted months lie whatever the
// setting timezone says.
func Korea() *time.Location { return korea }

// Ancestors returns the divisions that c lies in, nearest first.
func (c Code) Ancestors() []Code {
	var above []Code
	for d := divisions()[c]; d != nil && d.parent != ""; d = divisions()[d.parent] {
		above = append(above, d.parent)
	}
	return above
}

// Children returns the divisions directly within c.
func (c Code) Children() []Region {
	if d := divisions()[c]; d != nil {
		return slices.Clone(d.children)
	}
	return nil
}

// Contains reports whether other is c or lies within it.
func (c Code) Contains(other Code) bool {
	if len(c) < 2 || !strings.HasPrefix(string(other), string(c[:2])) {
		return false
	}
	for d := divisions()[other]; d != nil; d = divisions()[d.parent] {
		if d.Code == c {
			return true
		}
	}
	return false
}

// Short returns the everyday name of a 시도 ("충북"), or a 시군구's own name ("중구"). It is empty for an unknown code.
func (c Code) Short() string {
	if d := divisions()[c]; d != nil {
		return d.short
	}
	return ""
}

// English returns the English name of a 시도, and "" for any other code.
func (c Code) English() string {
	if d := divisions()[c]; d != nil && d.parent == "" {
		return d.province.english
	}
	return ""
}

// Tile returns the rough position of c's 시도 on a grid of 5 columns and 6 rows, from 0, 0 in the north-west.
func (c Code) Tile() (column, row int) {
	if d := divisions()[c]; d != nil {
		return d.province.column, d.province.row
	}
	return 0, 0
}
