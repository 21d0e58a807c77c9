# shellcheck shell=bash disable=SC2154 # scripts/servers sets the variables

opensearch_packages() { echo opensearch=3; }
opensearch_init() {
	# It needs a folder of plugins, which the package lacks, and writes to that of its settings.
	mkdir -p "$bin/../libexec/opensearch/plugins"
	"${unprivileged[@]}" cp -R "$bin/../libexec/opensearch/config" "$data/config"
	# The stock options put logs among the programs, and ask for twice the heap.
	grep -Ev 'logs/|HeapDump|^-Xm[sx]' "$bin/../libexec/opensearch/config/jvm.options" >"$data/config/jvm.options"
}
opensearch_launch() {
	# Without plugins it has no telemetry. The quick compiler alone starts it sooner.
	launch env OPENSEARCH_JAVA_HOME="$bin/../lib/jvm" OPENSEARCH_PATH_CONF="$data/config" OPENSEARCH_TMPDIR="$data" \
		OPENSEARCH_JAVA_OPTS='-Xms512m -Xmx512m -XX:TieredStopAtLevel=1' "$bin/opensearch" \
		-Epath.data="$data/data" -Epath.logs="$data/logs" -Ediscovery.type=single-node \
		-Enetwork.host=127.0.0.1 -Ehttp.port="$1" -Etransport.port=$(($1 + 1)) \
		-Ecluster.routing.allocation.disk.threshold_enabled=false
}
opensearch_ready() { grep -q '] started$' "$log" && grep -q 'recovered .* indices' "$log"; }
opensearch_env() { echo "export PABAL_TEST_OPENSEARCH_URL='http://127.0.0.1:$1'"; }
opensearch_stop_signal() { echo TERM; }
