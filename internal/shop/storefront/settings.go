package storefront

import "github.com/pabal-dev/pabal/internal/platform/settings"

// Operator is who runs the marketplace, as buyers are told.
type Operator struct {
	ShopName                                         string
	TradeName, Representative, Address, Phone, Email string
	BusinessNumber, MailOrderNumber                  string
	Terms, PrivacyPolicy                             string
}

// Settings binds each setting to its field.
func (o *Operator) Settings() settings.List {
	line := func(key string, field *string, help string) settings.Setting {
		return settings.New(key, "", field, settings.Optional(settings.Line), help)
	}
	return settings.List{
		line("shop.name", &o.ShopName, "Name of the storefront, in its header and titles. With one, / leads to the storefront and not to the console").Common(),
		line("shop.operator_name", &o.TradeName, "The operator's trade name (상호), in the storefront's footer"),
		line("shop.operator_representative", &o.Representative, "The operator's representative (대표자)"),
		line("shop.operator_address", &o.Address, "The operator's postal address"),
		line("shop.operator_phone", &o.Phone, "The phone number at which buyers reach the operator"),
		line("shop.operator_email", &o.Email, "The email address at which buyers reach the operator"),
		line("shop.operator_business_number", &o.BusinessNumber, "The operator's business number (사업자등록번호)"),
		line("shop.operator_mail_order_number", &o.MailOrderNumber, "The operator's mail-order registration (통신판매업 신고번호)"),
		settings.New("shop.terms", "", &o.Terms, settings.Verbatim[string],
			"The operator's terms of use, as plain text with lines, shown at /shop/terms"),
		settings.New("shop.privacy_policy", "", &o.PrivacyPolicy, settings.Verbatim[string],
			"The operator's privacy policy, as plain text with lines, shown at /shop/terms"),
	}
}
