# shellcheck shell=bash
# Sourced as "launch.sh TOOL ARGUMENT..." by the scripts whose work is done by
# the Go command in tests/cmd/TOOL. It builds that command and becomes it.
# ("go run" would turn every failing exit status into 1.)
set -u
tool=$1
shift

die() {
	printf '%s.sh: %s\n' "$tool" "$1" >&2
	exit 2
}

root=$(CDPATH='' cd -- "$(dirname -- "${BASH_SOURCE[0]}")/.." && pwd) || exit 2
for argument; do
	case $argument in
	--) break ;;
	-h | --help) exec sed -n '2,/^$/s/^# \{0,1\}//p' "$root/scripts/$tool.sh" ;;
	esac
done

# Once the command has started, removing this directory is its job.
work=$(mktemp -d "${TMPDIR:-/tmp}/$tool.XXXXXX") || die "cannot make a temporary directory"
[[ $work == /* ]] || work=$PWD/$work
trap 'rm -rf "$work"' EXIT
(cd "$root" && GOTMPDIR=$work go build -ldflags=-s -o "$work/$tool" "./tests/cmd/$tool") || die "cannot build tests/cmd/$tool"
CONTEST_ROOT=$root CONTEST_WORK=$work exec "$work/$tool" "$@"
