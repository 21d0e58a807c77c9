package sellers

import (
	"path"
	"strings"
	"time"

	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/cronexpr"
	"github.com/pabal-dev/pabal/internal/platform/dates"
)

// ScheduleStatus says whether a schedule starts runs.
type ScheduleStatus string

// The statuses of a schedule.
const (
	Active   ScheduleStatus = "ACTIVE"
	Inactive ScheduleStatus = "INACTIVE"
)

// Schedule says when a seller is crawled.
type Schedule struct {
	ID             int64          `json:"crawlScheduleId"`
	SellerID       int64          `json:"sellerId"`
	Name           string         `json:"name"`
	CronExpression *string        `json:"cronExpression" doc:"With none, it fires only when triggered."`
	Timezone       string         `json:"timezone"`
	RefreshAfter   string         `json:"refreshAfter" doc:"How old an unchanged item's detail and options may get."`
	Status         ScheduleStatus `json:"status" enum:"ACTIVE,INACTIVE"`
	NextRunAt      *time.Time     `json:"nextRunAt"`
	CreatedAt      time.Time      `json:"createdAt"`
	UpdatedAt      time.Time      `json:"updatedAt"`

	ownRefreshAfter *time.Duration
}

// ScheduleEdit holds the fields to set, as typed. nil leaves one as it is, and "" resets it.
type ScheduleEdit struct {
	Name, CronExpression, Timezone, RefreshAfter *string
	Status                                       *ScheduleStatus
}

func (s *Schedule) apply(edit ScheduleEdit, defaultName string, defaultZone *time.Location, now time.Time) (err error) {
	if edit.Status != nil {
		s.Status = *edit.Status
	}
	if edit.Name != nil {
		if s.Name, err = readName("name", *edit.Name); err != nil {
			return err
		}
	}
	if s.Name == "" {
		s.Name = defaultName
	}
	if edit.RefreshAfter != nil {
		if s.ownRefreshAfter, err = readRefreshAfter(*edit.RefreshAfter); err != nil {
			return err
		}
	}
	if edit.Timezone != nil {
		s.Timezone = strings.TrimSpace(*edit.Timezone)
	}
	if s.Timezone == "" {
		s.Timezone = defaultZone.String()
	}
	// "Local" would mean another zone on each machine, and "Asia//Seoul" loads only from a file system.
	zone, err := time.LoadLocation(s.Timezone)
	if err != nil || zone == time.Local || s.Timezone != path.Clean(s.Timezone) {
		return apperr.InvalidField("timezone", "UNKNOWN_ZONE", "must be an IANA zone such as Asia/Seoul or UTC")
	}
	if edit.CronExpression != nil {
		s.CronExpression, err = readCron(*edit.CronExpression, zone, now)
	}
	return err
}

func readRefreshAfter(typed string) (*time.Duration, error) {
	if strings.TrimSpace(typed) == "" {
		return nil, nil
	}
	age, err := dates.ParseDuration(typed)
	if err != nil || age < 0 {
		return nil, apperr.InvalidField("refreshAfter", "NOT_A_DURATION", "must be a duration such as 30m, 6h or 2d")
	}
	return &age, nil
}

func readCron(typed string, zone *time.Location, now time.Time) (*string, error) {
	typed = strings.TrimSpace(typed)
	if typed == "" {
		return nil, nil
	}
	expression, err := cronexpr.Parse(typed, zone)
	if err != nil {
		return nil, apperr.InField("cronExpression", err)
	}
	if _, fires := expression.Next(now); !fires {
		return nil, apperr.InvalidField("cronExpression", "NEVER_FIRES", "has no time in the future")
	}
	return &typed, nil
}

// OwnRefreshAfter is RefreshAfter, or "" for a schedule that follows the setting.
func (s Schedule) OwnRefreshAfter() string {
	if s.ownRefreshAfter == nil {
		return ""
	}
	return s.RefreshAfter
}

// RefreshAfterOr returns the schedule's own refresh age, or else fallback.
func (s *Schedule) RefreshAfterOr(fallback time.Duration) time.Duration {
	if s.ownRefreshAfter != nil {
		return *s.ownRefreshAfter
	}
	return fallback
}

// Firings previews a schedule as typed: it returns up to count firing times after at. It refuses what AddSchedule
// would.
func (s *Service) Firings(cronExpression, timezone string, at time.Time, count int) (times []time.Time, _ error) {
	var draft Schedule
	err := draft.apply(ScheduleEdit{CronExpression: &cronExpression, Timezone: &timezone}, "", s.zone, at)
	if err != nil || draft.CronExpression == nil {
		return nil, err
	}
	zone, _ := time.LoadLocation(draft.Timezone) // apply has read both
	expression, _ := cronexpr.Parse(*draft.CronExpression, zone)
	for fires := true; fires && len(times) < count; {
		if at, fires = expression.Next(at); fires {
			times = append(times, at)
		}
	}
	return times, nil
}
