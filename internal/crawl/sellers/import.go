package sellers

import (
	"cmp"
	"context"
	"regexp"
	"slices"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/sheet"
	"github.com/pabal-dev/pabal/internal/platform/text"
)

const importBatch = 512

// plausibleLogin keeps a file's stray words from becoming sellers. It is stricter than the API, where each login is
// typed on purpose, so it applies only to new sellers.
var plausibleLogin = regexp.MustCompile(`^[-_]*[A-Za-z0-9](?:[-\w.@]*[-\w])?$`)

// Imported counts the rows of a file by outcome. In a dry run, it counts what would have happened.
type Imported struct {
	Added     int `json:"added"`
	Updated   int `json:"updated"`
	Unchanged int `json:"unchanged"`
	sheet.Ignored
	DryRun bool `json:"dryRun"`
}

func sellerColumns() []sheet.Column {
	return []sheet.Column{
		{
			Name:    "login",
			Aliases: []string{"아이디", "로그인", "로그인 ID", "판매자 아이디", "판매자 ID", "셀러 아이디", "셀러 ID", "mustItSellerName"},
			ListTitles: []string{"id", "ids", "logins", "login id", "seller", "sellers", "seller id", "seller login",
				"user", "user id", "username", "account", "shop", "shops", "store", "stores", "판매자", "셀러", "계정"},
		},
		{Name: "name", Aliases: []string{"이름", "판매자명", "판매자 이름", "셀러명", "상호", "상호명", "상점명", "sellerName"}, Optional: true},
		{Name: "cron", Aliases: []string{"일정", "주기", "수집 주기", "스케줄", "크론", "schedule", "cronExpression"}, Optional: true},
	}
}

// sellerRow is a row that has passed the API's checks. An empty name or cron changes nothing.
type sellerRow struct {
	number                    int
	login, folded, name, cron string
}

func (s *Service) readSellers(ctx context.Context, file sheet.File) (rows []sellerRow, table *sheet.Table, err error) {
	rowOfLogin, now := map[string]int{}, s.db.Now()
	table, err = sheet.Read(ctx, file, sellerColumns(), func(r *sheet.Row) {
		row := sellerRow{number: r.Number}
		var err error
		row.login, err = readLogin(sheet.Plain(r.Text("login")))
		r.Check("login", err)
		row.folded = text.Fold(row.login)
		if first, repeated := rowOfLogin[row.folded]; repeated {
			r.Refuse("login", sheet.Repeated(row.login, first))
		} else {
			rowOfLogin[row.folded] = row.number
		}
		row.name, err = readName("name", r.Line("name"))
		r.Check("name", err)
		if row.cron, err = scheduleOfCell(sheet.Plain(r.Text("cron"))); err == nil {
			_, err = readCron(row.cron, s.zone, now)
		}
		r.Check("cron", err)
		rows = append(rows, row)
	})
	return rows, table, err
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
			case plan.ambiguous():
				table.Refuse(plan.number, "cron", apperr.Say("WHICH_SCHEDULE",
					"the seller has several schedules with other times; "+
						"change one in the console or through the API, or leave this cell empty"))
			case plan.seller.ID == 0 && !plausibleLogin.MatchString(plan.login):
				table.Refuse(plan.number, "login", apperr.Say("IMPLAUSIBLE_LOGIN",
					"%q cannot be a login, which has Latin letters and digits, and perhaps _ - . or @", plan.login))
			case plan.seller.ID == 0:
				summary.Added, changing = summary.Added+1, append(changing, plan.sellerRow)
			case plan.renames() || plan.changesCron():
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

// rowPlan pairs a row with what is stored for its login. A new seller has no id.
type rowPlan struct {
	sellerRow
	seller    Seller
	schedules []Schedule // oldest first
}

func (p rowPlan) renames() bool { return p.name != "" && p.name != p.seller.Name }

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
	plans, logins := make([]rowPlan, len(rows)), make(db.List[string], len(rows))
	byLogin, byID := map[string]*rowPlan{}, map[int64]*rowPlan{}
	for i, row := range rows {
		plans[i].sellerRow, logins[i], byLogin[row.folded] = row, row.folded, &plans[i]
	}
	found, err := sellerRows.All(ctx, q, "WHERE folded_login IN (?)"+lock, logins)
	if err != nil || len(found) == 0 {
		return plans, err
	}
	ids := make(db.List[int64], len(found))
	for i, seller := range found {
		plan := byLogin[text.Fold(seller.Login)]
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
			values[i] = []any{row.login, row.folded, cmp.Or(row.name, row.login), tx.Now(), tx.Now()}
		}
		err := tx.UpsertRows(ctx, "crawl_sellers (login, folded_login, name, created_at, updated_at)", values,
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
	if plan.renames() {
		plan.seller.Name = plan.name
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
