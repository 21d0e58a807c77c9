package crawler

import (
	"context"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/alert"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/crawl/catalog"
	"github.com/pabal-dev/pabal/internal/crawl/sellers"
	"github.com/pabal-dev/pabal/internal/crawl/source"
)

// isMassLoss reports whether too many items are missing to trust a single run: at least ten, and over a fifth of the
// shop. A search index that is being rebuilt looks just like that.
func isMassLoss(items, shopSize int) bool { return items >= 10 && 5*items > shopSize }

// endRound runs when no page is outstanding. It queues more pages, or else ends the list.
func (r *lockedRun) endRound(ctx context.Context) error {
	// The pages that are known are read even if no sitemap can be.
	if r.listing.Sitemaps != nil || r.traits().Paging == source.Sitemaps && r.seller.ListedAt != nil {
		return r.endSitemaps(ctx)
	}
	if pages := r.listing.more(r.options.MaxPasses); len(pages) > 0 {
		return r.addPages(ctx, pages)
	}
	if r.RetryOfTaskID != nil || r.listing.Pass == 0 {
		return nil
	}
	if err := r.delistUnseen(ctx); err != nil || r.listing.Open > 0 {
		return err
	}
	if r.listing.Failed == 0 && !r.listing.WrongLogin {
		if err := r.noteListed(ctx); err != nil {
			return err
		}
	}
	return r.hurryWatched(ctx)
}

// delistUnseen decides about the products that the list did not show. It may queue a second reading first.
func (r *lockedRun) delistUnseen(ctx context.Context) error {
	if err := r.checkLogin(ctx, r.seller); err != nil || r.listing.WrongLogin {
		return err
	}
	missing, err := catalog.Count(ctx, r.tx, r.unseen())
	switch {
	case err != nil:
		return err
	case missing > 0 && !r.listing.provesAbsence():
		return nil
	case missing > 0 && r.listing.needsRereading():
		return r.addPages(ctx, r.listing.reread())
	}
	return r.delist(ctx, missing)
}

// delist delists the missing products, unless they are too many to believe at once.
func (r *lockedRun) delist(ctx context.Context, missing int) error {
	switch {
	case missing > 0 && r.listing.Count == 0, isMassLoss(missing, r.listing.Known):
		return r.confirmMassLoss(ctx, r.seller, missing)
	case r.listing.Count > 0:
		if err := alert.Resolve(ctx, r.tx, r.cause(causeEmpty)); err != nil {
			return err
		}
	}
	if missing == 0 {
		return nil
	}
	return r.writer().Delist(ctx, r.unseen())
}

// checkLogin raises an alert if the login is probably wrong. The site answers an unknown login as it does an empty
// shop, and a mistyped one may be somebody else's.
func (r *lockedRun) checkLogin(ctx context.Context, seller sellers.Seller) (err error) {
	switch {
	case seller.LoginChangedAt != nil && r.listing.provesAbsence():
		r.listing.WrongLogin, err = r.missesFormerShop(ctx, *seller.LoginChangedAt)
		if err == nil && !r.listing.WrongLogin {
			err = r.tx.Exec(ctx, "UPDATE crawl_sellers SET login_changed_at = NULL WHERE id = ?", r.SellerID)
		}
	case r.listing.Count == 0:
		r.listing.WrongLogin, err = db.Value[bool](ctx, r.tx,
			"SELECT NOT EXISTS (SELECT 1 FROM crawl_products WHERE seller_id = ?)", r.SellerID)
	}
	if err != nil || !r.listing.WrongLogin {
		return err
	}
	return alert.Raise(ctx, r.tx, r.cause(causeEmpty), alert.Warning,
		"%s: %s. Check how the site spells it, capitals too (run %s).", seller.Label(), r.listing.loginWarning(), r.ID)
}

// missesFormerShop reports whether the list is empty, or shows none of the products from before the login changed.
func (r *lockedRun) missesFormerShop(ctx context.Context, changedAt time.Time) (bool, error) {
	former := catalog.ListedBy(r.SellerID).And("created_at <= ?", changedAt)
	expected, err := catalog.Count(ctx, r.tx, former)
	if err != nil || expected == 0 {
		return r.listing.Count == 0, err
	}
	found, err := catalog.Count(ctx, r.tx, former.And(sighted, r.ID))
	return found == 0, err
}

// confirmMassLoss delists all or much of a shop only when two runs in a row agree. It raises an alert either way.
func (r *lockedRun) confirmMassLoss(ctx context.Context, seller sellers.Seller, missing int) error {
	agreed, err := r.agreesWithLastRun(ctx, seller)
	if err != nil {
		return err
	}
	if agreed {
		err = r.writer().Delist(ctx, r.unseen())
	} else {
		r.listing.Unconfirmed, r.listing.Missing = true, missing
		err = r.writer().MarkMissed(ctx, r.unseen())
	}
	if err != nil {
		return err
	}
	raise := func(format string, args ...any) error {
		return alert.Raise(ctx, r.tx, r.cause(causeEmpty), alert.High, format, args...)
	}
	switch empty := r.listing.Count == 0; {
	case empty && agreed:
		return raise("%s listed nothing in two runs in a row, so all its products were delisted (run %s).",
			seller.Label(), r.ID)
	case empty:
		return raise("%s suddenly lists nothing (run %s). Its products are delisted if the next run agrees. "+
			"If the seller has a new login, change it now.", seller.Label(), r.ID)
	case agreed:
		return raise("%s lacked %d of its %d items in two runs in a row, so they were delisted (run %s).",
			seller.Label(), missing, r.listing.Known, r.ID)
	}
	return raise("%s suddenly lacks %d of its %d items (run %s). They are delisted if the next run agrees.",
		seller.Label(), missing, r.listing.Known, r.ID)
}

// agreesWithLastRun reports whether the run before had an unconfirmed loss of much the same items. A list
// that is growing back, or that shows another part of the shop, does not agree.
func (r *lockedRun) agreesWithLastRun(ctx context.Context, seller sellers.Seller) (bool, error) {
	if !seller.LossUnconfirmed {
		return false, nil
	}
	listed := catalog.ListedBy(r.SellerID)
	returned, err := catalog.Count(ctx, r.tx, r.seen(listed.And("missed = TRUE")))
	if err != nil {
		return false, err
	}
	newlyMissing, err := catalog.Count(ctx, r.tx, r.unseen().And("missed = FALSE"))
	return !isMassLoss(returned+newlyMissing, r.listing.Known), err
}
