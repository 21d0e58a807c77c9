package sellers

import (
	"context"
	"net/url"
	"slices"
	"strings"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/crawl/site"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/sheet"
	"github.com/pabal-dev/pabal/internal/platform/text"
)

func sellerColumns() []sheet.Column {
	return []sheet.Column{
		{
			Name: "login", Or: "url", Links: true,
			Aliases: []string{"아이디", "로그인", "로그인 ID", "판매자 아이디", "판매자 ID", "셀러 아이디", "셀러 ID", "mustItSellerName"},
			ListTitles: []string{"id", "ids", "logins", "login id", "seller", "sellers", "seller id", "seller login",
				"user", "user id", "username", "account", "shop", "shops", "store", "stores", "판매자", "셀러", "계정",
				"urls", "links", "addresses", "websites", "site", "sites", "domain", "domains", "competitor",
				"competitors", "쇼핑몰", "사이트", "도메인", "경쟁사"},
		},
		urlColumn,
		{Name: "name", Aliases: []string{"이름", "판매자명", "판매자 이름", "셀러명", "상호", "상호명", "상점명", "sellerName"}, Optional: true},
		{Name: "cron", Aliases: []string{"일정", "주기", "수집 주기", "스케줄", "크론", "schedule", "cronExpression"}, Optional: true},
		{
			Name: "own", Optional: true,
			Aliases: []string{"자사", "자사 여부", "자사몰 여부", "내 상점", "내 쇼핑몰", "우리 쇼핑몰", "own shop", "my shop", "our shop"},
		},
	}
}

// shopCell is a shop as one cell names it.
type shopCell struct {
	column, typed string
	isAddress     bool
	// key is the Seller's. It is empty if the cell names no shop.
	key string
}

func (c shopCell) edit() Edit {
	if c.isAddress {
		return Edit{URL: &c.typed}
	}
	return Edit{Login: &c.typed}
}

// doubt says why a cell that the API would take is more likely a stray word than a new seller, or returns nil.
func (c shopCell) doubt() *apperr.Sentence {
	switch {
	case c.isAddress && !plausibleAddress(c.typed):
		return apperr.Say("IMPLAUSIBLE_ADDRESS",
			"%q does not look like a shop's address; write one address in full, such as https://shop.example, "+
				"and nothing else", text.Excerpt(c.typed, maxNameLength))
	case c.isAddress:
		return nil
	case !plausibleLogin.MatchString(c.typed):
		return apperr.Say("IMPLAUSIBLE_LOGIN",
			"%q cannot be a login, which has Latin letters and digits, and perhaps _ - . or @", c.typed)
	case urlColumn.IsTitled(c.typed):
		return apperr.Say("HEADER_REPEATED", "repeats the header; delete the row")
	}
	return nil
}

// plausibleAddress rules out words such as n.a. or list.csv, and an address that is followed by a remark, a second
// address or a sentence's punctuation.
func plausibleAddress(typed string) bool {
	rest := webScheme.ReplaceAllString(typed, "")
	beforeQuery, _, _ := strings.Cut(rest, "?")
	if strings.Contains(typed, " ") || strings.Contains(beforeQuery, "://") ||
		strings.TrimRight(typed, ".,;") != typed {
		return false
	}
	if rest != typed {
		return true
	}
	address, err := url.Parse("//" + strings.TrimPrefix(rest, "//"))
	return err == nil && (isDomain(address.Hostname()) || site.IsMachine(address.Hostname()))
}

// sellerRow is a row that has passed the API's checks. An empty name, cron or own changes nothing.
type sellerRow struct {
	shopCell
	number     int
	name, cron string
	own        *bool
}

// sellerReader reads the rows of one file.
type sellerReader struct {
	service *Service
	// dotted holds the keys of the registered logins that could be taken for addresses.
	dotted    map[string]string
	rowOfShop map[string]int
	// crossed lists the rows whose own is an X, and anyOwn says whether some row has a plain yes.
	crossed []int
	anyOwn  bool
}

