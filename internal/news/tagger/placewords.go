package tagger

// ordinaryNames are everyday words, people's names or places abroad as well. They need other evidence.
const ordinaryNames = `경기 예산 부여 공주 강화 진도 고령 화성 음성 장수 영광 양산 동해 남해 서해 구리 이천 오산 양주 여주 광명 고양
	안양 안성 의왕 하남 시흥 수정 중원 만안 동안 원미 소사 오정 상록 단원 수지 장안 권선 만세 효행 상당 서원 청원 보은 영동 진천
	동남 서북 보령 아산 금산 서천 청양 경주 구미 영주 상주 영양 청도 성주 봉화 의성 성산 진주 사천 거제 의령 함양 거창 고성 남원
	완주 진안 무주 장수 고창 부안 완산 덕진 인제 정선 양구 양양 화천 태백 순천 나주 광산 보성 장흥 강진 무안 장성 신안 구례 화순
	영암 수영 사상 기장 연제 사하 금정 영도 동래 수성 달성 군위 연수 남동 계양 유성 대덕 동작 성동 성북 강북 강남 강동 강서 양천
	금천 구로 관악 도봉 은평 노원 광진 중랑 용산 세종 전주 대전 대구 제천 계룡 연천 일산 판교 여의도 독도 경산 영천 예천 문경
	고흥 해남 옥천 덕양 팔달 영통 의창 흥덕 영종 제물포 동대문 서대문 이태원 원주`

// wellKnown are the ordinary names that nearly always mean the place.
var wellKnown = setOf(`대구 대전 전주 원주 안양 아산 나주 순천 거제 구미 경산 영천 예천 문경 고흥 해남 옥천 제천 연천 남원 무주
	고창 부안 양양 화천 양구 영암 화순 구례 장흥 의령 서천 청양 진천 의왕 하남 시흥 보령 금산 진안 군위 노원 은평 중랑 금천`)

// everyday are the ordinary names that often come before a noun in reports of accidents.
var everyday = setOf("고령 경기 음성 강화 동작 사상 수정 기장 수영 연수 상주 구리 양산 영양 장수 진도 동안 중원 단원")

// locatives are the ordinary names that take 에서 or 서 in their everyday sense too.
var locatives = setOf("화성 예산 영광 광산 고성 장성 동남 서북 서원 청원 청도 성산 광명 달성 수성 유성 세종 독도 여의도 용산 보은")

// notTownships are endings of verbs and nouns that look like a 면.
var notTownships = setOf("하면 되면 으면 다면 르면 지면 이면 장면 화면 가면 나면 오면 보면 리면 들면 라면 려면 표면 측면 국면")

// notPlaces merely begin with a place's name.
const notPlaces = `서울_시간 세종_대왕 세종_문화회관 정부_세종청사 정부_서울청사 정부_대전청사 정부_과천청사 대구탕 대구_요리
	세계_대전 차_대전 서울_우유 부산물 광주요 강원랜드 경기_침체 경기_회복 경기_부양 경기_둔화 경기_중 경기_도중 제주항공 서울_외환
	서울_채권 서울_양양 전북_현대 울산_현대 울산_HD 수원_삼성 포항_스틸러스 인천_유나이티드 제주_유나이티드 대전_하나 김천_상무`

const foreignNames = `미국 중국 일본 러시아 영국 프랑스 독일 이탈리아 스페인 포르투갈 그리스 튀르키예 터키 캐나다 멕시코 브라질 칠레 페루
	아르헨티나 콜롬비아 에콰도르 볼리비아 베네수엘라 쿠바 아이티 과테말라 호주 뉴질랜드 인도네시아 필리핀 베트남 태국 미얀마 라오스
	캄보디아 말레이시아 싱가포르 대만 홍콩 마카오 몽골 네팔 파키스탄 방글라데시 스리랑카 아프가니스탄 아프간 이란 이라크 이스라엘
	시리아 레바논 예멘 사우디 이집트 리비아 모로코 알제리 케냐 나이지리아 에티오피아 남아공 콩고 우크라이나 폴란드 스위스 오스트리아
	네덜란드 벨기에 스웨덴 노르웨이 핀란드 덴마크 아이슬란드 체코 헝가리 루마니아 카자흐스탄 우즈베키스탄 파푸아뉴기니 북한 유럽
	아프리카 동남아 남미 도쿄 오사카 후쿠오카 후쿠시마 홋카이도 오키나와 규슈 이시카와 나가사키 대마도 베이징 상하이 쓰촨 광둥 윈난
	산둥 칭다오 타이베이 뉴욕 워싱턴 로스앤젤레스 캘리포니아 텍사스 플로리다 하와이 알래스카 런던 파리$ 베를린 로마 모스크바 시드니 방콕
	하노이 마닐라 자카르타 뉴델리 뭄바이 두바이 이스탄불 평양 캄차카 인도서 현지_시간 현지_시각 인도_북부 인도_남부 인도_동부 인도_서부 인도_중부 LA 美 中 日 英 北`

// What may cling to a place's name, or follow it as the next word.
var (
	areas = setOf(`지역 일대 일원 전역 전체 시내 도심 앞바다 해상 해역 내륙 산지 산간 북부 남부 동부 서부 중부 동해안 서해안 남해안
		북동부 북서부 남동부 남서부 곳곳 인근 근처 외곽 북쪽 남쪽 동쪽 서쪽 북동쪽 북서쪽 남동쪽 남서쪽 북북동쪽 북북서쪽
		남남동쪽 남남서쪽 동남동쪽 동북동쪽 서남서쪽 서북서쪽 평지 산단 국가산단 신도시 읍 항 공항 역 권 산불 시민 군민 도민`)
	// offices follow a name with its ending: 양주시청.
	offices = setOf("청 장 수 민 내 의회 지사 청장 교육청 보건소 재난상황실 재난안전대책본부")
	// responders work within the division that they are named for.
	responders = setOf(`경찰서 경찰청 경찰 소방서 소방본부 소방재난본부 소방안전본부 소방 소방당국 해경 해경서 해양경찰서
		남부경찰서 북부경찰서 동부경찰서 서부경찰서 중부경찰서 남부소방서 북부소방서 동부소방서 서부소방서 중부소방서
		소방대 북부소방재난본부 남부경찰청 북부경찰청`)
	// elsewhere marks a direction, a home or a team, not the scene.
	elsewhere = setOf(`방향 방면 방면으로 출신 거주 거주자 사는 살던 향하던 가던 출발해 출발한 떠나 떠난 선적 소속 연고 면적 본사 기점
		파견된 파견한 온 왔던 내려온 올라온 출항한 출항해 이륙한`)
)

// notLocal follow a country's name when people or things from it are meant.
var notLocal = setOf("국적 어선 선적 관광객 출신 선원 근로자 노동자 유학생 여성 남성 기업 업체 대사관 수출 국적자 교포 동포")

// ofGames come before 경기도 when it is "the match too".
var ofGames = setOf("이번 다음 오늘 이날 남은 지난 첫 홈 원정 마지막 체감 건설 내수 부동산 소비 실물 지역 세계 국내 어제 내일 야구 축구")
