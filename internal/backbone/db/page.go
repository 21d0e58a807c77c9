package db

import (
	"context"
	"math"
)

// Paging asks for one page of a list, counted from 0. Size must be positive.
type Paging struct {
	Page, Size int
	// CountUpTo, unless it is 0, lets the count of a long list stop there, so that its cost stays
	// flat. It must lie past the page's end.
	CountUpTo int64
}

// Page is one page of a list, in the form that the API returns.
type Page[T any] struct {
	Content       []T   `json:"content" nullable:"false"`
	Page          int   `json:"page"`
	Size          int   `json:"size"`
	TotalElements int64 `json:"totalElements"`
	TotalPages    int64 `json:"totalPages"`
	First         bool  `json:"first"`
	Last          bool  `json:"last"`
}

// Source describes how rows of one type are read.
type Source[T any] struct {
	Columns, From string
	Fields        Fields[T]
}

// One returns the first row that clause (" WHERE ...") selects, or ErrNotFound.
func (s Source[T]) One(ctx context.Context, q Querier, clause string, args ...any) (T, error) {
	return One(ctx, q, s.Fields, "SELECT "+s.Columns+" FROM "+s.From+" "+clause, args...)
}

// All returns the rows that clause selects.
func (s Source[T]) All(ctx context.Context, q Querier, clause string, args ...any) ([]T, error) {
	return All(ctx, q, s.Fields, "SELECT "+s.Columns+" FROM "+s.From+" "+clause, args...)
}

// Page returns one page of the rows that filter matches. order must be total.
func (s Source[T]) Page(ctx context.Context, q Querier, filter Filter, order string, paging Paging) (Page[T], error) {
	offset := int64(min(paging.Page, math.MaxInt32)) * int64(paging.Size) // any later page is as empty
	rows, err := s.All(ctx, q, filter.Where()+" ORDER BY "+order+" LIMIT ? OFFSET ?", filter.Args(paging.Size, offset)...)
	total := offset + int64(len(rows))
	// A page that shows where the list ends needs no COUNT.
	if err == nil && (len(rows) == paging.Size || (len(rows) == 0 && offset > 0)) {
		total, err = s.count(ctx, q, filter, paging.CountUpTo)
	}
	if err != nil {
		return Page[T]{}, err
	}
	page := PageOfFirst[T](nil, total, paging)
	page.Content = rows
	return page, nil
}

func (s Source[T]) count(ctx context.Context, q Querier, filter Filter, upTo int64) (int64, error) {
	from, args := s.From+filter.Where(), filter.Args()
	if upTo != 0 {
		from, args = "(SELECT 1 AS one FROM "+from+" LIMIT ?) counted", filter.Args(upTo)
	}
	return Value[int64](ctx, q, "SELECT COUNT(*) FROM "+from, args...)
}

// PageOf returns one page of a list that is in memory.
func PageOf[T any](all []T, paging Paging) Page[T] {
	return PageOfFirst(all, int64(len(all)), paging)
}

// PageOfFirst is PageOf for a list of which only the start, up to that page, is in memory.
func PageOfFirst[T any](first []T, total int64, paging Paging) Page[T] {
	size, number := int64(paging.Size), int64(paging.Page)
	pages := (total + size - 1) / size
	content := []T{}
	if offset := min(number, pages) * size; offset < int64(len(first)) {
		content = first[offset:min(int(offset)+paging.Size, len(first))]
	}
	return Page[T]{
		Content: content, Page: paging.Page, Size: paging.Size,
		TotalElements: total, TotalPages: pages, First: number == 0, Last: number >= pages-1,
	}
}

const walkStep = 500

// Walk visits the rows that filter matches in ascending order of a unique column, whose
// value key returns. It reads a few at a time, so memory stays flat and visit may query too.
func Walk[T, K any](ctx context.Context, q Querier, s Source[T], filter Filter,
	column string, key func(T) K, visit func([]T) error) error {
	for step := filter; ; {
		rows, err := s.All(ctx, q, step.Where()+" ORDER BY "+column+" LIMIT ?", step.Args(walkStep)...)
		if err != nil || len(rows) == 0 {
			return err
		}
		step = filter.And(column+" > ?", key(rows[len(rows)-1]))
		if err := visit(rows); err != nil || len(rows) < walkStep {
			return err
		}
	}
}

// WithContent returns page with its content replaced.
func WithContent[T, U any](page Page[T], content []U) Page[U] {
	return Page[U]{
		Content: content, Page: page.Page, Size: page.Size,
		TotalElements: page.TotalElements, TotalPages: page.TotalPages, First: page.First, Last: page.Last,
	}
}
