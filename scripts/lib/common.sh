# shellcheck shell=bash
# What every script starts with. The script has set $self to its own real path.
# All the scripts keep to bash 3.2, and to tool flags that macOS has too.

# The scripts rely on these options, whichever ones bash was started with. In POSIX
# mode an older bash never gets here: it stops with a syntax error at the first <(...).
set -o braceexpand -o hashall -o nounset -o pipefail
set +o allexport +o errexit +o histexpand +o history +o keyword +o noclobber +o noglob +o posix
shopt -u dotglob failglob nocaseglob nocasematch
export -n SHELLOPTS BASHOPTS # or a user's bash program would inherit the scripts' options

# The user's program may need the functions that the user exported. Save them before
# the scripts drop or redefine any. launch and supervise restore them just before exec.
IFS= read -r -d '' user_functions < <(export -pf)

# samples.sh needs all these tools, and the other scripts a few. An inherited function
# of the same name could hide a tool's status, and on bash 3.2 its "command" would
# end the worker.
needed_tools=(awk cat cmp cut dd diff mkdir mkfifo rm sed sleep sort tail tr wc)
unset -f "${needed_tools[@]}"

script=${self##*/}
root=${self%/scripts/*}
source "$root/scripts/lib/worker.sh" || exit 2

# DMOJ's stack is unlimited. This one holds a large array in main, and is no
# larger because endless recursion fills all of it on every run.
stack_kib=65520 # macOS's hard limit on Apple silicon; Intel Macs allow 65532
read -r old_stack_kib < <(ulimit -S -s)
if [[ $old_stack_kib != unlimited ]] && ((old_stack_kib < stack_kib)); then
	ulimit -S -s "$stack_kib" 2>/dev/null || ulimit -S -s hard
fi

die() {
	printf '%s: %s\n' "$script" "$1" >&2
	exit 2
}

tool_failed() {
	die "cannot judge, since $1 failed"
}

# show_usage prints the comment at the top of the script, and exits. It uses only
# bash, so that -h works on a machine that lacks a tool.
show_usage() {
	local line
	while IFS= read -r line && [[ -n $line ]]; do
		[[ $line == '#!'* ]] || printf '%s\n' "${line:2}"
	done <"$self"
	exit 0
}

# build PACKAGE PROGRAM [FLAG...] compiles one of the repository's Go packages.
# It asks for no version stamp, which Git refuses in a clone of another user's.
build() {
	(cd "$root" && GOTMPDIR=$work go build -buildvcs=false "${@:3}" -o "$2" "./$1") || die "cannot build $1"
	[[ -x $2 ]] || die "cannot run programs in ${work%/*}: it may be mounted noexec (set TMPDIR to another folder)"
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
	in_worker build "tests/cmd/$name" "$work/$name" -ldflags=-s || finish $?
	eval "$user_functions"
	# The command removes $work itself, unless it cannot start.
	shopt -s execfail
	CONTEST_ROOT=$root CONTEST_WORK=$work exec "$work/$name" "$@" || {
		command rm -rf "$work" # by now, finish and rm may be the user's functions
		exit 2
	}
}
