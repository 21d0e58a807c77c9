package incident

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/pabal-dev/pabal/internal/news/regions"
)

func TestWhichReportsAreOfOneIncident(t *testing.T) {
	const cheongju, ward, jecheon = "43110", "43113", "43150"
	noon := time.Date(2026, 1, 12, 3, 0, 0, 0, time.UTC)
	report := func(region regions.Code, kind string, after time.Duration, title, content string) Incident {
		at := noon.Add(after)
		return Incident{Region: region, Kind: kind, Started: at, Latest: at, Clues: CluesOf(title, content, region)}
	}
	const title, lead = "청주 아파트서 불…20명 대피", "(청주=연합뉴스) 12일 오전 9시 10분께 청주시 흥덕구 복대동의 아파트에서 불이 났다. 20명이 대피했다."
	fire, rain := report(ward, "화재", 0, title, lead), report(jecheon, "호우", 0, "제천에 200㎜ 폭우", "도로가 잠겼다.")
	for name, c := range map[string]struct {
		known, next Incident
		same        bool
	}{
		"a fuller version":         {fire, report(ward, "화재", time.Hour, "청주 아파트 화재로 2명 부상(종합)", lead), true},
		"only the city is named":   {fire, report(cheongju, "화재", time.Hour, "청주 아파트 불 진화…20명 대피", "불은 꺼졌다."), true},
		"an emergency text":        {fire, report(cheongju, "화재", -time.Hour, "", "오늘 09:15 흥덕구 복대동 화재 발생, 우회 바랍니다."), true},
		"told as an explosion":     {fire, report(ward, "폭발", time.Hour, "청주 아파트서 가스 폭발", lead), true},
		"told as a power cut":      {fire, report(ward, "정전", time.Hour, "청주 아파트 정전", lead), true},
		"the hour it was put out":  {fire, report(ward, "화재", time.Hour, "청주 불 완진", "흥덕구 복대동의 아파트 불이 오후 1시께 꺼졌다."), true},
		"more of the same weather": {rain, report(jecheon, "홍수", 20*time.Hour, "제천 하천 범람", "주민이 대피했다."), true},

		"another neighbourhood": {fire, report(ward, "화재", time.Hour, title, "오전 9시 10분께 흥덕구 가경동의 아파트에서 불이 났다."), false},
		"a factory":             {fire, report(ward, "화재", time.Hour, "청주 공장서 불…20명 대피", "청주의 공장에서 불이 났다."), false},
		"another hour":          {fire, report(cheongju, "화재", 9*time.Hour, title, "12일 오후 8시께 청주의 아파트에서 불이 났다."), false},
		"another city":          {fire, report(jecheon, "화재", 0, title, lead), false},
		"another kind":          {fire, report(ward, "붕괴", 0, "청주 아파트 담장 붕괴…20명 대피", "담장이 무너졌다."), false},
		"another village":       {report(jecheon, "화재", 0, "", "오전 5시경 제천시 희아골 화재"), report(jecheon, "화재", 0, "", "오전 5시경 제천시 돌소골 화재"), false},
		"days later":            {fire, report(ward, "화재", Gap+time.Minute, title, lead), false},
	} {
		assert.Equal(t, c.same, Likeness(c.known, c.next) > 0, name)
	}
}
