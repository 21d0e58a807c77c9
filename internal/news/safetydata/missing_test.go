package safetydata

import (
	"encoding/csv"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/unicode/norm"

	"github.com/pabal-dev/pabal/internal/backbone/fetch"
)

// Every person here is invented.
const inventedNotices = `[서울경찰청] 중구에서 실종된 김새봄씨(여,78세)를 찾습니다-152cm,48kg,분홍조끼 vo.la/xxxx / ☎182
양주시 주민인 박돌샘씨(남, 83세)를 찾습니다. 167cm, 회색 점퍼 [경기북부경찰청]
[부산청] 해운대구에서 배회 중인 이겨울(남,69세) 170㎝ 남색모자
청주시에서 목격된 최누리양(14세) 교복 차림, 연락 바랍니다
[안동시] 치매 어르신을 찾고 있습니다. 정솔잎, 흰 고무신
사람을 찾아요! 강빛나 / 여 / 45 / 단발머리
[산청군] 어제 집을 나간 조매실 할머니를 보신 분은 면사무소로 알려 주세요
윤○○(81세) 오전부터 연락 두절
장OO 님이 귀가하지 않고 있습니다
임달래, 키 158, 파란 우산, 터미널 부근에서 마지막 목격
80대 남성 행방불명, 자전거 타고 나감
한여울(여/9) 놀이터에서 사라졌습니다
실종경보 해제: 오름결 안전하게 돌아왔습니다
실종되었던 서들꽃씨는 무사히 발견되었습니다. 감사합니다
시민 제보로 실종자 신바람 발견. 협조 감사드립니다
권노을(남,７７세)，１６５ｃｍ，６０ｋｇ
황보름 군을 찾고 있어요. 노란 가방
1948년생 안개비, 요양원에서 나간 뒤 미귀가
송이슬 5살 여아 보호 중, 보호자는 연락 바랍니다
전나래(72) 검정 패딩, 지팡이
가출 청소년 홍초롱, 보시면 112
인상착의: 백발, 등산복. 이름 유별찬
고운해 어르신 길을 잃은 것으로 보임
문소담 관련 제보는 국번 없이 182
양 하 늘 씨 를 찾 습 니 다
남궁새벽(남,91세) 등산 중 실종
Missing: Alex Invented, 34 years old, last seen near the station
응우옌 가상(여,27세) 160cm 소재 확인 요망
배꽃님씨 가족이 애타게 기다립니다
신장 172 마른 체격 허바다 찾는 중`

func TestNoticesOfMissingPersonsAreKnownInManyWordings(t *testing.T) {
	for notice := range strings.SplitSeq(inventedNotices, "\n") {
		for _, form := range []string{
			notice, norm.NFD.String(notice), strings.Join(strings.Split(notice, ""), "\u200b"),
			strings.ReplaceAll(notice, " ", "\n"),
		} {
			assert.True(t, IsMissingPersonNotice(form), "%q", form)
		}
	}
}

func TestWarningsWithTheSameWordsAreNoNotices(t *testing.T) {
	for _, warning := range []string{
		"65세 이상 어르신은 가까운 무더위 쉼터를 찾아 주세요",
		"아파트 120세대 단수, 누수 지점을 찾는 대로 복구합니다",
		"멧돼지가 주택가를 배회하고 있으니 외출을 삼가세요",
		"산불을 목격하면 119로 신고 바랍니다. 작은 불씨도 조심하세요",
		"[경기남부경찰청] 지방도 182호선 추돌 사고로 통제 중",
		"적설 100cm 예상, 추운 날씨에 가족의 안부를 확인하세요",
		"하천 실종자 수색으로 둔치 도로를 통제합니다",
	} {
		assert.False(t, IsMissingPersonNotice(warning), warning)
	}
}

// The captured texts are real ones, from which the notices have been taken out.
func TestNoRealWarningIsTakenForANotice(t *testing.T) {
	folder := os.Getenv("PABAL_TEST_CAPTURES")
	if folder == "" {
		t.Skip("PABAL_TEST_CAPTURES is not set")
	}
	file, err := os.ReadFile(filepath.Join(folder, "safetydata", "texts.csv"))
	require.NoError(t, err)
	rows, err := csv.NewReader(strings.NewReader(string(file))).ReadAll()
	require.NoError(t, err)
	require.Greater(t, len(rows), 1000)
	for _, row := range rows[1:] {
		for _, field := range row {
			assert.False(t, IsMissingPersonNotice(field), field)
		}
	}
	t.Log(len(rows)-1, "texts")
}

func TestNoErrorQuotesAReplyOfTheTexts(t *testing.T) {
	const notice = "김새봄씨(여,78세)를 찾습니다"
	client := NewClient(Options{DataSet: Texts, Key: testKey})
	whole := success("1", `[{"MSG_CN":"`+notice+`"}]`)
	bodies := []string{
		notice, "<p>" + notice, `{"body":` + notice, whole + notice, success("0", `[{"MSG_CN":"`+notice+`"}]`),
		`{"header":{"resultCode":"99","errorMsg":"` + notice + `"}}`, `{"header":{"resultCode":"` + notice + `"}}`,
	}
	for cut := range len(whole) {
		bodies = append(bodies, whole[:cut])
	}
	for _, body := range bodies {
		for _, status := range []int{http.StatusOK, http.StatusBadGateway} {
			_, err := client.read(fetch.Reply{Status: status, Body: []byte(body)}, 1, 10)
			require.Error(t, err, body)
			assert.NotRegexp(t, `[^ -~]|\\|78세`, err.Error())
		}
	}
}
