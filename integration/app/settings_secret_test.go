package app_test

import (
	"encoding/json"
	"fmt"
	"log/slog"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/app"
	"github.com/pabal-dev/pabal/internal/platform/settings"
)

func TestSecretsAreRedactedEverywhere(t *testing.T) {
	c := struct{ AdminToken settings.Secret }{"hunter2"}
	encoded, err := json.Marshal(c)
	require.NoError(t, err)
	outputs := []string{string(encoded), c.AdminToken.String()}
	for _, verb := range []string{"%v", "%+v", "%#v", "%s", "%q", "%d", "%x"} {
		outputs = append(outputs, fmt.Sprintf(verb, c), fmt.Sprintf(verb, app.Config{AdminToken: c.AdminToken}), fmt.Sprintf(verb, c.AdminToken))
	}
	var text, structured strings.Builder
	slog.New(slog.NewTextHandler(&text, nil)).Info("start", "all", c, "one", c.AdminToken)
	slog.New(slog.NewJSONHandler(&structured, nil)).Info("start", "all", c, "one", c.AdminToken)

	for _, output := range append(outputs, text.String(), structured.String()) {
		assert.NotContains(t, output, "hunter2")
		assert.Contains(t, output, "[redacted]")
	}
	assert.Equal(t, "hunter2", c.AdminToken.Reveal())
}

func TestSecretFromItsOwnFile(t *testing.T) {
	c := sources{
		env:  env{"PABAL_ADMIN_TOKEN_FILE": writeFile(t, "\ufeffhunter2-and-then-some\r\n"), "PABAL_LISTEN_FILE": "not a secret, so ignored"},
		file: `admin_token = "loses"`,
	}.mustLoad(t)
	assert.Equal(t, "hunter2-and-then-some", c.AdminToken.Reveal())
}

func TestNewsKeyFromItsOtherVariable(t *testing.T) {
	const file = `news.api_key = "file"`
	for want, s := range map[string]sources{
		"flag":     {args: []string{"--news-api-key=flag"}, env: env{"SAFETYDATA_API_KEY": "alias"}},
		"own":      {env: env{"PABAL_NEWS_API_KEY": "own", "SAFETYDATA_API_KEY": "alias"}},
		"own file": {env: env{"PABAL_NEWS_API_KEY_FILE": writeFile(t, "own file"), "SAFETYDATA_API_KEY": "alias"}},
		"alias":    {env: env{"SAFETYDATA_API_KEY": "alias"}, file: file},
		"file":     {env: env{"SAFETYDATA_API_KEY": ""}, file: file},
	} {
		assert.Equal(t, want, s.mustLoad(t).News.Options.API.Key.Reveal())
	}
}

func TestNewsKeyAsPasted(t *testing.T) {
	for pasted, want := range map[string]string{" 'a+b/c=' \n": "a+b/c=", "“ a%2Bb ”": "a%2Bb", `""`: ""} {
		assert.Equal(t, want, sources{env: env{"SAFETYDATA_API_KEY": pasted}}.mustLoad(t).News.Options.API.Key.Reveal())
	}
}

func TestErrorsNeverShowASecret(t *testing.T) {
	const secret = "99887766554433221100998877"
	for want, s := range map[string]sources{
		"database.url, from --database-url, is invalid":   {args: []string{"--database-url", "oracle:" + secret}},
		"admin_token, from PABAL_ADMIN_TOKEN_FILE, is":    {env: env{"PABAL_ADMIN_TOKEN_FILE": writeFile(t, secret+"\nmore")}},
		"from the file that PABAL_ADMIN_TOKEN_FILE names": {env: env{"PABAL_ADMIN_TOKEN_FILE": secret}},
		"names: it is empty":                              {env: env{"PABAL_ADMIN_TOKEN_FILE": writeFile(t, "\n")}},
		"unset one of them":                               {env: env{"PABAL_ADMIN_TOKEN": secret, "PABAL_ADMIN_TOKEN_FILE": "f"}},
		"without a user, password":                        {env: env{"PABAL_CRAWL_BASE_URL": "http://me:" + secret + "@host"}},
		"is not valid TOML":                               {file: "admin_token = " + secret},
		"put it in quotes":                                {file: "admin_token = " + secret[:10]},
		"did you mean admin_token?":                       {file: `admin_tokn = "` + secret + `"`},
	} {
		_, err := s.load(t)
		require.ErrorContains(t, err, want)
		assert.NotContains(t, err.Error(), secret[:10])
	}
}
