package user

import (
	"strings"

	"github.com/pabal-dev/pabal/internal/platform/lang"
)

// letter returns the mail that carries a link. It holds nothing that a user typed, such as their name, since anybody
// can sign up with a stranger's address.
func letter(link Link, in lang.Code) (subject, body string) {
	say := sayingIn(in)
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

func passwordChangeLetter(publicURL string, in lang.Code) (subject, body string) {
	say := sayingIn(in)
	body = say("계정의 비밀번호가 새로 설정되었습니다. 직접 바꾸셨다면 따로 하실 일은 없습니다.",
		"Your account has a new password. If you set it, there is nothing more to do.") + "\n\n" +
		say("바꾸신 적이 없다면 지금 비밀번호를 재설정하고 운영자에게 알려 주세요.",
			"If you did not, reset your password now, and tell the shop's operator.")
	if publicURL != "" {
		body += "\n" + strings.TrimRight(publicURL, "/") + "/shop/forgot"
	}
	return say("비밀번호가 변경되었습니다", "Your password was changed"), body
}

func sayingIn(in lang.Code) func(korean, english string) string {
	return func(korean, english string) string {
		if in == lang.English {
			return english
		}
		return korean
	}
}
