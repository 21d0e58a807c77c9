package db

import "context"

const pruneStep = 500

// Prune deletes the rows of table that match where, a few in each transaction so that no
// other writer waits long. key is a column of type K that is unique among those rows.
func Prune[K any](ctx context.Context, d *DB, table, key, where string, args ...any) error {
	filter := Filter{}.And(where, args...)
	for {
		keys, err := Values[K](ctx, d, "SELECT "+key+" FROM "+table+filter.Where()+" LIMIT ?", filter.Args(pruneStep)...)
		if err != nil || len(keys) == 0 {
			return err
		}
		step := filter.And(key+" IN (?)", List[K](keys))
		if err := d.exec(ctx, "DELETE FROM "+table+step.Where(), step.Args()...); err != nil {
			return err
		}
	}
}
