package mustitbox

import "time"

// Kind says which of the site's pages a request asks for.
type Kind string

// The kinds of request. List, Detail and Options are the API, which needs a token.
const (
	Home    Kind = "home"
	Robots  Kind = "robots"
	List    Kind = "list"
	Detail  Kind = "detail"
	Options Kind = "options"
)

func (k Kind) isAPI() bool { return k == List || k == Detail || k == Options }

// Request is what the site was asked, whatever it answered.
type Request struct {
	Kind       Kind
	Login      string // List only
	ItemNo     int64  // Detail and Options only
	Page, Size int    // List only, as asked for
	UserAgent  string
	At         time.Time
}
