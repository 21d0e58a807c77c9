package newsbox

// Request is what the site was asked, whatever it answered.
type Request struct {
	From       string // inqDt
	Page, Size int    // as asked for; 0 if absent or unreadable
}
