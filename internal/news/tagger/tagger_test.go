package tagger

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/pabal-dev/pabal/internal/news/regions"
)

// All of these events are invented.
var examples = []struct {
	text, place, kind string
	incident          bool
}{
	{"청주서 아파트 불…2명 부상", "43110", "화재", true},
	{"(의정부=연합뉴스) 홍길동 기자 = 3일 오후 3시께 남양주시의 한 공장에서 불이 났다.", "41360", "화재", true},
	{"(의정부=연합뉴스) 홍길동 기자 = 한 공장에서 불이 났다.", "", "화재", true},
	{"(대구=연합뉴스) 홍길동 기자 = 중구 상가에서 불이 났다.", "27110", "화재", true},
	{"중구 상가에서 불이 났다.", "", "화재", true},
	{"(춘천=연합뉴스) 고성 토성면 야산에서 산불이 나 헬기 3대가 진화 중이다.", "51820", "산불", true},
	{"광주 북구 아파트서 화재…1명 부상", "12300", "화재", true},
	{"광주시 곤지암읍의 공장에서 불이 나 경기소방재난본부가 진화에 나섰다.", "41610", "화재", true},
	{"인천 서구 공장서 불", "28", "화재", true},
	{"인천 서구 오류동 공장서 불", "28290", "화재", true},
	{"경북 군위군 야산서 불", "27720", "산불", true},
	{"고령 운전자 몰던 승용차 상가 돌진…2명 부상", "", "교통사고", true},
	{"신안 앞바다서 어선 전복…3명 실종", "12870", "기타", true},
	{"부상자는 청주 충북대병원으로 옮겨졌다.", "", "", false},
	{"양주소방서, 전통시장 화재 예방 캠페인", "41630", "화재", false},
	{"삼성화재, 풀세트 경기 끝에 역전승", "", "", false},
	{"주가 붕괴에 예산 불만 폭발", "", "", false},
	{"일본 오사카 상가서 불…3명 사망", "", "화재", false},
	{"부천 공장 화재 현장\n[부천소방서 제공. 재판매 및 DB 금지]\n(부천=연합뉴스) 부천시 공장에서 불이 났다.", "41190", "화재", true},
	{"오늘 04시 06분 만경읍 제재소에서 화재 발생. 건물 밖으로 대피하세요. [김제시]", "52210", "화재", true},
	{"[포천시] 한파주의보 발효 중. 난방기 화재 주의 바랍니다.", "41650", "한파", false},
	{"", "", "", false},
}

func TestTag(t *testing.T) {
	for _, want := range examples {
		got := Tag("", want.text)
		kind := strings.Join(got.Kinds[:min(1, len(got.Kinds))], "")
		if mainPlace(got) != want.place || kind != want.kind || got.Incident != want.incident {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
}

func TestEveryListedKindExists(t *testing.T) {
	for kind := range kindWords {
		if EnglishKind(kind) == kind {
			t.Errorf("%s has words but no label", kind)
		}
	}
	if got := EnglishKind("우박"); got != "우박" {
		t.Errorf("an unknown kind became %q", got)
	}
}

func FuzzTag(f *testing.F) {
	for _, e := range examples {
		f.Add("", e.text)
		f.Add(e.text, "=연합뉴스)\xff[")
	}
	f.Fuzz(func(t *testing.T, title, content string) {
		got := Tag(title, content)
		if got.Regions == nil || got.Kinds == nil || got.Why == nil || len(got.Regions) > 5 || len(got.Kinds) > 3 {
			t.Fatalf("%#v", got)
		}
		var tags []string
		for _, r := range got.Regions {
			if known, _ := regions.Of(r.Code); known != r || r.Name == "" || slices.Contains(tags, string(r.Code)) {
				t.Errorf("unknown or repeated region %v", r)
			}
			tags = append(tags, string(r.Code))
		}
		if tags = append(tags, got.Kinds...); got.Incident {
			tags = append(tags, "incident")
		}
		if !slices.EqualFunc(tags, got.Why, func(tag string, c Cause) bool {
			return c.Tag == tag && c.Words != "" && utf8.ValidString(c.Words)
		}) {
			t.Errorf("tags %v have the causes %v", tags, got.Why)
		}
	})
}

// BenchmarkTag tags an article of about 1,000 characters that is dense in places and kinds.
func BenchmarkTag(b *testing.B) {
	content := "(의정부=연합뉴스) 홍길동 기자 = " + strings.Repeat(`3일 오후 3시 20분께 경기 양주시 은현면의 한 섬유공장에서 불이 났다.
이 불로 직원 2명이 연기를 마셔 의정부의 병원으로 옮겨졌다. 소방 당국은 장비 20대와 인력 60명을 투입해 2시간 만에 진화했다.
경찰은 "기계에서 불꽃이 튀었다"는 목격자의 진술을 토대로 정확한 화재 원인과 피해 규모를 조사하고 있다. `, 6)
	for b.Loop() {
		Tag("양주 섬유공장서 불…2명 부상", content)
	}
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "articles/s")
}
