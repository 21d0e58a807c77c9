package sellers

import (
	"cmp"
	"context"
	"regexp"
	"slices"
	"strings"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/sheet"
)

const importBatch = 512

// plausibleLogin keeps a file's stray words from becoming sellers. It is stricter than the API, where each login is
// typed on purpose, so it applies only to new sellers.
var plausibleLogin = regexp.MustCompile(`^[-_]*[A-Za-z0-9](?:[-\w.@]*[-\w])?$`)

var (
	webScheme = regexp.MustCompile(`^(?i)https?://`)
	yesWords  = strings.Fields("yes y true t 1 own ours mine 예 네 응 참 맞음 맞아요 해당 자사 자사몰 o ○ ◯ ● ㅇ ⭕ v ✓ ✔ ✅ ☑")
	noWords   = strings.Fields("no n false f 0 rival competitor 아니오 아니요 아니 아뇨 아님 거짓 타사 경쟁사 - – — ❌ ☐")
)

// Imported counts the rows of a file by outcome. In a dry run, it counts what would have happened.
type Imported struct {
	Added     int `json:"added"`
	Updated   int `json:"updated"`
	Unchanged int `json:"unchanged"`
	sheet.Ignored
	DryRun bool `json:"dryRun"`
}

var urlColumn = sheet.Column{
	Name: "url", Optional: true, Links: true,
	Aliases: []string{"주소", "쇼핑몰 주소", "쇼핑몰 URL", "상점 주소", "상점 URL", "사이트 주소", "사이트 URL", "홈페이지",
		"홈페이지 주소", "웹사이트", "웹 주소", "링크", "website", "homepage", "link", "address", "web address",
		"shop address", "shop url", "store url", "site url", "seller url", "website url"},
}

// Import registers and updates the sellers that a file lists: all of them, or none. A row's cron
// goes to the seller's schedule, which is created if there is none.
//
// The file is checked and compared with the sellers first, so the transaction holds only what changes.
func (s *Service) Import(ctx context.Context, file sheet.File, dryRun bool) (Imported, error) {
	rows, table, err := s.readSellers(ctx, file)
	if err != nil {
		return Imported{}, err
	}
	summary := Imported{Ignored: table.Ignored, DryRun: dryRun}
	var changing []sellerRow
	for some := range slices.Chunk(rows, importBatch) {
		plans, err := planSellers(ctx, s.db, some, "")
		if err != nil {
			return Imported{}, err
		}
		for _, plan := range plans {
			switch {
			case plan.seller.Status == Deleting:
				table.Refuse(plan.number, plan.column, apperr.Say("ROW_OF_DELETED_SELLER",
					"this seller is being deleted; leave the row out, or import it when the seller is gone"))
			case plan.ambiguous():
				table.Refuse(plan.number, "cron", apperr.Say("WHICH_SCHEDULE",
					"the seller has several schedules with other times; "+
						"change one in the console or through the API, or leave this cell empty"))
			case plan.seller.ID == 0 && plan.doubt() != nil:
				table.Refuse(plan.number, plan.column, plan.doubt())
			case plan.seller.ID == 0:
				summary.Added, changing = summary.Added+1, append(changing, plan.sellerRow)
			case plan.renames() || plan.changesOwn() || plan.changesCron():
				summary.Updated, changing = summary.Updated+1, append(changing, plan.sellerRow)
			default:
				summary.Unchanged++
			}
		}
		file.Report("comparing", summary.Unchanged+len(changing), len(rows))
	}
	if err = table.Err(); err == nil && !dryRun && len(changing) > 0 {
		err = s.db.Write(ctx, func(ctx context.Context, tx *db.Tx) error { return s.saveSellers(ctx, tx, file, changing) })
	}
	if err != nil {
		return Imported{}, err
	}
	return summary, nil
}

// rowPlan pairs a row with what is stored for its shop. A new seller has no id.
type rowPlan struct {
	sellerRow
	seller    Seller
	schedules []Schedule // oldest first
}

