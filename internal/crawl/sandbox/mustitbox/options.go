package mustitbox

import "net/http"

type optionRow struct {
	OptionNo     int64  `json:"optionNo"`
	ItemNo       int64  `json:"itemNo"`
	Color        string `json:"color"`
	Size         string `json:"size"`
	ShippingType string `json:"shippingType"`
	Stock        int64  `json:"stock"`
	SizeGuide    string `json:"sizeGuide"`
}

func (s *Site) serveOptions(w http.ResponseWriter, _ *http.Request, req Request) {
	l, ok := s.lookUp(req.ItemNo)
	if !ok {
		writeStatus(w, http.StatusNotFound)
		return
	}
	rows := make([]optionRow, len(l.Options))
	for i, o := range l.Options {
		rows[i] = optionRow{OptionNo: o.OptionNo, ItemNo: l.ItemNo, Color: o.Color, Size: o.Size, ShippingType: "NONE", Stock: o.Stock}
	}
	e := s.newEncoder()
	e.send(w, encode(e, reorder(e, rows)))
}
