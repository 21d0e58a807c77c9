package safetydata

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func assertRetryable(t *testing.T, err error) {
	t.Helper()
	require.Error(t, err)
	assert.NotErrorIs(t, err, ErrQuota)
	assert.NotErrorAs(t, err, new(*Refusal))
}

func TestRefusalsSayWhatToDo(t *testing.T) {
	for code, want := range map[string]string{
		"30": "does not know the key.*news.api_key",
		"31": "expired.*renew.*news.api_key",
		"32": "IP address.*register.*news.api_key",
		"33": "no key.*set news.api_key",
		"34": "several keys.*news.api_key",
		"20": "another data set.*DSSP-IF-00051.*news.api_key",
		"10": "parameter invalid.*news.base_url",
		"11": "misses a parameter.*news.base_url",
		"12": "no such service.*news.base_url",
		"13": "HTTP method.*news.base_url",
	} {
		_, err := readReply(http.StatusOK, failure(`"`+code+`"`, "거부"))
		assert.Equal(t, &Refusal{Code: code, Message: "거부"}, err)
		assert.Regexp(t, want, err.Error())
		assert.ErrorContains(t, err, "(code "+code+", 거부)")
	}
}

func TestQuota(t *testing.T) {
	_, err := readReply(http.StatusOK, failure(`"22"`, "한도"))
	assert.ErrorIs(t, err, ErrQuota)
}

func TestOtherCodesAreWorthARetry(t *testing.T) {
	for sent, want := range map[string]string{`"01"`: "01", `2`: "02", `"99"`: "99", `"47"`: "47", `"E-1"`: "E-1"} {
		_, err := readReply(http.StatusOK, failure(sent, ""))
		assertRetryable(t, err)
		assert.EqualError(t, err, "the news API failed (code "+want+")")
	}
}

func TestResultCodeCountsInEveryShapeAndStatus(t *testing.T) {
	for _, body := range []string{
		failure(`30`, "no"),
		"\uFEFF\n" + failure(`" 30 "`, "no"),
		`{"body":{},"header":{"resultCode":"30","resultMsg":"no","errorMsg":null}}`,
		`<response><header><resultCode> 30 </resultCode><resultMsg>no</resultMsg></header></response>`,
		`<header><resultCode>30</resultCode><errorMsg><![CDATA[no]]></errorMsg></header>`,
		"<?xml version='1.0' encoding='EUC-KR'?><r><header><x>\xb0\xa1 & b</x><resultCode>30</resultCode><errorMsg>no</errorMsg></header></r>",
		`<OpenAPI_ServiceResponse><cmmMsgHeader><errMsg>SERVICE ERROR</errMsg><returnAuthMsg>no</returnAuthMsg>
			<returnReasonCode>30</returnReasonCode></cmmMsgHeader></OpenAPI_ServiceResponse>`,
	} {
		for _, status := range []int{http.StatusOK, http.StatusUnauthorized, http.StatusInternalServerError} {
			_, err := readReply(status, body)
			assert.Equal(t, &Refusal{Code: "30", Message: "no"}, err, body)
		}
	}
}

func TestOnly200IsASuccess(t *testing.T) {
	for _, body := range []string{"", "<html>Forbidden</html>", success("1", "[{}]")} {
		_, err := readReply(http.StatusForbidden, body)
		assertRetryable(t, err)
		assert.ErrorContains(t, err, "HTTP 403")
	}
}