func (s *Service) readSellers(ctx context.Context, file sheet.File) (rows []sellerRow, table *sheet.Table, err error) {
	reader, now := &sellerReader{service: s, rowOfShop: map[string]int{}}, s.db.Now()
	reader.dotted, err = db.Pairs[string, string](ctx, s.db,
		"SELECT folded_login, login FROM crawl_sellers WHERE login LIKE ? OR login LIKE ?", "%.%", "%:%")
	if err != nil {
		return nil, nil, err
	}
	table, err = sheet.Read(ctx, file, sellerColumns(), func(r *sheet.Row) {
		row := sellerRow{number: r.Number, shopCell: reader.shop(r)}
		if first, repeated := reader.rowOfShop[row.key]; repeated {
			r.Refuse(row.column, sheet.Repeated(row.typed, first))
		} else if row.key != "" {
			reader.rowOfShop[row.key] = row.number
		}
		var err error
		row.name, err = readName("name", r.Line("name"))
		r.Check("name", err)
		if row.cron, err = scheduleOfCell(sheet.Plain(r.Text("cron"))); err == nil {
			_, err = readCron(row.cron, s.zone, now)
		}
		r.Check("cron", err)
		row.own = reader.own(r)
		rows = append(rows, row)
	})
	// An X is a no in Korea and a tick elsewhere. It cannot be a tick in a file that says yes in another way.
	if err == nil && !reader.anyOwn {
		for _, number := range reader.crossed {
			table.Refuse(number, "own", apperr.Say("X_IS_AMBIGUOUS", "an X can mean yes or no; write yes or no"))
		}
	}
	return rows, table, err
}

// shop returns the one shop that a row names.
func (sr *sellerReader) shop(r *sheet.Row) shopCell {
	filled := func(column string) bool { return !r.IsBlank(column) && !isDash(r.Text(column)) }
	if !filled("url") && r.Has("login") {
		return sr.cell(r, "login")
	}
	shop := sr.cell(r, "url")
	if shop.key == "" || !filled("login") || text.Fold(sheet.Plain(r.Text("login"))) == shop.key {
		return shop
	}
	if other := sr.cell(r, "login"); other.key != "" && other.key != shop.key {
		r.Refuse("url", apperr.Say("TWO_SHOPS_IN_ROW",
			"is not the page on MustIt of the seller %q in this row; keep the login or the address", other.typed))
	}
	return shop
}

func isDash(typed string) bool { return strings.Trim(sheet.Plain(typed), "-–—") == "" }

// cell reads the login or the url. A link's text and its target must not name different shops, since either may be
// stale: Excel keeps a link when its text is typed over.
func (sr *sellerReader) cell(r *sheet.Row, column string) shopCell {
	typed, link := sheet.Plain(r.Text(column)), r.Link(column)
	if typed == "" {
		r.Refuse(column, apperr.Say("CELL_EMPTY", "is empty"))
	}
	shown, err := sr.identify(column, typed, column == "url" || sr.isAddress(typed))
	if link != "" && !strings.HasPrefix(strings.ToLower(link), "mailto:") { // Excel links a login with an @ by itself
		target, linkErr := sr.identify(column, link, true)
		switch {
		case target.key != "" && (target.key == shown.key || target.key == text.Fold(typed)):
			return target
		case column == "url" && !isDash(typed) && !webScheme.MatchString(typed) && (err != nil || shown.doubt() != nil):
			shown, err = target, linkErr // the text is only a caption
		case linkErr != nil && !shown.isAddress: // such as a login that links to one of the seller's items on MustIt
		default:
			r.Refuse(column, apperr.Say("LINK_DIFFERS",
				"shows %q but links to %q; remove the link, or put the address itself in the cell",
				text.Excerpt(typed, maxNameLength), text.Excerpt(link, maxNameLength)))
		}
	}
	r.Check(column, err)
	return shown
}

func (sr *sellerReader) identify(column, typed string, isAddress bool) (shopCell, error) {
	shop := shopCell{column: column, typed: typed, isAddress: isAddress}
	seller, err := sr.service.Draft(shop.edit())
	if err == nil {
		shop.key = seller.key
	}
	return shop, err
}

// isAddress tells an address from a login, where a cell may hold either. A login that is registered stays one.
func (sr *sellerReader) isAddress(typed string) bool {
	_, registered := sr.dotted[text.Fold(typed)]
	return !registered && Naming(typed).URL != nil
}

// own returns nil for an empty cell.
func (sr *sellerReader) own(r *sheet.Row) *bool {
	typed := r.Line("own")
	word := strings.ToLower(strings.TrimRight(sheet.Plain(typed), ".\ufe0f")) // an emoji may end in U+FE0F
	switch {
	case typed == "":
		return nil
	case slices.Contains(yesWords, word):
		sr.anyOwn = true
		return new(true)
	case word == "x" || word == "×":
		sr.crossed = append(sr.crossed, r.Number)
	case !slices.Contains(noWords, word):
		r.Refuse("own", apperr.Say("NOT_YES_OR_NO", "%q is neither yes nor no", text.Excerpt(typed, maxNameLength)))
	}
	return new(false)
}
