package demo

import (
	"github.com/pabal-dev/pabal/internal/demo/still"
	"github.com/pabal-dev/pabal/internal/shop/product"
)

// openingStock is what a product starts with, and what its owner adds when it runs low.
const openingStock = 30

// goods are one item of the catalogue: a product for each of its colours and sizes.
type goods struct {
	name, category string
	price          int64
	description    string
	thing          still.Thing
	// lastView is the last of the views that it has a picture in.
	lastView still.View
	shades   []shade
	sizes    []string
	// scarce has the stock of the variants that the invented customers leave alone, by their options.
	scarce map[string]int64
}

// shade has no name if the goods come in one colour only.
type shade struct {
	name   string
	colour still.Colour
}

func only(colour still.Colour) []shade { return []shade{{colour: colour}} }

// drafts returns the products of one shade, without their store and sku.
func (g goods) drafts(s shade) (drafts []product.Draft) {
	sizes := g.sizes
	if sizes == nil {
		sizes = []string{""}
	}
	for _, size := range sizes {
		d := product.Draft{Name: g.name, Price: g.price, Stock: openingStock, Description: g.description, Category: &g.category}
		for _, option := range []product.Option{{Name: "색상", Value: s.name}, {Name: "사이즈", Value: size}} {
			if option.Value != "" {
				d.Group, d.Options = &g.name, append(d.Options, option)
			}
		}
		if stock, scarce := g.scarce[d.Options.String()]; scarce {
			d.Stock = stock
		}
		drafts = append(drafts, d)
	}
	return drafts
}

func clothes() []goods {
	return []goods{{
		name: "메리노 울 니트", category: "의류", price: 69_000, thing: still.Sweater, lastView: still.Close,
		description: "맨살에 닿아도 부드러운 메리노 울 100% 니트입니다.\n가슴 단면: S 52cm, M 55cm, L 58cm\n찬물에 손세탁하고 뉘어서 말려 주세요.",
		shades:      []shade{{"남색", 0x3d4f73}, {"오트밀", 0xd3c1a3}}, sizes: []string{"S", "M", "L"},
		scarce: map[string]int64{"색상: 남색, 사이즈: L": 0, "색상: 오트밀, 사이즈: S": 2},
	}, {
		name: "포켓 면 티셔츠", category: "의류", price: 24_000, thing: still.Shirt,
		description: "비치지 않는 20수 면으로 만든 넉넉한 티셔츠입니다.\n미리 세탁한 원단이라 거의 줄지 않습니다.",
		shades:      []shade{{"세이지", 0x93a88f}, {"먹색", 0x55575c}}, sizes: []string{"M", "L"},
	}, {
		name: "줄무늬 울 목도리", category: "패션 소품", price: 38_000, thing: still.Scarf,
		description: "두 번 감아도 남는 길이의 램스울 목도리입니다.\n30 × 190cm",
		shades:      []shade{{"벽돌색", 0xb0604a}, {"숲색", 0x4c6b57}},
	}, {
		name: "캔버스 토트백", category: "패션 소품", price: 32_000, thing: still.Bag, lastView: still.Close, shades: only(0xd9c8a5),
		description: "도톰한 캔버스에 가죽 손잡이를 달았습니다. 14인치 노트북이 들어갑니다.\n38 × 34 × 10cm",
	}, {
		name: "방울 니트 모자", category: "패션 소품", price: 26_000, thing: still.Hat, shades: only(0xcf9b3f),
		description: "귀까지 덮이는 골지 모자입니다. 방울은 떼어 낼 수 있습니다.",
	}}
}

