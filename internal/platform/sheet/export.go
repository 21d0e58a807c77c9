package sheet

import (
	"io"
	"time"
)

// Export streams the rows that walk yields to w, and counts them. After an error what was written
// is incomplete, and a workbook does not open.
func Export[T any](w io.Writer, format Format, zone *time.Location,
	walk func(visit func([]T) error) error) (rows int, err error) {
	writer := NewWriter[T](w, format, zone)
	defer writer.release()
	err = walk(func(some []T) error {
		for _, row := range some {
			if err := writer.Write(row); err != nil {
				return err
			}
			rows++
		}
		return nil
	})
	if err != nil {
		return rows, err
	}
	return rows, writer.Close()
}
