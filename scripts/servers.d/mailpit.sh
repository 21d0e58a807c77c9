# shellcheck shell=bash disable=SC2154 # scripts/servers sets the variables

mailpit_packages() { echo mailpit=1; }
mailpit_init() { :; }
mailpit_launch() {
	launch "$bin/mailpit" --database "$data/mail.db" --smtp "127.0.0.1:$1" --listen "127.0.0.1:$(($1 + 1))" \
		--smtp-auth-accept-any --smtp-auth-allow-insecure --smtp-disable-rdns --disable-version-check
}
# It announces its ports before it binds them, so the log proves nothing.
mailpit_ready() {
	grep -q 'accessible via' "$log" && accepts "$port" &&
		"$bin/mailpit" readyz --listen "127.0.0.1:$((port + 1))" >/dev/null 2>&1 && is_running mailpit
}
mailpit_env() {
	echo "export PABAL_TEST_SMTP_URL='smtp://pabal:any-password@127.0.0.1:$1'"
	echo "export PABAL_TEST_MAILPIT_URL='http://127.0.0.1:$(($1 + 1))'"
}
mailpit_stop_signal() { echo TERM; }
