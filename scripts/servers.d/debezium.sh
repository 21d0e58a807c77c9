# shellcheck shell=bash disable=SC2154 # scripts/servers sets the variables

# Its test starts Kafka Connect, on the Java of the kafka server.
debezium_packages() { :; }
debezium_pom() { echo "$scripts/kafka/debezium.pom.xml"; }
debezium_env() { printf 'export PABAL_TEST_DEBEZIUM_CLASSPATH=%q\n' "${bin%/bin}/jars/*"; }
