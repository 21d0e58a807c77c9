# shellcheck shell=bash disable=SC2154 # scripts/servers sets the variables

# No server: the tools with which the tests check the pages' accessibility, and the checkout's script.
node_packages() { command -v npm >/dev/null || echo nodejs=22; }
node_npm() { echo axe-core@4.14.1 typescript@5.9.3 @tosspayments/tosspayments-sdk@2.8.1; }
node_env() {
	printf 'export PABAL_TEST_NODE_MODULES=%q\n' "${bin%/bin}/node_modules"
	# shellcheck disable=SC2016 # whoever evaluates it expands PATH
	printf 'export PATH=$PATH:%q\n' "$bin"
}
