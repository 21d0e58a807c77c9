package user

import (
	"strings"

	"github.com/pabal-dev/pabal/internal/platform/lang"
)

// letter returns the mail that carries a link. It holds nothing that a user typed, such as their name, since anybody
// can sign up with a stranger's address.
func letter(link Link, in lang.Code) (subject, body string) {
	say := func(korean, english string) string {
		if in == lang.English {
			return english
		}
		return korean
	}
	var opening, closing string
	switch link.purpose {
	case toReset:
		subject = say("비밀번호 재설정 안내", "Reset your password")
		opening = say("비밀번호 재설정 요청을 받았습니다.", "We were asked to reset your password.")
		closing = say("1시간 안에 한 번만 사용할 수 있습니다. 요청하지 않으셨다면 이 메일을 무시해 주세요. 비밀번호는 바뀌지 않습니다.",
			"It works once, within an hour. If you did not ask, ignore this mail: your password stays as it is.")
	case toVerify:
		subject = say("이메일 주소를 인증해 주세요", "Confirm your email address")
		opening = say("가입하신 이메일 주소를 인증해 주세요.", "Please confirm the address that you signed up with.")
		closing = say("24시간 안에 한 번만 사용할 수 있습니다. 가입하지 않으셨다면 이 메일을 무시해 주세요.",
			"It works once, within 24 hours. If you did not sign up, ignore this mail.")
	}
	paragraphs := []string{opening}
	if link.URL != "" {
		paragraphs = append(paragraphs, say("아래 링크를 열어 주세요.", "Open this link:")+"\n"+link.URL)
	}
	code := say("앱에서 코드를 요청하면 아래 코드를 입력해 주세요.", "If your app asks for a code, enter this one:") + "\n" + link.Token
	return subject, strings.Join(append(paragraphs, code, closing), "\n\n")
}
