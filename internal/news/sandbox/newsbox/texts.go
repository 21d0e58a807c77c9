package newsbox

import (
	"strconv"
	"time"
)

// Text is one row of the emergency texts. A zero time is sent as null.
type Text struct {
	Number                           int64
	Content, Recipients, Level, Kind string
	// Sent decides which start dates list the text. If it is zero, all do.
	Sent                 time.Time
	Registered, Modified time.Time
	// BareDates sends Registered and Modified as days, as the API does for older texts.
	BareDates bool
	// Person is the invented name in a notice of a missing person, and "" in any other text. It is not sent by itself.
	Person string
	// JSON, if set, is sent as the row, unchecked.
	JSON string
}

func appendText(b []byte, t Text) []byte {
	if t.JSON != "" {
		return append(b, t.JSON...)
	}
	layout := `"2006/01/02 15:04:05.000000000"`
	if t.BareDates {
		layout = `"2006-01-02"`
	}
	b = appendString(append(b, `{"MSG_CN":`...), t.Content)
	b = appendString(append(b, `,"RCPTN_RGN_NM":`...), t.Recipients)
	b = appendTime(append(b, `,"CRT_DT":`...), t.Sent, `"2006/01/02 15:04:05"`)
	b = appendTime(append(b, `,"REG_YMD":`...), t.Registered, layout)
	b = appendString(append(b, `,"EMRG_STEP_NM":`...), t.Level)
	b = strconv.AppendInt(append(b, `,"SN":`...), t.Number, 10)
	b = appendString(append(b, `,"DST_SE_NM":`...), t.Kind)
	b = appendTime(append(b, `,"MDFCN_YMD":`...), t.Modified, layout)
	return append(b, '}')
}

// InventText makes up an emergency text that was sent at that time, cut to the second. Its words depend on its number
// alone, and say that they are invented.
//
// Of each five numbers, the first and the fourth tell of the same events as the articles with those numbers. The others
// are warnings of the weather and, three in every ten numbers, notices of missing persons.
func InventText(number int64, at time.Time) Text {
	at = at.Truncate(time.Second)
	block, position := locate(number)
	s := story{rng: seeded(1<<61 + uint64(number)), event: eventOf(block, position >= 3)}
	t := Text{
		Number: number, Level: "안전안내", Sent: at, Registered: at.Add(6 * time.Second), Modified: at.Add(10 * time.Minute),
		BareDates: number%7 == 0,
	}
	switch {
	case position == 0 || position == 3:
		s.write("오늘 {h}경 {c} {p}에서 {i} 발생. 인근 주민은 안전한 곳으로 대피하고 차량은 우회 바랍니다.")
		if t.Kind = s.incident.kind; t.Kind == "지진" || t.Kind == "산불" {
			t.Level = "긴급재난"
		}
	case position == 2 || (position == 4 && block%2 == 0):
		s.district, t.Person, t.Kind = pick(s.rng, districts...), inventPerson(s.rng), "기타"
		notice := pick(s.rng, notices...)
		s.write(notice.before + t.Person + notice.after)
	default:
		s.district = pick(s.rng, districts...)
		chosen := pick(s.rng, warnings...)
		t.Kind = chosen.kind
		s.write(chosen.text)
	}

	// A district's name has a trailing blank. A whole province is its bare name, or ends in 전체.
	sender, own := s.district.name, s.district.province+" "+s.district.name+" "
	t.Recipients = own
	if t.Person != "" {
		sender = s.district.short + "경찰청"
	} else if position%3 != 0 {
		other := pick(s.rng, districts...)
		t.Recipients = pick(s.rng, own, s.district.province+" ", s.district.province+" 전체",
			own+","+other.province+" "+other.name+" ")
	}
	words := s.text.String() + " (지어낸 문자)"
	t.Content = pick(s.rng, "["+sender+"] "+words, words+" ["+sender+"]")
	return t
}

var warnings = []struct{ kind, text string }{
	{"폭염", "폭염주의보 발효 중. 한낮에는 바깥일을 쉬고 물을 자주 마시기 바랍니다."},
	{"한파", "내일 아침 한파가 예상됩니다. 수도관을 감싸고 따뜻하게 입으시기 바랍니다."},
	{"호우", "밤사이 많은 비가 예상됩니다. 하천 둔치와 지하차도에 들어가지 마세요."},
	{"강풍", "강풍주의보 발효 중. 간판과 비닐하우스를 미리 묶어 두시기 바랍니다."},
	{"대설", "새벽부터 많은 눈이 예상됩니다. 대중교통을 이용하고 미끄럼에 주의하세요."},
}

// notices go round a person's name. As in the source, a few lack 찾습니다 or the number 182.
var notices = []struct{ before, after string }{
	{"{c}에서 실종된 ", "씨(여,78세)를 찾습니다-152cm,48kg,분홍 조끼,검정 바지 ☎182"},
	{"{c} 주민인 ", "씨(남,83세)를 찾습니다-167cm,60kg,회색 점퍼,지팡이 ☎182"},
	{"{c}에서 배회 중인 ", "씨(남,69세)를 찾습니다-170cm,남색 모자,흰 운동화"},
	{"{c} {p}에서 마지막으로 목격된 ", "(14세, 키 158cm, 교복 차림)을 보신 분은 연락 바랍니다."},
}
