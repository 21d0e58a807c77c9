package sellers

import (
	"context"
	"regexp"
	"slices"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/sheet"
	"github.com/pabal-dev/pabal/internal/platform/text"
)

const importedAtOnce = 512

// plausibleLogin keeps a file's stray words from becoming sellers. It is stricter than the API, which gets one login
// at a time from somebody who means it, so it does not apply to a seller that is registered.
var plausibleLogin = regexp.MustCompile(`^[-_]*[A-Za-z0-9](?:[-\w.@]*[-\w])?$`)

// SellerImport counts the rows of a file by what became of them, or in a dry run would have.
type SellerImport struct {
	Added     int `json:"added"`
	Updated   int `json:"updated"`
	Unchanged int `json:"unchanged"`
	sheet.Unread
	DryRun bool `json:"dryRun"`
}

func sellerColumns() []sheet.Column {
	return []sheet.Column{
		{
			Name: "login", Aliases: []string{"아이디", "로그인", "로그인 ID", "판매자 아이디", "판매자 ID", "셀러 아이디", "셀러 ID", "mustItSellerName"},
			ListTitles: []string{"id", "ids", "logins", "login id", "seller", "sellers", "seller id", "seller login", "user", "user id",
				"username", "account", "shop", "shops", "store", "stores", "판매자", "셀러", "계정"},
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

// ImportSellers registers and updates the sellers that a file lists: all of them, or none. A cron
// retimes the seller's schedule, or gives it its first.
//
// The file is checked and compared with the sellers first, so the transaction holds only what changes.
func (s *Service) ImportSellers(ctx context.Context, file sheet.File, dryRun bool) (SellerImport, error) {
	rows, table, err := s.readSellers(ctx, file)
	if err != nil {
		return SellerImport{}, err
	}
	summary := SellerImport{Unread: table.Unread, DryRun: dryRun}
	var changing []sellerRow
	for some := range slices.Chunk(rows, importedAtOnce) {
		steps, err := planSellers(ctx, s.db, some, "")
		if err != nil {
			return SellerImport{}, err
		}
		for _, step := range steps {
			switch {
			case step.ambiguous():
				table.Refuse(step.number, "cron", apperr.Say("WHICH_SCHEDULE",
					"the seller has several schedules with other times; change one in the console or through the API, or leave this cell empty"))
			case step.seller.ID == 0 && !plausibleLogin.MatchString(step.login):
				table.Refuse(step.number, "login", apperr.Say("IMPLAUSIBLE_LOGIN",
					"%q cannot be a login, which has Latin letters and digits, and perhaps _ - . or @", step.login))
			case step.seller.ID == 0:
				summary.Added, changing = summary.Added+1, append(changing, step.sellerRow)
			case step.renames() || step.retimes():
				summary.Updated, changing = summary.Updated+1, append(changing, step.sellerRow)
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
		return SellerImport{}, err
	}
	return summary, nil
}

// sellerStep is a row beside what is stored. A new seller has no id.
type sellerStep struct {
	sellerRow
	seller    Seller
	schedules []Schedule // oldest first
}

func (s sellerStep) renames() bool { return s.name != "" && s.name != s.seller.Name }

func (s sellerStep) retimes() bool {
	return s.cron != "" && !slices.ContainsFunc(s.timed(), func(schedule Schedule) bool { return *schedule.CronExpression == s.cron })
}

func (s sellerStep) timed() []Schedule {
	return slices.DeleteFunc(slices.Clone(s.schedules), func(schedule Schedule) bool { return schedule.CronExpression == nil })
}

func (s sellerStep) ambiguous() bool { return s.retimes() && len(s.timed()) > 1 }

// target returns the schedule that takes the row's cron: the one that has a time, or else the oldest.
func (s sellerStep) target() (_ Schedule, exists bool) {
	if candidates := append(s.timed(), s.schedules...); len(candidates) > 0 {
		return candidates[0], true
	}
	return Schedule{}, false
}
