package catalog

import (
	"context"

	"github.com/pabal-dev/pabal/internal/backbone/db"
)

// FirstOwnNumber is above every item number of MustIt. The products of other shops are numbered from here.
const FirstOwnNumber = 1_000_000_000_000

// externalKey fits any id into an index.
func externalKey(id string) string {
	const longest = 200
	if len(id) <= longest {
		return id
	}
	return *digest(&id)
}

// Numbers returns the item number of each of a seller's ids, and gives new ids theirs. The run's lock keeps two
// transactions from numbering one seller's ids at once. Pass at most a few hundred.
func (w Writer) Numbers(ctx context.Context, ids []string) (map[string]int64, error) {
	keys := make(db.List[string], len(ids))
	for i, id := range ids {
		keys[i] = externalKey(id)
	}
	const query = "SELECT external_key, id FROM crawl_item_numbers WHERE seller_id = ? AND external_key IN (?)"
	known, err := db.Pairs[string, int64](ctx, w.Tx, query, w.SellerID, keys)
	var rows [][]any
	for _, key := range keys {
		if _, numbered := known[key]; !numbered {
			known[key], rows = 0, append(rows, []any{w.SellerID, key})
		}
	}
	if err == nil && len(rows) > 0 {
		if err = w.Tx.InsertRows(ctx, "crawl_item_numbers (seller_id, external_key)", rows); err == nil {
			known, err = db.Pairs[string, int64](ctx, w.Tx, query, w.SellerID, keys)
		}
	}
	numbers := make(map[string]int64, len(ids))
	for i, id := range ids {
		numbers[id] = FirstOwnNumber + known[keys[i]]
	}
	return numbers, err
}
