package db

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"time"
)

// ErrCopyDiffers means that the target does not hold what the source does.
var ErrCopyDiffers = errors.New("the copy differs from the source")

// verify reads both sides afresh. It uses none of the converters, so that a mistake of theirs shows.
func (c *copier) verify(ctx context.Context) error {
	done := 0
	c.Progress(Verifying, done, c.totalRows)
	for _, table := range c.tables {
		var want, got digest
		if err := c.source.eachRowOf(ctx, table, want.add); err != nil {
			return fmt.Errorf("read %s back from the source: %w", table.name, err)
		}
		err := c.target.eachRowOf(ctx, table, func(row []any) error {
			if done++; done%copyBatchRows == 0 {
				c.Progress(Verifying, done, c.totalRows)
			}
			return got.add(row)
		})
		const advice = "the source is still the one to use"
		switch {
		case err != nil:
			return fmt.Errorf("read %s back from the target: %w", table.name, err)
		case got.rows != want.rows:
			return fmt.Errorf("%w: the table %s has %d rows for the source's %d; %s",
				ErrCopyDiffers, table.name, got.rows, want.rows, advice)
		case got.sum != want.sum:
			return fmt.Errorf("%w: the table %s has other values; %s", ErrCopyDiffers, table.name, advice)
		}
	}
	return nil
}

// digest is the sum of the rows' hashes. It ignores their order, and unlike with XOR, two equal
// rows do not cancel out.
type digest struct {
	rows    int
	sum     [sha256.Size / 8]uint64
	encoded []byte // reused from row to row
}

func (d *digest) add(row []any) (err error) {
	d.encoded = d.encoded[:0]
	for _, value := range row {
		if d.encoded, err = appendCanonical(d.encoded, value); err != nil {
			return err
		}
	}
	hash := sha256.Sum256(d.encoded)
	for i := range d.sum {
		d.sum[i] += binary.BigEndian.Uint64(hash[8*i:])
	}
	d.rows++
	return nil
}

// appendCanonical writes a value as SQLite keeps it, whichever driver read it.
func appendCanonical(to []byte, value any) ([]byte, error) {
	tagged := func(tag byte, number uint64) []byte { return binary.BigEndian.AppendUint64(append(to, tag), number) }
	switch value := value.(type) {
	case nil:
		return append(to, 'n'), nil
	case int64:
		return tagged('i', uint64(value)), nil
	case time.Time:
		return tagged('i', uint64(value.UnixMicro())), nil
	case bool:
		if value {
			return tagged('i', 1), nil
		}
		return tagged('i', 0), nil
	case float64:
		return tagged('f', math.Float64bits(value)), nil
	case string:
		return append(tagged('s', uint64(len(value))), value...), nil
	case []byte:
		return append(tagged('s', uint64(len(value))), value...), nil
	}
	return nil, fmt.Errorf("a %T cannot be compared", value)
}
