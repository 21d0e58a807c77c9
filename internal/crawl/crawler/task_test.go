package crawler

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

func TestATaskTakesOnlyTheStepsOfItsLife(t *testing.T) {
	allowed := []string{
		"WAITING PUBLISHED", "PUBLISHED RUNNING", "RUNNING SUCCESS", "RUNNING FAILED", "RUNNING TIMEOUT",
		"FAILED RETRY", "TIMEOUT RETRY", "RETRY PUBLISHED",
		"WAITING RUNNING", "RETRY RUNNING", "RUNNING PUBLISHED",
		"WAITING CANCELLED", "PUBLISHED CANCELLED", "RUNNING CANCELLED", "RETRY CANCELLED",
	}
	statuses := []TaskStatus{"WAITING", "PUBLISHED", "RUNNING", "SUCCESS", "FAILED", "TIMEOUT", "RETRY", "CANCELLED"}
	for _, from := range statuses {
		for _, to := range statuses {
			step, task := string(from+" "+to), Task{Status: from}
			err := task.moveTo(to)
			if slices.Contains(allowed, step) {
				assert.NoError(t, err, step)
				assert.Equal(t, to, task.Status, step)
				continue
			}
			var refusal *apperr.Error
			require.ErrorAs(t, err, &refusal, step)
			assert.Equal(t, "INVALID_CRAWL_TASK_STATE", refusal.Code, step)
			assert.Equal(t, from, task.Status, step)
		}
	}
}

func TestTheRetryDelayStopsDoublingAtAnHour(t *testing.T) {
	for _, c := range []struct {
		retries     int
		first, want time.Duration
	}{{9, 5 * time.Second, 2560 * time.Second}, {100, 5 * time.Second, time.Hour}, {2, 3 * time.Hour, 3 * time.Hour}} {
		task := Task{Status: TaskFailed, RetryCount: c.retries}
		delay, err := task.scheduleRetry(c.first)
		require.NoError(t, err)
		assert.Equal(t, c.want, delay)
	}
}
