package tagger

// kinds are the ministry's words for disasters, with English labels.
var kinds = []struct{ name, english string }{
	{"화재", "Fire"}, {"산불", "Wildfire"}, {"폭발", "Explosion"}, {"붕괴", "Collapse"},
	{"호우", "Heavy rain"}, {"홍수", "Flood"}, {"태풍", "Typhoon"}, {"산사태", "Landslide"},
	{"강풍", "Strong wind"}, {"풍랑", "High seas"}, {"대설", "Heavy snow"}, {"한파", "Cold wave"},
	{"폭염", "Heat wave"}, {"가뭄", "Drought"}, {"건조", "Dry weather"}, {"안개", "Fog"},
	{"황사", "Yellow dust"}, {"미세먼지", "Fine dust"}, {"지진", "Earthquake"}, {"지진해일", "Tsunami"},
	{"교통사고", "Traffic accident"}, {"교통통제", "Road closure"}, {"교통", "Transport disruption"},
	{"환경오염사고", "Pollution accident"}, {"정전", "Power cut"}, {"수도", "Water supply"},
	{"가스", "Gas"}, {"통신", "Communications"}, {"전염병", "Epidemic"}, {"가축질병", "Livestock disease"},
	{"민방공", "Civil defence"}, {"테러", "Terrorism"}, {"기타", "Other"},
}

// Kinds returns the ministry's words for disasters. The emergency texts may bring others.
func Kinds() []string {
	names := make([]string, len(kinds))
	for i, k := range kinds {
		names[i] = k.name
	}
	return names
}

// EnglishKind returns the English label of a kind, or the kind itself if it has none.
func EnglishKind(kind string) string {
	for _, k := range kinds {
		if k.name == kind {
			return k.english
		}
	}
	return kind
}
