package crawler

import (
	"errors"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

const codeDuplicateTask = "DUPLICATE_CRAWL_TASK"

// orRefuse turns a missing row into the refusal that names it.
func orRefuse(err error, missing *apperr.Error) error {
	if errors.Is(err, db.ErrNotFound) {
		return missing
	}
	return err
}

func sellerNotFound[T int64 | string](idOrLogin T) *apperr.Error {
	return apperr.New(apperr.NotFound, "SELLER_NOT_FOUND", "there is no seller %v", idOrLogin)
}

func duplicateSeller(login string) *apperr.Error {
	return apperr.New(apperr.Conflict, "DUPLICATE_SELLER", "the seller %s is registered already", login)
}

func scheduleNotFound(id int64) *apperr.Error {
	return apperr.New(apperr.NotFound, "SCHEDULE_NOT_FOUND", "there is no crawl schedule %d", id)
}

func runNotFound(id string) *apperr.Error {
	return apperr.New(apperr.NotFound, "CRAWL_RUN_NOT_FOUND", "there is no crawl run %q; ended ones are pruned after the setting `retention`", id)
}

func productNotFound(itemNo int64) *apperr.Error {
	return apperr.Because(apperr.NotFound, "PRODUCT_NOT_FOUND", apperr.Say("ITEM_NOT_CRAWLED", "item %d has not been crawled", itemNo))
}

func taskNotFound(id int64) *apperr.Error {
	return apperr.New(apperr.NotFound, "CRAWL_TASK_NOT_FOUND", "there is no crawl task %d; those of ended runs are pruned after the setting `retention`", id).
		WithErrorCode("CRAWL_TASK_001")
}

func invalidState(rule, format string, args ...any) *apperr.Error {
	return apperr.Because(apperr.Conflict, "INVALID_CRAWL_TASK_STATE", apperr.Say(rule, format, args...)).WithErrorCode("CRAWL_TASK_002")
}

func duplicateTask(sellerID int64) *apperr.Error {
	return apperr.New(apperr.Conflict, codeDuplicateTask, "seller %d has an unfinished run; wait for it or cancel it", sellerID).
		WithErrorCode("CRAWL_TASK_003")
}

func scheduleNotActive(id int64) *apperr.Error {
	return apperr.New(apperr.Conflict, "SCHEDULER_NOT_ACTIVE", "crawl schedule %d is INACTIVE", id).WithErrorCode("CRAWL_TASK_004")
}

func maxRetryExceeded(id int64, limit int) *apperr.Error {
	return apperr.New(apperr.Conflict, "MAX_RETRY_EXCEEDED",
		"crawl task %d has been retried by hand %d times, the limit of crawl.max_manual_retries; trigger a new run", id, limit).
		WithErrorCode("CRAWL_TASK_005")
}
