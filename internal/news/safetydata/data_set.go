package safetydata

// DataSet is one of the API's lists. They share the envelope, the paging and the result codes, but not a key.
type DataSet int

// The data sets.
const (
	News DataSet = iota
	Texts
)

type description struct {
	id, title    string
	api          string // what errors call it
	keySetting   string
	dayParameter string
	// personal means that a reply may name missing persons, so that no error may quote it.
	personal bool
}

var descriptions = [...]description{
	News: {
		id: "DSSP-IF-00051", title: "the disaster news", api: "the news API",
		keySetting: "news.api_key", dayParameter: "inqDt",
	},
	Texts: {
		id: "DSSP-IF-00247", title: "the emergency texts", api: "the emergency text API",
		keySetting: "news.texts_api_key", dayParameter: "crtDt", personal: true,
	},
}

// KeySetting names the setting that holds the data set's key.
func (d DataSet) KeySetting() string { return descriptions[d].keySetting }

// Row is an article or an emergency text as it was sent, not validated and with any NULs kept. A JSON number is its
// digits, and a null or absent field is "".
type Row struct {
	Number     string // YNA_NO, or a text's SN
	Title      string // YNA_TTL
	Content    string // YNA_CN, or a text's MSG_CN
	Written    string // YNA_YMD, or a text's CRT_DT
	Registered string // CRT_DT, or a text's REG_YMD
	Recipients string // a text's RCPTN_RGN_NM
	Level      string // a text's EMRG_STEP_NM
	Kind       string // a text's DST_SE_NM
	// Raw is the row's JSON. It may share memory with the whole reply: copy it to keep it.
	Raw []byte
	// Unreadable says why, if the row is no object or a field has a wrong type. The other fields
	// are still set, and have the key redacted.
	Unreadable string
}

// field returns where the member of that name goes, or nil.
func (d DataSet) field(r *Row, name string) *string {
	if d == Texts {
		return r.textField(name)
	}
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

// textField leaves out MDFCN_YMD, which moves without any change to the text.
func (r *Row) textField(name string) *string {
	switch name {
	case "SN":
		return &r.Number
	case "MSG_CN":
		return &r.Content
	case "CRT_DT":
		return &r.Written
	case "REG_YMD":
		return &r.Registered
	case "RCPTN_RGN_NM":
		return &r.Recipients
	case "EMRG_STEP_NM":
		return &r.Level
	case "DST_SE_NM":
		return &r.Kind
	}
	return nil
}
