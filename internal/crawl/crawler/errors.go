package crawler

import "github.com/pabal-dev/pabal/internal/platform/apperr"

const codeDuplicateTask = "DUPLICATE_CRAWL_TASK"

func runNotFound(id string) *apperr.Error {
	return apperr.New(apperr.NotFound, "CRAWL_RUN_NOT_FOUND",
		"there is no crawl run %q; ended ones are pruned after the setting `retention`", id)
}

func taskNotFound(id int64) *apperr.Error {
	return apperr.New(apperr.NotFound, "CRAWL_TASK_NOT_FOUND",
		"there is no crawl task %d; those of ended runs are pruned after the setting `retention`", id).
		WithErrorCode("CRAWL_TASK_001")
}

func invalidState(rule, format string, args ...any) *apperr.Error {
	return apperr.Because(apperr.Conflict, "INVALID_CRAWL_TASK_STATE", apperr.Say(rule, format, args...)).
		WithErrorCode("CRAWL_TASK_002")
}

func duplicateTask(sellerID int64) *apperr.Error {
	return apperr.New(apperr.Conflict, codeDuplicateTask,
		"seller %d has an unfinished run; wait for it or cancel it", sellerID).WithErrorCode("CRAWL_TASK_003")
}

func scheduleNotActive(id int64) *apperr.Error {
	return apperr.New(apperr.Conflict, "SCHEDULER_NOT_ACTIVE", "crawl schedule %d is INACTIVE", id).
		WithErrorCode("CRAWL_TASK_004")
}

func maxRetryExceeded(id int64, limit int) *apperr.Error {
	return apperr.New(apperr.Conflict, "MAX_RETRY_EXCEEDED",
		"crawl task %d has been retried by hand %d times, the limit of crawl.max_manual_retries; trigger a new run",
		id, limit).WithErrorCode("CRAWL_TASK_005")
}
