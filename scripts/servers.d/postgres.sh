# shellcheck shell=bash disable=SC2154 # scripts/servers sets the variables

postgres_packages() { echo postgresql=18; }
postgres_init() {
	"${unprivileged[@]}" "$bin/initdb" -D "$data" -U postgres -A trust -E UTF8 \
		--locale=C --locale-provider=builtin --builtin-locale=C.UTF-8
}
postgres_launch() {
	local quick=()
	[[ -z ${PABAL_SERVERS_NO_SYNC:-} ]] || quick=(-c fsync=off -c full_page_writes=off -c jit=off)
	launch "$bin/postgres" -D "$data" -h 127.0.0.1 -p "$1" -k '' -c max_connections=400 -c wal_level=logical \
		${quick[@]+"${quick[@]}"}
}
postgres_ready() { grep -q 'ready to accept connections' "$log"; }
postgres_env() {
	echo "export PABAL_TEST_POSTGRES_URL='postgres://postgres@127.0.0.1:$1/postgres?sslmode=disable'"
	# The test of a failover starts a primary and a standby of its own.
	printf 'export PABAL_TEST_POSTGRES_BIN=%q\n' "$bin"
}
postgres_stop_signal() { echo INT; }
