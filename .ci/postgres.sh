#!/bin/sh
# A throwaway PostgreSQL on loopback, for the tests:
#   export DUGOUT_TEST_POSTGRES=$(.ci/postgres.sh start)
#   .ci/postgres.sh stop
set -eu
home=${DUGOUT_POSTGRES_DIR:-${TMPDIR:-/tmp}/dugout-postgres-$(pwd | cksum | cut -d' ' -f1)}

find_programs() {
  for initdb in "$(command -v initdb || true)" /usr/lib/postgresql/*/bin/initdb "$home-programs/bin/initdb"; do
    if [ -x "$initdb" ]; then bin=$(dirname "$initdb") && return 0; fi
  done
  return 1
}

install_programs() {
  if [ "$(id -u)" = 0 ] && command -v apt-get; then
    apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq postgresql
  else
    micromamba create -y -q -p "$home-programs" -c conda-forge postgresql
  fi
}

# PostgreSQL will not run as root.
run() {
  if [ "$(id -u)" = 0 ]; then (cd / && runuser -u nobody -- "$@"); else "$@"; fi
}

stop() {
  if [ -f "$home/data/postmaster.pid" ] && find_programs; then run "$bin/pg_ctl" -D "$home/data" -m immediate stop || true; fi
  rm -rf "$home/data" "$home/log" "$home/password"
  if [ -d "$home" ]; then rmdir "$home"; fi
}

start() {
  stop
  find_programs || { install_programs && find_programs; }
  port=$(node -e 'const s = net.createServer().listen(0, "127.0.0.1", () => { console.log(`${s.address().port}`); s.close(); })')
  password=$(node -p 'crypto.randomUUID()')
  mkdir -m 700 "$home"
  echo "$password" >"$home/password"
  if [ "$(id -u)" = 0 ]; then chown -R nobody "$home"; fi
  run "$bin/initdb" -D "$home/data" -U dugout -A scram-sha-256 --pwfile "$home/password" -E UTF8 --no-locale --no-sync
  run "$bin/pg_ctl" -D "$home/data" -l "$home/log" -w -o "-h 127.0.0.1 -p $port -k ''" start
}

case ${1:-start} in
  start) start >&2; echo "postgres://dugout:$password@127.0.0.1:$port/postgres" ;;
  stop) stop >&2 ;;
  *) echo "Usage: $0 start|stop" >&2 && exit 2 ;;
esac
