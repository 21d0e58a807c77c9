package mustitbox

import (
	"fmt"
	"math/rand/v2"
)

// firstOptionNo does not fit 32 bits, signed or not.
const firstOptionNo = 5_000_000_000

type brand struct{ english, korean string }

type goods struct {
	large, medium, noun string
	sizes               []string
}

// invent makes up an item from its number alone. It is in stock, and has at least two options.
func invent(login string, itemNo int64) *listing {
	rng := seeded(uint64(itemNo))
	maker := pick(rng,
		brand{"Maison Orvelle", "메종 오르벨"}, brand{"TARNWICK", "탄윅"}, brand{"Belcastra", "벨카스트라"},
		brand{"Noir Haneul", "누아르 하늘"}, brand{"Quillon & Fenn", "퀼런앤펜"}, brand{"VESPRINI", "베스프리니"},
		brand{"Atelier Dalmuri", "아틀리에 달무리"}, brand{"Okkervane", "오커베인"})
	kind := pick(rng,
		goods{"가방", "백팩", "나일론 백팩", []string{"S", "L"}},
		goods{"가방", "토트백", "레더 토트백", []string{"MINI", "MEDIUM", "LARGE"}},
		goods{"의류", "코트", "캐시미어 더블 코트", []string{"44", "46", "48", "50"}},
		goods{"의류", "니트", "메리노 카디건", []string{"S", "M", "L"}},
		goods{"슈즈", "스니커즈", "로우탑 스니커즈", []string{"EU 37", "EU 39", "EU 41", "EU 43"}},
		goods{"액세서리", "벨트", "리버서블 벨트", []string{"85", "95"}})
	wearer := pick(rng, "여성", "남성")
	line := pick(rng, "Aurora", "Harbor", "Signature", "새벽", "클래식", "헤리티지")
	color := pick(rng, "블랙", "아이보리", "카멜", "올리브", "버건디")

	normal := (300 + rng.Int64N(2700)) * 1000
	selling := percentOf(normal, 55+rng.Int64N(30))
	item := Item{
		ItemNo:       itemNo,
		Name:         fmt.Sprintf("%s %s %s %s(%s) PB%06d", maker.korean, wearer, line, kind.noun, color, itemNo%1_000_000),
		Brand:        maker.english,
		Price:        percentOf(selling, 90+rng.Int64N(8)),
		NormalPrice:  normal,
		SellingPrice: selling,
		Category:     kind.medium,
		ShippingFee:  pick[int64](rng, 0, 0, 0, 3000),
		Description:  fmt.Sprintf("<p>%s의 %s %s입니다.</p>\n<p>Comes with a dust bag.</p>", maker.korean, line, kind.noun),
	}
	item.BrandInKorean = maker.korean
	for i := range 1 + rng.IntN(3) {
		item.Images = append(item.Images, fmt.Sprintf("https://images.example/items/%d/%d.jpeg", itemNo, i+1))
	}
	// Many real options have no colour.
	optionColor := pick(rng, color, "")
	for i, size := range kind.sizes {
		option := Option{
			OptionNo: firstOptionNo + (itemNo-firstItemNo)*10 + int64(i),
			Color:    optionColor,
			Size:     size,
			Stock:    1 + rng.Int64N(4),
		}
		item.Options = append(item.Options, option)
		item.Stock += option.Stock
	}
	item.Origin = pick(rng, "이탈리아", "프랑스", "포르투갈")
	return &listing{Item: item, login: login, headerCategory: wearer, largeCategory: kind.large}
}

// percentOf rounds down to 100 won, as shops do.
func percentOf(price, percent int64) int64 {
	return price * percent / 100 / 100 * 100
}

func pick[T any](rng *rand.Rand, choices ...T) T {
	return choices[rng.IntN(len(choices))]
}
