package newsbox

// district is a real 시군구, with its 시도 in full and for short.
type district struct{ province, short, name, dateline string }

var districts = []district{
	{"서울특별시", "서울", "중구", "서울"}, {"서울특별시", "서울", "관악구", "서울"}, {"서울특별시", "서울", "마포구", "서울"},
	{"부산광역시", "부산", "중구", "부산"}, {"부산광역시", "부산", "해운대구", "부산"}, {"대구광역시", "대구", "달서구", "대구"},
	{"인천광역시", "인천", "남동구", "인천"}, {"대전광역시", "대전", "유성구", "대전"}, {"울산광역시", "울산", "울주군", "울산"},
	{"경기도", "경기", "양주시", "의정부"}, {"경기도", "경기", "남양주시", "의정부"}, {"경기도", "경기", "평택시", "평택"},
	{"경기도", "경기", "파주시", "파주"}, {"경기도", "경기", "가평군", "가평"},
	{"강원특별자치도", "강원", "강릉시", "강릉"}, {"강원특별자치도", "강원", "고성군", "속초"},
	{"충청북도", "충북", "청주시", "청주"}, {"충청북도", "충북", "제천시", "제천"},
	{"충청남도", "충남", "공주시", "공주"}, {"충청남도", "충남", "당진시", "당진"},
	{"전북특별자치도", "전북", "군산시", "군산"}, {"전북특별자치도", "전북", "남원시", "남원"},
	{"전라남도", "전남", "여수시", "여수"}, {"전라남도", "전남", "구례군", "구례"}, // a former name, as the source has them too
	{"경상북도", "경북", "안동시", "안동"}, {"경상북도", "경북", "경주시", "경주"},
	{"경상남도", "경남", "김해시", "김해"}, {"경상남도", "경남", "산청군", "산청"},
	{"제주특별자치도", "제주", "서귀포시", "서귀포"},
}

// event is something invented that happened in an invented village of a real district.
type event struct {
	seed        uint64
	district    district
	incident    incident
	place, hour string
	evacuated   int
}

// blockSize is how many numbers in a row share their events. An article and a text of the same block tell of the same
// ones, so two archives of one size and period agree.
const blockSize = 5

func locate(number int64) (block, position uint64) {
	return uint64(number-1) / blockSize, uint64(number-1) % blockSize
}

// eventOf returns one of a block's two events.
func eventOf(block uint64, second bool) event {
	e := event{seed: 1<<62 + block*4}
	if second {
		e.seed += 2
	}
	rng := seeded(e.seed)
	e.district, e.incident = pick(rng, districts...), pick(rng, incidents...)
	// Unlike a Place, this does not end in 마을, so that a Place stays in one article.
	e.place, e.hour, e.evacuated = inventName(rng)+"골", inventHour(rng), 5+rng.IntN(90)
	return e
}

type policy struct{ title, lead string }

// policies name a place and a kind of disaster, but report no incident.
var policies = []policy{
	{"{v} {c}, {i} 예방 예산 {n}억원 편성", "{v} {c} 당국은 내년 {i} 예방 사업에 예산 {n}억원을 편성했다고 밝혔다."},
	{"{v} {c}, {i} 대비 합동 훈련 실시", "{v} {c} 당국은 {i} 상황을 가정한 민관 합동 훈련을 실시했다고 밝혔다."},
	{"{v} {c}, {i} 취약 시설 {n}곳 안전 점검", "{v} {c} 당국은 다음 달까지 {i} 취약 시설을 특별 점검한다고 밝혔다."},
	{"{v} {c}, {i} 예방 조례 제정 추진", "{v} {c} 의회는 {i} 예방과 지원에 관한 조례안을 입법 예고했다."},
}

func policyDetails() []string {
	return []string{
		"이번 계획에는 낡은 경보 장치 {n}대를 바꾸고 대피 안내판 {n}개를 새로 세우는 내용이 담겼다.",
		"{c} 관계자는 \"작은 위험 요인도 놓치지 않도록 현장을 꼼꼼히 살피겠다\"고 말했다.",
		"{w} 교수는 \"일회성 행사에 그치지 않으려면 꾸준한 투자와 교육이 뒤따라야 한다\"고 조언했다.",
		"홀로 사는 어르신과 장애인 가구 {n}곳에는 안전 용품 꾸러미를 무료로 나눠 줄 예정이다.",
		"사업비의 절반은 국비로 충당하고 나머지는 지방비와 기금으로 마련할 계획이다.",
		"자율방재단원 {n}명은 마을을 돌며 행동 요령을 알리는 캠페인을 벌이기로 했다.",
		"초등학교 {n}곳에서는 학생들이 직접 참여하는 체험형 안전 교육도 운영한다.",
		"의견이 있는 주민은 누리집이나 가까운 행정복지센터를 통해 이달 말까지 내면 된다.",
		"지난해 만족도 조사에서는 응답자 열 명 가운데 여덟 명이 사업을 넓혀야 한다고 답했다.",
		"관제 센터에는 CCTV {n}대를 더 연결하고 야간 근무 인력도 단계적으로 늘릴 방침이다.",
		"우수 사례로 뽑힌 마을에는 표창과 함께 이듬해 사업비를 우선 배정하기로 했다.",
	}
}
