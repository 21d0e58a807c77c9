# shellcheck shell=bash disable=SC2154 # scripts/servers sets the variables

mysql_packages() { echo mysql-server=8.4; }
mysql_init() { "${unprivileged[@]}" "$bin/mysqld" --no-defaults --initialize-insecure --datadir="$data"; }
mysql_launch() {
	local quick=()
	[[ -z ${PABAL_SERVERS_NO_SYNC:-} ]] || quick=(--innodb-flush-log-at-trx-commit=2 --sync-binlog=0
		--innodb-flush-method=nosync --innodb-doublewrite=OFF --innodb-log-writer-threads=OFF)
	launch "$bin/mysqld" --no-defaults --datadir="$data" --socket="$data/mysql.sock" \
		--bind-address=127.0.0.1 --port="$1" --mysqlx=OFF --max-connections=400 ${quick[@]+"${quick[@]}"}
}
mysql_ready() { grep -q 'ready for connections' "$log"; }
mysql_env() {
	echo "export PABAL_TEST_MYSQL_URL='mysql://root@127.0.0.1:$1/mysql'"
	# The test that sets a server read-only starts one of its own.
	printf 'export PABAL_TEST_MYSQL_BIN=%q\n' "$bin"
}
mysql_stop_signal() { echo TERM; }
