# shellcheck shell=bash disable=SC2154 # scripts/servers sets the variables

valkey_packages() { echo valkey-server=9; }
valkey_init() { :; }
valkey_launch() {
	# Left alone, it would rewrite its command line, and drop $data from it.
	launch "$bin/valkey-server" --dir "$data" --bind 127.0.0.1 --port "$1" --save '' --set-proc-title no
}
valkey_ready() { grep -q 'Ready to accept connections' "$log"; }
valkey_env() {
	echo "export PABAL_TEST_REDIS_URL='redis://127.0.0.1:$1/0'"
	printf 'export PABAL_TEST_VALKEY_SERVER=%q\n' "$bin/valkey-server"
}
valkey_stop_signal() { echo TERM; }
