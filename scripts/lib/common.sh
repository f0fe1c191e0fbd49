# shellcheck shell=bash
# What every script starts with. The script has set $self to its own real path.
# All the scripts keep to bash 3.2, and to tool flags that macOS has too.
set -u

script=${self##*/}
root=${self%/scripts/*}

die() {
	printf '%s: %s\n' "$script" "$1" >&2
	exit 2
}

# show_usage prints the comment at the top of the script, and exits.
show_usage() {
	sed -n '2,/^$/s/^# \{0,1\}//p' "$self"
	exit 0
}

# make_work sets work to a new temporary directory.
make_work() {
	work=$(mktemp -d "${TMPDIR:-/tmp}/${script%.sh}.XXXXXX") || die "cannot make a temporary directory"
	[[ $work == /* ]] || work=$PWD/$work
}

# build PACKAGE PROGRAM [FLAG...] compiles one of the repository's Go packages.
build() {
	(cd "$root" && GOTMPDIR=$work go build "${@:3}" -o "$2" "./$1") || die "cannot build $1"
}

# launch ARGUMENT... builds the script's Go command in tests/cmd, and execs it.
# ("go run" would turn every failing exit status into 1.)
launch() {
	local name=${script%.sh} argument
	for argument; do
		case $argument in
		--) break ;;
		-h | --help) show_usage ;;
		esac
	done
	make_work
	trap 'rm -rf "$work"' EXIT # after the exec, the command removes it
	build "tests/cmd/$name" "$work/$name" -ldflags=-s
	CONTEST_ROOT=$root CONTEST_WORK=$work exec "$work/$name" "$@"
}
