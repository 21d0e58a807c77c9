package answers

// phrase is some of a report's own words.
type phrase struct{ english, korean string }

type column struct {
	title   phrase
	width   float64
	numeric bool
}

func textColumn(english, korean string, width float64) column {
	return column{title: phrase{english, korean}, width: width}
}

func numberColumn(english, korean string, width float64) column {
	return column{title: phrase{english, korean}, width: width, numeric: true}
}

func priceColumn(english, korean string) column { return numberColumn(english, korean, 17) }
func timeColumn(english, korean string) column  { return numberColumn(english, korean, 21) }

var (
	productColumn  = textColumn("Product", "상품명", 56)
	brandColumn    = textColumn("Brand", "브랜드", 20)
	sellerColumn   = textColumn("Seller", "판매자", 22)
	optionColumn   = textColumn("Option", "옵션", 20)
	currencyColumn = textColumn("Currency", "통화", 13)
	priceNowColumn = priceColumn("Price now", "현재 가격")
	itemNoColumn   = numberColumn("Item no.", "상품 번호", 19)

	summaryName    = phrase{"Summary", "요약"}
	summaryColumns = []column{
		textColumn("Price report", "가격 보고서", 20), numberColumn("Rows", "건수", 12), textColumn("Details", "내용", 100),
	}
	periodTitle     = phrase{"Period", "기간"}
	periodSeparator = phrase{" to ", " ~ "}
	trackingBegan   = phrase{"The start of tracking", "수집 시작"}
	madeTitle       = phrase{"Made at", "작성 시각"}
	zoneTitle       = phrase{"Time zone", "시간대"}
	wordsTitle      = phrase{"Search", "검색어"}

	soldOutWord = phrase{"Sold out", "품절"}
	inStockWord = phrase{"In stock", "판매 중"}
	matchWords  = map[MatchedBy]phrase{
		ByCatalog: {"Catalog", "카탈로그"}, ByGTIN: {"GTIN", "바코드(GTIN)"}, ByModel: {"Model code", "모델 코드"},
	}
)

var dropsTable = table{
	name: phrase{"Price drops", "가격 인하"},
	about: phrase{
		"Products that cost less than at the start of the period, the largest drop first.",
		"기간이 시작될 때보다 가격이 내린 상품입니다. 많이 내린 순서입니다.",
	},
	columns: []column{
		productColumn, brandColumn, sellerColumn, optionColumn, priceColumn("Old price", "이전 가격"),
		priceColumn("New price", "인하 가격"), currencyColumn, numberColumn("Change", "변동률", 13),
		timeColumn("Dropped at", "인하 시각"), itemNoColumn,
	},
}

var restocksTable = table{
	name:  phrase{"Restocks", "재입고"},
	about: phrase{"Products and options that came back in stock in the period.", "기간 중에 재입고된 상품과 옵션입니다."},
	columns: []column{
		productColumn, brandColumn, sellerColumn, optionColumn, priceNowColumn, currencyColumn,
		timeColumn("Restocked at", "재입고 시각"), itemNoColumn,
	},
}

var newItemsTable = table{
	name: phrase{"New items", "신규 상품"},
	about: phrase{
		"Products that appeared in the period. A shop's first crawl is left out.",
		"기간 중에 새로 올라온 상품입니다. 판매자를 처음 수집할 때 있던 상품은 뺐습니다.",
	},
	columns: []column{
		productColumn, brandColumn, sellerColumn, priceNowColumn, currencyColumn,
		timeColumn("Found at", "발견 시각"), itemNoColumn,
	},
}

var goneItemsTable = table{
	name:  phrase{"Gone items", "판매 종료"},
	about: phrase{"Products that left their shop in the period.", "기간 중에 판매 목록에서 사라진 상품입니다."},
	columns: []column{
		productColumn, brandColumn, sellerColumn, priceColumn("Last price", "마지막 가격"), currencyColumn,
		timeColumn("Gone at", "종료 시각"), itemNoColumn,
	},
}

var undercutsTable = table{
	name: phrase{"Undercuts", "더 싼 경쟁사"},
	about: phrase{
		"Our products that a rival now sells for less. Only sellers marked as our own have any.",
		"경쟁사가 지금 더 싸게 파는 자사 상품입니다. 자사로 표시한 판매자의 상품만 비교합니다.",
	},
	columns: []column{
		productColumn, brandColumn, textColumn("Our shop", "자사 판매자", 22), priceColumn("Our price", "자사 가격"),
		textColumn("Cheapest rival", "최저가 경쟁사", 22), numberColumn("Rival's price", "경쟁사 가격", 17),
		currencyColumn, priceColumn("Difference", "차액"), numberColumn("Cheaper by", "차이 비율", 16),
		numberColumn("Cheaper offers", "더 싼 상품 수", 19), textColumn("Matched by", "일치 기준", 16),
		timeColumn("Ours read at", "자사 확인 시각"), timeColumn("Rival's read at", "경쟁사 확인 시각"), itemNoColumn,
	},
}

var optionsTable = table{
	name: phrase{"Options", "옵션별 현황"},
	about: phrase{
		"Every option of every product that is listed now. An empty cell is a value that the shop does not give.",
		"지금 판매 목록에 있는 모든 상품의 옵션입니다. 빈칸은 판매처가 알려 주지 않는 값입니다.",
	},
	columns: []column{
		productColumn, brandColumn, sellerColumn, optionColumn, priceNowColumn, currencyColumn,
		numberColumn("Stock", "재고", 11), textColumn("Availability", "판매 상태", 16), itemNoColumn,
	},
}