func (p rowPlan) renames() bool { return p.name != "" && p.name != p.seller.Name }

func (p rowPlan) changesOwn() bool { return p.own != nil && *p.own != p.seller.Own }

func (p rowPlan) changesCron() bool {
	hasCron := func(schedule Schedule) bool { return *schedule.CronExpression == p.cron }
	return p.cron != "" && !slices.ContainsFunc(p.timed(), hasCron)
}

// timed returns the schedules that have a cron expression.
func (p rowPlan) timed() []Schedule {
	return slices.DeleteFunc(slices.Clone(p.schedules), func(s Schedule) bool { return s.CronExpression == nil })
}

func (p rowPlan) ambiguous() bool { return p.changesCron() && len(p.timed()) > 1 }

// planSellers looks up the rows' sellers and schedules. lock is "" or " FOR UPDATE".
func planSellers(ctx context.Context, q db.Querier, rows []sellerRow, lock string) ([]rowPlan, error) {
	plans, keys := make([]rowPlan, len(rows)), make(db.List[string], len(rows))
	byKey, byID := map[string]*rowPlan{}, map[int64]*rowPlan{}
	for i, row := range rows {
		plans[i].sellerRow, keys[i], byKey[row.key] = row, row.key, &plans[i]
	}
	found, err := sellerRows.All(ctx, q, "WHERE folded_login IN (?)"+lock, keys)
	if err != nil || len(found) == 0 {
		return plans, err
	}
	ids := make(db.List[int64], len(found))
	for i, seller := range found {
		plan := byKey[seller.key]
		plan.seller, ids[i], byID[seller.ID] = seller, seller.ID, plan
	}
	theirs, err := schedules.All(ctx, q, "WHERE seller_id IN (?) ORDER BY id"+lock, ids)
	for _, schedule := range theirs {
		plan := byID[schedule.SellerID]
		plan.schedules = append(plan.schedules, schedule)
	}
	return plans, err
}

// saveSellers plans again under locks, so that concurrent imports create nothing twice.
func (s *Service) saveSellers(ctx context.Context, tx *db.Tx, file sheet.File, rows []sellerRow) error {
	done := 0
	for some := range slices.Chunk(rows, importBatch) {
		values := make([][]any, len(some))
		for i, row := range some {
			edit := row.edit()
			edit.Name, edit.Own = &row.name, row.own
			seller, err := s.Draft(edit)
			if err != nil {
				return err
			}
			values[i] = seller.newRow(tx.Now())
		}
		err := tx.UpsertRows(ctx, newSellerColumns, values,
			db.Upsert{Key: "folded_login", Set: "name = crawl_sellers.name"})
		if err != nil {
			return err
		}
		plans, err := planSellers(ctx, tx, some, " FOR UPDATE")
		if err != nil {
			return err
		}
		for _, plan := range plans {
			if err := s.savePlan(ctx, tx, plan); err != nil {
				return err
			}
		}
		done += len(some)
		file.Report("saving", done, len(rows))
	}
	return nil
}

func (s *Service) savePlan(ctx context.Context, tx *db.Tx, plan rowPlan) error {
	if plan.seller.Status == Deleting {
		return plan.seller.Refusal()
	}
	if plan.renames() || plan.changesOwn() {
		plan.seller.Name, plan.seller.Own = cmp.Or(plan.name, plan.seller.Name), *cmp.Or(plan.own, &plan.seller.Own)
		if err := saveSeller(ctx, tx, &plan.seller); err != nil {
			return err
		}
	}
	if !plan.changesCron() {
		return nil
	}
	// The cron goes to the schedule that has one, or else to the oldest.
	var err error
	if candidates := append(plan.timed(), plan.schedules...); len(candidates) > 0 {
		candidates[0].CronExpression = &plan.cron
		_, err = s.saveSchedule(ctx, tx, candidates[0])
	} else {
		_, err = s.AddSchedule(ctx, tx, plan.seller.ID, ScheduleEdit{CronExpression: &plan.cron})
	}
	return err
}
