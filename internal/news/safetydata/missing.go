package safetydata

import (
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// The signs of a notice. They are matched against what plain returns, which has no spaces.
var (
	// certain wordings need no other sign.
	certain = regexp.MustCompile(`찾습니다|실종경보|실종안내|실종신고|실종아동|인상착의|앰버경보|missingperson|amberalert|` +
		`(사람|가족|보호자|아이|어르신|할머니|할아버지|학생|씨|님|\))[을를]?(애타게|급히)?찾(고있|아요|아주|는중|음)|` +
		`(☎|☏|📞|국번없이|tel|전화|신고|제보|경찰청?)[:：(]?182(\D|$)|\D182(번|로|으로|에)?(신고|제보|연락|전화)`)
	seeking = regexp.MustCompile(`찾|실종|배회|목격|가출|행방|미귀가|귀가하지|귀가치|보신분|보셨|보시면|연락이?(두절|끊|되지|안)|` +
		`집을?나[가간갔]|사라[진졌]|길을?잃|보호중|보호하고|수배|missing|lastseen`)
	// following is what a notice asks for, or how its follow-up ends. Warnings use these words too.
	following = regexp.MustCompile(`발견|제보|귀가|가족|경찰`)
	missing   = regexp.MustCompile(`실종|배회|가출|미귀가`)
	police    = regexp.MustCompile(`경찰|지구대|파출소|(^|\D)1(12|82)(\D|$)`)

	// An age is one person's: not "65세 이상", nor "30세대".
	age      = regexp.MustCompile(`\d(세|살)(이상|이하|미만|부터|까지|대|[~∼-]\d)?`)
	sexOrAge = regexp.MustCompile(`[(,/][남여녀][성자아]?[,/)·]|[(,/][남여녀][성자아]?\d|\d0대(초반|중반|후반)?의?(남|여|노인|어르신|할)|` +
		`\d년생|yearsold|year-old|aged?\d`)
	build = regexp.MustCompile(`(^|\D)(1\d\d|[89]\d)(\.\d)?(cm|센티|센치)|(키|신장)[:는은가]?약?\d{2,3}|1m\d\d|(몸무게|체중)[:는은]?약?\d`)
	looks = regexp.MustCompile(`상의|하의|바지|치마|점퍼|잠바|패딩|조끼|티셔츠|운동화|슬리퍼|지팡이|환자복|교복|백발|체격|체형|치매|지적장애|자폐`)

	// name is matched with the spaces in: a surname, a given name that may be masked, and a title.
	name = regexp.MustCompile(`(^|[^가-힣])[` + surnames + `]([가-힣]{1,3} ?(씨|님)|[가-힣]{2} ?(어르신|할머니|할아버지)|` +
		`[가-힣]{2} (군|양)([^가-힣]|[을이은의])|[가-힣]?[o○◯*ㅇᄋ]{1,2}|[가-힣]{2} ?\(\d{1,3}\))`)
	// notNames would pass for a name with its title.
	notNames = regexp.MustCompile(`날씨|불씨|(부모|고객|주민|이장|선생)님|이상의|이상인|고령[의자층]|노약자|장애인|주변의?|이웃의?`)
)

const surnames = "김이박최정강조윤장임한오서신권황안송전홍유류고문양손배백허남심노하곽성차주우구민나진지엄채원천방공현함변염여추도소석선설마길연위표명기반왕금옥육인맹제모탁국어은편용"

// IsMissingPersonNotice reports whether a text seeks a missing person, or says that one was found. In doubt it says
// yes: a warning that is left out costs less than a name that is kept.
func IsMissingPersonNotice(text string) bool {
	spaced := plain(text)
	s := strings.ReplaceAll(spaced, " ", "")
	if certain.MatchString(s) {
		return true
	}
	named, aged := name.MatchString(notNames.ReplaceAllString(spaced, " ")), hasAge(s) || sexOrAge.MatchString(s)
	measured, described := build.MatchString(s), looks.MatchString(s)
	switch {
	case count(named, aged, measured, described) >= 2:
		return true
	case named || aged:
		return seeking.MatchString(s) || following.MatchString(s)
	case measured || described:
		return seeking.MatchString(s)
	}
	return missing.MatchString(s) && (police.MatchString(s) || following.MatchString(s))
}

func hasAge(s string) bool {
	for _, match := range age.FindAllStringSubmatch(s, -1) {
		if match[2] == "" {
			return true
		}
	}
	return false
}

func count(signs ...bool) (n int) {
	for _, sign := range signs {
		if sign {
			n++
		}
	}
	return n
}

// plain composes Hangul, spells out ㎝ and wide digits, lowers the case and drops what is invisible.
func plain(text string) string {
	return norm.NFKC.String(strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.In(r, unicode.Cc, unicode.Cf):
			return -1
		}
		return unicode.ToLower(r)
	}, text))
}
