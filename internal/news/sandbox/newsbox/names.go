package newsbox

import "math/rand/v2"

const (
	syllables = "가간갈감강개거검겨결고곡골곰교구귀금기꽃나날남내너노녹누눈늘다단달담대덕도돌두둔들라락람래려로록루류" +
		"름린마막매머명모목무문물미바박밤방배백버벌별보봉부비빛사산삼새샘서석선섬성소솔송수숲슬시신아안암양어여연" +
		"오옥온용우운울원월유은이자잠재절정조죽지진차천철초춘치탄태토파평포풍하한해향호홍화황효흥희"
	syllableBytes = 3
	syllableCount = len(syllables) / syllableBytes
)

// Place returns the invented village of the article with that number. No two of the first two
// million articles share one, so it is a search term that finds a single article.
func Place(number int64) string {
	// Multiplying by a prime permutes the names, so that neighbours do not sound alike.
	const prime, count = 1_000_003, uint64(syllableCount)
	const names = count * count * count
	n := uint64(number) % names * prime % names
	return syllable(int(n%count)) + syllable(int(n/count%count)) + syllable(int(n/count/count)) + "마을"
}

func inventPerson(rng *rand.Rand) string {
	return pick(rng, "김", "이", "박", "최", "정", "강", "조", "윤", "장", "임") + inventName(rng)
}

func inventName(rng *rand.Rand) string {
	return syllable(rng.IntN(syllableCount)) + syllable(rng.IntN(syllableCount))
}

func syllable(i int) string { return syllables[i*syllableBytes:][:syllableBytes] }
