# shellcheck shell=bash disable=SC2154 # scripts/servers sets the variables

# system_java prints the machine's Java if Kafka can run on it.
system_java() {
	local java version
	java=$(command -v java) && version=$("${unprivileged[@]}" "$java" --version 2>/dev/null) &&
		[[ $version =~ ^[a-z]+\ ([0-9]+) ]] && ((BASH_REMATCH[1] >= 17)) && echo "$java"
}
kafka_java() { if [[ -x $bin/java ]]; then echo "$bin/java"; else system_java; fi; }
kafka_classpath() { echo "${bin%/bin}/jars/*"; }

# The quick compiler alone starts it sooner.
kafka_jvm=(-Xmx384m -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData -Djava.net.preferIPv4Stack=true)

kafka_configure() {
	cat "$scripts/../internal/backbone/bus/kafka/kafkatest/broker.properties" - >"$data/broker.properties" <<PROPERTIES
listeners=PLAINTEXT://127.0.0.1:$1,CONTROLLER://127.0.0.1:$(($1 + 1))
controller.quorum.voters=1@127.0.0.1:$(($1 + 1))
log.dirs=$data/logs
PROPERTIES
}

kafka_packages() { system_java >/dev/null || echo openjdk=17; }
kafka_pom() { echo "$scripts/kafka/kafka.pom.xml"; }
kafka_init() {
	kafka_configure 9092 # Formatting neither opens nor records the ports.
	"${unprivileged[@]}" "$(kafka_java)" "${kafka_jvm[@]}" -cp "$(kafka_classpath)" \
		kafka.tools.StorageTool format --cluster-id cGFiYWwtdGVzdC1rYWZrYQ --config "$data/broker.properties"
}
kafka_launch() {
	kafka_configure "$1"
	launch "$(kafka_java)" "${kafka_jvm[@]}" -Djava.io.tmpdir="$data" -cp "$(kafka_classpath)" \
		kafka.Kafka "$data/broker.properties"
}
kafka_ready() { grep -q 'Kafka Server started' "$log"; }
kafka_env() {
	echo "export PABAL_TEST_KAFKA_BROKERS='127.0.0.1:$1'"
	printf 'export PABAL_TEST_KAFKA_CLASSPATH=%q\n' "$(kafka_classpath)"
	printf 'export PABAL_TEST_JAVA=%q\n' "$(kafka_java)"
	export_system_program PABAL_TEST_KCAT kcat
}
kafka_stop_signal() { echo KILL; }
