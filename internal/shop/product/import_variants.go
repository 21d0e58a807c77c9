package product

import (
	"context"
	"slices"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

// variantMoves are the rows that give a product a place in a group, change it, or take it away.
type variantMoves struct {
	claims []variantClaim
	// freed holds the keys that the file's products give up.
	freed map[string]bool
}

type variantClaim struct {
	key string
	row *importRow
}

func (m *variantMoves) note(row *importRow, before, after Product) {
	from, to := valueOf(before.variantKey()), valueOf(after.variantKey())
	if from == to {
		return
	}
	if m.freed == nil {
		m.freed = map[string]bool{}
	}
	if from != "" {
		m.freed[from] = true
	}
	if to != "" {
		m.claims = append(m.claims, variantClaim{to, row})
	}
}

// refuseRepeatedVariants judges the store as the whole file will leave it, so two products may swap their options.
func (plan *importPlan) refuseRepeatedVariants(ctx context.Context, q db.Querier) error {
	rowOfKey := make(map[string]int, len(plan.variants.claims))
	for some := range slices.Chunk(plan.variants.claims, importedAtOnce) {
		holders, err := db.Pairs[string, string](ctx, q,
			"SELECT variant_key, COALESCE(sku, id) FROM products WHERE variant_key IN (?) AND "+notStaged,
			db.List[string](event.IDs(some, func(c variantClaim) string { return c.key })))
		if err != nil {
			return err
		}
		for _, claim := range some {
			holder, held := holders[claim.key]
			switch first, repeated := rowOfKey[claim.key]; {
			case repeated:
				plan.table.Refuse(claim.row.number, "options", apperr.Say("OPTIONS_REPEATED",
					"row %d has the same group and options; each product of a group needs options of its own", first))
			case held && !plan.variants.freed[claim.key]:
				plan.table.Refuse(claim.row.number, "options", apperr.Say("OPTIONS_OF_ANOTHER",
					"the product %q has the same group and options; each product of a group needs options of its own", holder))
			default:
				rowOfKey[claim.key], claim.row.awaitsVariant = claim.row.number, held
			}
		}
	}
	return nil
}
