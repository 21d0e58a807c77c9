package demo

import (
	"github.com/pabal-dev/pabal/internal/shop/contact"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/store"
	"github.com/pabal-dev/pabal/internal/shop/storefront"
)

// No street, phone number or business number here can exist, and no login is one that the manual's walk signs up with.

type inventedPerson struct{ login, name, language string }

func (p inventedPerson) email() string { return p.login + "@example.com" }

func inventedAdmin() inventedPerson { return inventedPerson{"haneul", "윤하늘", "ko"} }

func inventedOperator() storefront.Operator {
	return storefront.Operator{
		ShopName: "Pabal Demo", TradeName: "주식회사 지어낸장터", Representative: inventedAdmin().name,
		Address: "서울 종로구 지어낸장터길 1", Phone: "02-000-0000", Email: "help@example.com",
		BusinessNumber: "000-00-00067", MailOrderNumber: "0000-예시-0067",
		Terms: "이 상점과 상품, 사람은 모두 지어낸 것이며 실제로 결제되거나 배송되지 않습니다.\n" +
			"This shop, its goods and its people are invented. Nothing is charged or sent.",
		PrivacyPolicy: "여기에 입력한 내용은 데모를 멈출 때 모두 지워집니다.\nAll that you type here is deleted when the demo stops.",
	}
}

type inventedCustomer struct {
	inventedPerson
	home contact.Address
}

func inventedCustomers() []inventedCustomer {
	return []inventedCustomer{
		{inventedPerson{"minjun", "김민준", "ko"}, contact.Address{
			Recipient: "김민준", Phone: "010-0000-0101", Postcode: "04524", Address: "서울 중구 지어낸길 12",
			AddressDetail: "302호", Memo: "문 앞에 놓아 주세요",
		}},
		{inventedPerson{"seoyeon", "이서연", "ko"}, contact.Address{
			Recipient: "이서연", Phone: "010-0000-0102", Postcode: "63122", Address: "제주 제주시 지어낸해안로 5",
		}},
		{inventedPerson{"alex", "Alex Park", "en"}, contact.Address{
			Recipient: "Alex Park", Phone: "010-0000-0103", Postcode: "48058", Address: "부산 해운대구 지어낸로 88",
			AddressDetail: "101동 1504호",
		}},
	}
}

type inventedStore struct {
	name, description, code string
	owner                   inventedPerson
	address, phone, number  string
	shipping                *event.ShippingTerms
	commissionPercent       float64
	goods                   []goods
}

func (s inventedStore) proposal() store.Proposal {
	return store.Proposal{Name: s.name, Description: s.description, Shipping: s.shipping, Profile: store.Profile{
		TradeName: s.name, Representative: s.owner.name, Address: s.address, Phone: s.phone, Email: s.owner.email(),
		BusinessNumber: s.number, MailOrderNumber: "0000-예시-" + s.number[len(s.number)-4:],
	}}
}

// inventedStores are approved. The last sends nothing, so its orders need no address.
func inventedStores() []inventedStore {
	return []inventedStore{{
		name: "온결 옷방", description: "오래 입을 니트와 소품을 조금씩 만듭니다.", code: "ON",
		owner:   inventedPerson{"sua", "정수아", "ko"},
		address: "서울 성동구 지어낸길 3", phone: "02-000-0001", number: "000-00-00015", commissionPercent: 8.5,
		shipping: &event.ShippingTerms{Fee: 3_000, FreeAbove: 100_000, RemoteFee: 3_000, ReturnFee: 6_000}, goods: clothes(),
	}, {
		name: "달빛 찻집", description: "남도의 차와, 차에 곁들일 것들을 고릅니다.", code: "DAL",
		owner:   inventedPerson{"jiwoo", "박지우", "ko"},
		address: "전남 보성군 지어낸차밭길 21", phone: "061-000-0002", number: "000-00-00029", commissionPercent: 5,
		shipping: &event.ShippingTerms{Fee: 3_000, FreeAbove: 50_000, RemoteFee: 3_000, ReturnFee: 5_000}, goods: teas(),
	}, {
		name: "솔바람 공방", description: "나무와 흙, 한지로 살림살이를 만드는 작은 공방입니다.", code: "SOL",
		owner:   inventedPerson{"doyun", "최도윤", "ko"},
		address: "강원 강릉시 지어낸솔길 7", phone: "033-000-0003", number: "000-00-00034", commissionPercent: 7,
		shipping: &event.ShippingTerms{Fee: 3_500, RemoteFee: 4_000, ReturnFee: 7_000}, goods: crafts(),
	}, {
		name: "느린 교실", description: "집에서 천천히 배우는 온라인 수업입니다. 배송되는 물건은 없습니다.", code: "NEU",
		owner:   inventedPerson{"yerin", "한예린", "ko"},
		address: "대전 유성구 지어낸배움로 40", phone: "042-000-0004", number: "000-00-00048", commissionPercent: 12,
		goods: lessons(),
	}}
}

// inventedApplicant is left for an admin to answer.
func inventedApplicant() inventedStore {
	return inventedStore{
		name: "푸른 화원", description: "실내에서 기르기 쉬운 화분을 팝니다.", owner: inventedPerson{"siwoo", "오시우", "ko"},
		address: "경기 과천시 지어낸꽃길 9", phone: "02-000-0005", number: "000-00-00053",
		shipping: &event.ShippingTerms{Fee: 4_000, ReturnFee: 8_000},
	}
}
