package incident

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/pabal-dev/pabal/internal/news/regions"
	"github.com/pabal-dev/pabal/internal/platform/text"
)

// sites lists what an incident can happen at or to. The words of one line mean the same.
var sites = strings.Split(`아파트 오피스텔 주상복합
주택 빌라 다세대 다가구 원룸 민가
공장 제조업체 제조시설 사업장 제철소
창고 물류센터 물류창고 야적장
상가 점포 식당 음식점 마트 노래방
시장 전통시장
병원 요양원 요양병원
학교 어린이집 유치원
모텔 호텔 숙박 펜션 고시원
축사 돈사 우사 양계장 양돈 농장
비닐하우스 농막
공사장 공사현장 건설현장
폐기물 고물상 재활용
사찰 교회 성당
주차장
터널
어선 선박 화물선 여객선 낚싯배
열차 지하철 전동차
버스
화물차 트럭 덤프
승용차 전기차
오토바이
해수욕장 갯바위 방파제
계곡 저수지 하천`, "\n")

// everyReportHas holds the stems that say nothing of which incident it is.
var everyReportHas = strings.Fields(`화재 불이 사고 발생 진화 소방 인명 피해 대피 부상 사망 종합 속보 경찰 조사 원인 오전 오후
오늘 만에 완진 구조 병원 이송 주의 바랍 안전 인근 주민 차량 우회 신고 없어 당국 현재 연합 기자`)

var (
	dateline = regexp.MustCompile(`^\s*[(\[][^)\]]*[)\]](?:[^=\n]{0,40}=)?`)
	// A neighbourhood follows the name of its city or district, which tells 복대동 from 공동 and 반면.
	locality = regexp.MustCompile(`[가-힣][시군구] ([가-힣]{1,4})\d{0,2}([읍면동리골]|마을)(?:[의에서 ,]|$)`)
	clock    = regexp.MustCompile(`(?:(\d\d?)일 )?(?:(오전|새벽|아침|오후|낮|저녁|밤) ?(\d\d?)시(?: ?(\d\d?)분)?|` +
		`(\d\d?):(\d\d))`)
)

// leadBytes is about two sentences, in which a report says what happened, where and when.
const leadBytes = 450

// CluesOf reads a report. An emergency text has no title.
func CluesOf(title, content string, place regions.Code) (c Clues) {
	lead := text.Excerpt(dateline.ReplaceAllString(text.Excerpt(content, 2*leadBytes), ""), leadBytes)
	lead, _, _ = strings.Cut(lead, "다. ")
	both := title + " " + lead
	if found := locality.FindStringSubmatch(both); found != nil {
		c.Localities = []string{found[1] + found[2]}
	}
	if site := cmp.Or(firstSite(title), firstSite(lead)); site != "" {
		c.Sites = []string{site}
	}
	if found := clock.FindStringSubmatch(lead); found != nil {
		c.Day, c.At = number(found[1]), minutesOf(found[2], number(found[3]+found[5]), number(found[4]+found[6]))
	}
	ownName := ""
	if region, known := regions.Of(place); known {
		ownName = region.Name
	}
	for _, word := range strings.FieldsFunc(cmp.Or(title, lead), func(r rune) bool { return !unicode.Is(unicode.Hangul, r) }) {
		// The first two syllables are the stem of most nouns, whatever particle follows.
		if stem := text.Excerpt(word, 6); len(stem) == 6 && !slices.Contains(everyReportHas, stem) &&
			!strings.Contains(ownName, stem) {
			c.Words = union(c.Words, []string{stem}, 12)
		}
	}
	return c
}

var withoutHospitalTrips = strings.NewReplacer("병원으로", "", "병원 이송", "", "병원에 ", "")

// firstSite returns the first word of the line whose site is named first. A hospital is mostly where the injured go.
func firstSite(s string) (site string) {
	s = withoutHospitalTrips.Replace(s)
	earliest := len(s)
	for _, line := range sites {
		for word := range strings.SplitSeq(line, " ") {
			if at := strings.Index(s, word); at >= 0 && at < earliest {
				earliest = at
				site, _, _ = strings.Cut(line, " ")
			}
		}
	}
	return site
}

func minutesOf(partOfDay string, hour, minute int) *int {
	switch partOfDay {
	case "오후", "저녁":
		hour = hour%12 + 12
	case "오전", "새벽":
		hour %= 12
	case "밤":
		if hour %= 12; hour >= 6 {
			hour += 12
		}
	case "낮":
		if hour < 7 {
			hour += 12
		}
	}
	return new(60*hour + minute)
}

// number reads a group that a pattern has matched; one that is absent counts as 0.
func number(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}
