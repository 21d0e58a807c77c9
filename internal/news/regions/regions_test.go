package regions

import (
	"bytes"
	"encoding/csv"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// capture returns the rows of a captured file, without its header.
func capture(t *testing.T, name string) [][]string {
	t.Helper()
	dir := os.Getenv("PABAL_TEST_CAPTURES")
	if dir == "" {
		t.Skip("PABAL_TEST_CAPTURES is not set")
	}
	data, err := os.ReadFile(filepath.Join(dir, name))
	if err != nil {
		t.Fatal(err)
	}
	rows, err := csv.NewReader(bytes.NewReader(data)).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	return rows[1:]
}

func codesOf(found []Region) string {
	var codes []string
	for _, r := range found {
		codes = append(codes, string(r.Code))
	}
	return strings.Join(codes, " ")
}

func TestTableEqualsTheMinistrys(t *testing.T) {
	rows := capture(t, "regions/divisions.csv")
	if len(rows) != len(divisions()) {
		t.Errorf("%d divisions, want %d", len(divisions()), len(rows))
	}
	for _, row := range rows {
		if r, _ := Of(Code(row[0])); r.Name != row[1] {
			t.Errorf("%s is %q, want %q", row[0], r.Name, row[1])
		}
		want := row[0]
		if want == "36110" { // 세종's only district has the name of its 시도, which contains it
			want = "36"
		}
		if got := codesOf(Find(row[1])); got != want {
			t.Errorf("Find(%s) = %s, want %s", row[1], got, want)
		}
	}
}

func TestEveryRealRecipientResolves(t *testing.T) {
	for _, row := range capture(t, "safetydata/texts.csv") {
		if found, unknown := Recipients(row[2]); len(found) == 0 || len(unknown) > 0 {
			t.Errorf("%q: found %v, unknown %q", row[2], found, unknown)
		}
	}
}

func TestFind(t *testing.T) {
	for typed, want := range map[string]string{
		"11140": "11140", " 서울  중구 ": "11140", "서울중구": "11140", "양주": "41630", "분당": "41135", "제주": "50",
		"중구": "11140 26110 27110 30140 31110", "고성군": "48820 51820", "광주": "12 41610", "경기 광주": "41610",
		"강원도": "51", "전라남도 목포시": "12110", "경상북도 군위군": "27720", "인천 서구": "28", "인천 남구": "28177",
		"": "", "99": "", "서울 해운대구": "", "도쿄": "", "\xff": "",
	} {
		if got := codesOf(Find(typed)); got != want {
			t.Errorf("Find(%q) = %q, want %q", typed, got, want)
		}
	}
}

func TestRecipients(t *testing.T) {
	found, unknown := Recipients("전라북도 전체,경기도 화성시 능동 ,경기도 화성시 목동 ,인천광역시 중구 운서동," +
		"세종특별자치시 세종특별자치시 가람동,임진강 수계(경기도 연천군,파주시),경기도 없는시,")
	if got := codesOf(found); got != "52 41590 28155 36110" {
		t.Errorf("found %s", got)
	}
	if !slices.Equal(unknown, []string{"임진강 수계(경기도 연천군,파주시)", "경기도 없는시"}) {
		t.Errorf("unknown %q", unknown)
	}
}

func TestHierarchy(t *testing.T) {
	if got := Code("41135").Ancestors(); !slices.Equal(got, []Code{"41130", "41"}) {
		t.Errorf("ancestors %v", got)
	}
	if got := codesOf(Code("47110").Children()); got != "47111 47113" {
		t.Errorf("children %s", got)
	}
	if !Code("41").Contains("41135") || Code("41135").Contains("41130") || Code("43740").Contains("43745") {
		t.Error("Contains is wrong")
	}
	tiles := map[[2]int]bool{}
	for _, p := range Provinces() {
		column, row := p.Code.Tile()
		if tiles[[2]int{column, row}] || p.Code.English() == "" || p.Code.Short() == "" {
			t.Errorf("%v shares a tile or lacks a name", p)
		}
		tiles[[2]int{column, row}] = true
	}
}
