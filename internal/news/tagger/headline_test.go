package tagger

import (
	"strings"
	"testing"
)

// All of these events are invented. A place is given by the end of its name, and the kinds in full.
func TestHeadlines(t *testing.T) {
	for _, want := range []struct {
		text, place, kinds string
		incident           bool
	}{
		// A drill, an inspection or a match may be only the setting.
		{"화재 점검 하루 만에…제천 전통시장서 불, 점포 12곳 소실", "제천시", "화재", true},
		{"당진 배구 경기장서 화재…관중 86명 대피", "당진시", "화재", true},
		{"당진 배구골 주택서 불", "당진시", "화재", true},
		{"당진 우승리 주택서 불", "당진시", "화재", true},
		{"훈련 중이던 전투기 서산 논에 추락…조종사 탈출", "서산시", "기타", true},
		{"청주 공장서 설비 점검 중 폭발…2명 부상", "청주시", "폭발", true},
		{"축제 앞두고 김해 상가서 불", "김해시", "화재", true},
		{"당진 배구 경기장서 화재 대피 훈련", "당진시", "화재", false},
		{"당진 공장서 훈련 중 화재 진화하는 대원들", "당진시", "화재", false},
		{"제천 전통시장 점검 중…화재 예방 총력", "제천시", "화재", false},
		// Other ways to say that it happened.
		{"[속보] 산청 산불 3단계 발령", "산청군", "산불", true},
		{"산청 산불 대응 2단계로 격상", "산청군", "산불", true},
		{"산청 산불 위기경보 경계 발령", "산청군", "산불", false},
		{"부산 중구 빙판길 연쇄 추돌…원인 조사 중", "중구", "교통사고", true},
		{"부산 중구 빙판길 7중 추돌", "중구", "교통사고", true},
		{"태풍에 경기 파주시 정전…원인 조사 중", "파주시", "태풍 정전", true},
		{"강풍에 파주시 정전", "파주시", "강풍 정전", true},
		{"무안공항서 여객기 착륙 중 활주로 이탈", "무안군", "기타", true},
		// Sport, markets and events abroad.
		{"원주 DB, 4쿼터 3점포 폭발…창원 LG 제압", "", "", false},
		{"9회말 만루포 폭발…부산서 끝내기", "부산광역시", "", false},
		{"강남 아파트값 폭발…거래 절벽 붕괴 조짐", "", "", false},
		{"빌라 전셋값 붕괴", "", "", false},
		{"발리서 여객선 침몰…4명 사망", "", "", false},
		{"푸껫 호텔서 불…2명 사망", "", "화재", false},
		// Ordinary words as places.
		{"음성 플라스틱 공장서 불…2개 동 전소", "음성군", "화재", true},
		{"[속보] 음성 플라스틱 공장 화재", "음성군", "화재", true},
		{"부여 백마강 둔치 주차장 잠겨…차량 10대 침수", "부여군", "호우 홍수", true},
		{"경부선 청도 구간서 열차가 작업자 치어…2명 사망", "청도군", "교통사고", true},
		{"이천 물류창고 화재 현장소장 구속", "이천시", "화재", false},
		{"강화 돈사서 불", "강화군", "화재", true},
		{"인천 강화 주택서 불", "강화군", "화재", true},
		{"강화 유리 공장서 불", "", "화재", true},
		{"고령 부부 주택서 불…2명 사망", "", "화재", true},
		{"예산 부족에 방치된 옹벽 붕괴", "", "붕괴", true},
		{"장수 비결 마을 주민 구속", "", "", false},
		// Kinds.
		{"양양서 연어 치어 방류…하천 생태 복원", "양양군", "", false},
		{"화재 원인 조사 중요성 커져", "", "화재", false},
		{"아파트 화재 대피 요령은", "", "화재", false},
		{"오전 3시께 강릉시 야산에서 컨테이너에 불이 났다.", "강릉시", "화재", true},
		{"오후 4시께 충남 당진시 머평골 뒷산에서 불이 나 강풍을 타고 능선을 따라 번졌다.", "당진시", "산불 강풍", true},
		{"오후 4시께 당진시 산 중턱에서 원인 모를 불이 났다.", "당진시", "산불", true},
		{"오후 4시께 당진시 뒷산 아래 주택에서 불이 났다.", "당진시", "화재", true},
		{"김해 도로 침수…차량 3대 고립", "김해시", "호우 홍수", true},
		{"김해 대동면 비닐하우스 침수…주민 5명 구조", "김해시", "호우 홍수", true},
		{"김해 하천 범람…주택 침수", "김해시", "홍수 호우", true},
		{"통영 앞바다서 어선 침수…5명 구조", "통영시", "기타", true},
		{"김해서 상수관 파열로 도로 침수", "김해시", "수도", true},
		{"일본 이시카와현 규모 7.6 강진…동해안 지진해일 주의보", "", "지진 지진해일", false},
		{"대만 강진에 건물 붕괴", "", "지진 붕괴", false},
		{"전남 강진 주택서 불", "강진군", "화재", true},
	} {
		got, place := Tag("", want.text), ""
		if len(got.Regions) > 0 {
			place = got.Regions[0].Name
		}
		if !strings.HasSuffix(place, want.place) || want.place == "" && place != "" ||
			strings.Join(got.Kinds, " ") != want.kinds || got.Incident != want.incident {
			t.Errorf("got %q %v %v, want %+v", place, got.Kinds, got.Incident, want)
		}
	}
}
