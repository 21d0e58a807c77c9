package storefront

import (
	"regexp"
	"strings"
)

// carriers are known by how their names start, in lower case and without spaces.
var carriers = []struct {
	name *regexp.Regexp
	// lookUp is followed by the number.
	lookUp string
}{
	{regexp.MustCompile(`^(cj|씨제이|대한통운)`), "https://trace.cjlogistics.com/next/tracking.html?wblNo="},
	{
		regexp.MustCompile(`^(한진|hanjin)`),
		"https://www.hanjin.com/kor/CMS/DeliveryMgr/WaybillResult.do?mCode=MN038&schLang=KR&wblnumText2=",
	},
	{regexp.MustCompile(`^(롯데|lotte)`), "https://www.lotteglogis.com/home/reservation/tracking/linkView?InvNo="},
	{regexp.MustCompile(`^(로젠|logen)`), "https://www.ilogen.com/web/personal/trace/"},
	{
		regexp.MustCompile(`^(우체국(택배|소포|등기)?$|epost|koreapost)`),
		"https://service.epost.go.kr/trace.RetrieveDomRigiTraceList.comm?sid1=",
	},
}

var (
	separators = strings.NewReplacer(" ", "", "-", "")
	waybill    = regexp.MustCompile(`^[0-9]{8,14}$`)
)

// trackingURL returns the carrier's own page for a domestic parcel, or "".
func trackingURL(carrier, number string) string {
	carrier, number = separators.Replace(strings.ToLower(carrier)), separators.Replace(number)
	for _, known := range carriers {
		if known.name.MatchString(carrier) && waybill.MatchString(number) {
			return known.lookUp + number
		}
	}
	return ""
}
