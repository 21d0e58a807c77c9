package safetydata

// Page is one page of a result.
type Page struct {
	// TotalCount is the number of rows that the API claims for all pages together.
	TotalCount int
	Rows       []Row
}

// Row is an article as it was sent, not validated and with any NULs kept. A JSON number is its
// digits, and a null or absent field is "".
type Row struct {
	Number     string // YNA_NO
	Title      string // YNA_TTL
	Content    string // YNA_CN
	Written    string // YNA_YMD
	Registered string // CRT_DT
	// Raw is the row's JSON. It may share memory with the whole reply: copy it to keep it.
	Raw []byte
	// Unreadable says why, if the row is no object or a field has a wrong type. The other fields
	// are still set, and have the key redacted.
	Unreadable string
}

// field returns where the member of that name goes, or nil.
func (r *Row) field(name string) *string {
	switch name {
	case "YNA_NO":
		return &r.Number
	case "YNA_TTL":
		return &r.Title
	case "YNA_CN":
		return &r.Content
	case "YNA_YMD":
		return &r.Written
	case "CRT_DT":
		return &r.Registered
	}
	return nil
}
