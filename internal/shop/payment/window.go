package payment

import "strings"

const (
	tossAPIURL = "https://api.tosspayments.com"
	// TossSDKURL is the script that opens Toss's own payment window.
	TossSDKURL = "https://js.tosspayments.com/v2/standard"
)

// Window is what a page must know before it takes an order.
type Window struct {
	Ready  bool   `json:"ready" doc:"Both of Toss's keys are set, so an order can be paid."`
	SDKURL string `json:"sdkUrl" doc:"The script of Toss's browser SDK, or of the sandbox's stand-in."`
}

func (s *Service) window() Window {
	w := Window{Ready: s.Enabled() && s.options.ClientKey != "", SDKURL: TossSDKURL}
	if base := strings.TrimRight(s.options.Toss.BaseURL, "/"); base != tossAPIURL {
		w.SDKURL = base + "/v2/standard"
	}
	return w
}
