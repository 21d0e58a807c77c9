# shellcheck shell=bash

# Its test starts it, in front of the postgres server.
pgbouncer_packages() { :; }
pgbouncer_env() { export_system_program PABAL_TEST_PGBOUNCER pgbouncer; }