func teas() []goods {
	return []goods{{
		name: "보성 녹차 100g", category: "차", price: 18_000, thing: still.Tin, lastView: still.Pair, shades: only(0x5f8560),
		description: "곡우 무렵에 딴 어린잎을 덖은 세작입니다.\n70℃ 물에 2g을 넣고 1분 30초 우려 주세요.",
	}, {
		name: "하동 발효차 80g", category: "차", price: 26_000, thing: still.Tin, shades: only(0x8c4f3d),
		description: "햇볕에 시들려 천천히 발효한 차입니다. 떫지 않고 끝맛이 답니다.",
	}, {
		name: "제주 귤피차 50g", category: "차", price: 11_000, thing: still.Pouch, shades: only(0xe08a3c),
		description: "겨울 귤의 껍질만 썰어 말렸습니다. 카페인이 없어 저녁에도 좋습니다.",
	}, {
		name: "고흥 유자차 1kg", category: "차", price: 12_500, thing: still.Jar, lastView: still.Close, shades: only(0xe8b93c),
		description: "유자와 설탕만 반씩 넣어 담갔습니다.\n개봉한 뒤에는 냉장 보관해 주세요.",
	}, {
		name: "수제 약과 10개입", category: "다과", price: 9_900, thing: still.Sweets, shades: only(0xb9743a),
		description: "생강 조청에 하룻밤 재운 약과를 하나씩 포장했습니다.\n밀이 들어 있습니다.",
	}, {
		name: "분청 찻잔과 받침", category: "그릇", price: 22_000, thing: still.Cup, shades: only(0xb7bfc4),
		description: "한 손에 들어오는 120ml 찻잔과 나무 받침입니다.",
	}, {
		name: "청자 다관", category: "그릇", price: 64_000, thing: still.Teapot, lastView: still.Close, shades: only(0x8fb5a5),
		description: "두세 사람이 마시기 좋은 450ml 다관입니다. 안쪽에 거름망이 있습니다.", scarce: map[string]int64{"": 3},
	}}
}

func crafts() []goods {
	return []goods{{
		name: "한지 무드등", category: "생활", price: 39_000, thing: still.Lamp, lastView: still.Pair, shades: only(0xedbd72),
		description: "대나무 살에 한지를 두 겹 발랐습니다. 밝기는 세 단계입니다.\n높이 28cm, USB-C 전원",
	}, {
		name: "방짜 유기 수저", category: "주방", price: 55_000, thing: still.Cutlery, shades: only(0xcfac62),
		description: "두드려 만든 유기 수저 한 벌입니다. 씻은 뒤에는 물기를 닦아 주세요.",
	}, {
		name: "작은 달항아리", category: "그릇", price: 88_000, thing: still.MoonJar, lastView: still.Close, shades: only(0xd5dbdc),
		description: "물레로 빚어 모양이 조금씩 다릅니다. 꽃병으로 써도 좋습니다.\n높이 18cm", scarce: map[string]int64{"": 2},
	}, {
		name: "편백 향초", category: "생활", price: 19_000, thing: still.Candle, shades: only(0x7d6a55),
		description: "콩 왁스에 편백 기름을 넣었습니다. 40시간쯤 탑니다.",
	}, {
		name: "호두나무 도마", category: "주방", price: 47_000, thing: still.Board, shades: only(0x8a6244),
		description: "이어 붙이지 않은 통원목에 기름을 먹여 마감했습니다.\n22 × 36 × 2cm",
	}, {
		name: "실로 묶은 한지 공책", category: "문구", price: 14_000, thing: still.Book,
		description: "다섯 구멍을 뚫어 실로 묶은 무지 공책입니다.\nA5, 96쪽", shades: []shade{{"쪽빛", 0x44648c}, {"감빛", 0xc47a4a}},
	}}
}

func lessons() []goods {
	return []goods{{
		name: "처음 배우는 다도", category: "온라인 수업", price: 35_000, thing: still.Screen, shades: only(0x6f9478),
		description: "물 끓이기부터 손님 대접까지, 20분짜리 영상 여섯 편으로 배웁니다.",
	}, {
		name: "목도리 뜨개 수업", category: "온라인 수업", price: 29_000, thing: still.Screen, shades: only(0xbd7f78),
		description: "코 잡기부터 마무리까지 따라 하는 영상 여덟 편과 도안입니다.",
	}}
}
