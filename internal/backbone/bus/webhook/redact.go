package webhook

import (
	"context"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
)

// RedactErrors erases each hook's last error if it quotes a text, as it does when a receiver echoes what it refuses.
func RedactErrors(ctx context.Context, tx *db.Tx, quoted string) error {
	quoting := db.Filter{}.AndContains("last_error", quoted)
	return tx.Exec(ctx, "UPDATE webhooks SET last_error = ?"+quoting.Where(),
		append([]any{bus.RedactedError}, quoting.Args()...)...)
}
