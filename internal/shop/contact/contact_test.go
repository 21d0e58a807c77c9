package contact_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/shop/contact"
)

func TestPhoneNumbersAsPeopleTypeThem(t *testing.T) {
	for typed, want := range map[string]string{
		"01012345678": "010-1234-5678", " 010 1234 5678 ": "010-1234-5678", "010.1234.5678": "010-1234-5678",
		"+82 10-1234-5678": "010-1234-5678", "+82 (0)10 1234 5678": "010-1234-5678", "０１０－１２３４－５６７８": "010-1234-5678",
		"(02) 123-4567": "02-123-4567", "0212345678": "02-1234-5678", "0311234567": "031-123-4567",
		"050712345678": "0507-1234-5678", "15880000": "1588-0000",
		"": "", "1012345678": "", "010-1234": "", "+1 212 555 0100": "", "010-1234-5678 (집)": "",
	} {
		got, err := contact.ParsePhone("phone", typed)
		assert.Equal(t, want, got, typed)
		assert.Equal(t, want == "", err != nil, typed)
	}
}

func TestAnAddressIsCleanedOrRefusedByField(t *testing.T) {
	typed := contact.Address{Recipient: " 김봄 ", Phone: "01012345678", Postcode: "０４５２４", Address: "서울 중구\n세종대로 110"}
	got, err := typed.Checked("shipping.")
	require.NoError(t, err)
	assert.Equal(t, contact.Address{Recipient: "김봄", Phone: "010-1234-5678", Postcode: "04524", Address: "서울 중구 세종대로 110"}, got)

	typed.Postcode = "100-744"
	_, err = typed.Checked("shipping.")
	assert.ErrorContains(t, err, "shipping.postcode")
}

func TestAnIslandsAddressNeedsItsPostcode(t *testing.T) {
	for _, c := range []struct {
		postcode, address string
		fits              bool
	}{
		{"04524", "제주특별자치도 서귀포시 지어낸길 1", false}, {"63584", "제주특별자치도 서귀포시 지어낸길 1", true},
		{"04524", "서귀포시 지어낸길 1", false}, {"04524", "경북 울릉군 지어낸길 1", false}, {"40221", "경북 울릉군 지어낸길 1", true},
		{"04524", "서울 중구 지어낸길 1 제주은행", true},
	} {
		_, err := contact.Address{Recipient: "김봄", Phone: "01012345678", Postcode: c.postcode, Address: c.address}.Checked("")
		assert.Equal(t, c.fits, err == nil, c)
	}
}
