package event

import (
	"fmt"
	"regexp"
	"strconv"

	"github.com/pabal-dev/pabal/internal/platform/lang"
)

// AndMore is what an order's name has after that of its first line, as in "모직 코트 외 2건".
func AndMore(others int, language lang.Code) string {
	switch {
	case others == 0:
		return ""
	case language == lang.English:
		return fmt.Sprintf(" and %d more", others)
	}
	return fmt.Sprintf(" 외 %d건", others)
}

var andMore = regexp.MustCompile(`^(.+) (?:외 ([1-9]\d?)건|and ([1-9]\d?) more)$`)

// OrderNameIn returns an order's name for the reader of a language. Payments and notices have stored only the whole
// name, in the shop's language.
func OrderNameIn(name string, language lang.Code) string {
	parts := andMore.FindStringSubmatch(name)
	if parts == nil {
		return name
	}
	others, _ := strconv.Atoi(parts[2] + parts[3]) // one of them has the digits
	return parts[1] + AndMore(others, language)
}
