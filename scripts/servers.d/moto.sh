# shellcheck shell=bash disable=SC2154 # scripts/servers sets the variables

moto_packages() { echo moto=5 flask flask-cors; }
# It has no folder of its own, so this link puts $data on its command line.
moto_init() { ln -s "$bin/moto_server" "$data/moto_server"; }
moto_launch() {
	launch env AWS_ACCESS_KEY_ID=test AWS_SECRET_ACCESS_KEY=test AWS_EC2_METADATA_DISABLED=true HOME="$data" \
		"$bin/python" "$data/moto_server" --host 127.0.0.1 --port "$1"
}
moto_ready() { grep -q 'Running on http' "$log"; }
moto_env() { echo "export PABAL_TEST_SQS_ENDPOINT='http://127.0.0.1:$1'"; }
moto_stop_signal() { echo TERM; }
