# shellcheck shell=bash
# Running one program under limits, for samples.sh. Its files are in $work.

TIMEFORMAT='took %3R'
leader='' # the program that is running, if any

# run INPUT SECONDS BYTES COMMAND... leaves standard output in $work/out, and the
# start and end of standard error in $work/err. It sets status and ms, and sets
# timed_out and flooded to 1 or 0. More than BYTES of output is a flood.
run() {
	local input=$1 seconds=$2 most_bytes=$3 program=$4 digits
	shift 3
	rm -f "$work"/{in,TLE,out.pipe,err.pipe,end,room} || tool_failed rm
	# The program gets a copy, since on Linux it can open /dev/stdin for writing.
	cat <"$input" >"$work/in" || no_room
	trap 'stop_running 2>/dev/null' USR1
	supervise "$seconds" "$most_bytes" "$@" 2>"$work/log" || no_room
	# Bash warns of a USR1 that comes just as its trap is reset. It does so once the
	# command has ended, so only a redirected block hides the warning.
	{ trap - USR1; } 2>/dev/null
	# Bash may print only the first byte of the locale's decimal point.
	digits=$(LC_ALL=C sed -n 's/^took \([0-9]*\)[^0-9]*\([0-9]*\)$/\1\2/p' "$work/log") || tool_failed sed
	ms=$((10#$digits))
	flooded=$(($(wc -c <"$work/out") > most_bytes))
	timed_out=0
	[[ ! -e $work/TLE ]] || timed_out=1
	case $status in
	1 | 126 | 127) check_started "$program" ;; # bash 3.2 gives 1 for a foreign binary
	esac
}

no_room() {
	die "cannot write in ${work%/*}: it may be full (set TMPDIR to another folder)"
}

# supervise SECONDS BYTES COMMAND... fails if its files may be incomplete. Under
# set -m each job leads a process group, so a kill reaches its children.
supervise() {
	local seconds=$1 kib=$(($2 / 1024 + 1)) out_reader err_reader timer
	shift 2
	mkfifo "$work"/{out,err}.pipe || return
	time {
		set -m
		(
			eval "$user_functions"
			exec -- "$@"
		) >"$work/out.pipe" 2>"$work/err.pipe" <"$work/in" &
		leader=$!
		{ keep "$kib" >"$work/out" || kill_groups "$leader"; } <"$work/out.pipe" &
		out_reader=$!
		keep_both_ends >"$work/err" <"$work/err.pipe" &
		err_reader=$!
		{ sleep "$seconds" && time_out; } &
		timer=$!
		set +m
		wait "$leader"
		status=$?
	}
	kill_groups "$timer" "$leader"
	leader=''
	# A child that left the group may hold the pipes open for ever.
	set -m
	{ sleep 1 && kill_groups "$out_reader" "$err_reader"; } &
	set +m
	wait "$out_reader" "$err_reader"
	kill_groups $!
	wait "$timer" $!
	jobs >/dev/null # or bash would announce the killed jobs later
	# The jobs above do not report a failed write, so try one more.
	echo >"$work/room"
}

# time_out ends the program even if there is no room to note why.
time_out() {
	: >"$work/TLE"
	kill_groups "$leader"
}

# check_started PROGRAM tells a failed exec from a program that exits with the
# same status: the complaint is then bash's own, and starts with this file's name.
check_started() {
	local complaint
	read -r complaint <"$work/err"
	[[ $complaint != "${BASH_SOURCE[0]}: "* ]] || die "cannot run $1: ${complaint##*"${1##*/}: "}"
}

# keep KIB copies its input to a file, and fails once there is more than that.
keep() (
	trap '' XFSZ
	ulimit -f "$1"
	exec cat
)

# keep_both_ends copies the first and the last 4 KiB of its input.
keep_both_ends() {
	dd bs=1 count=4096 2>/dev/null # unlike head, it reads no more than it copies
	# If tail fails, cat reads the rest, or the program would die of a closed pipe.
	tail -c 4097 >"$work/end" || cat >/dev/null
	if [[ -s $work/end ]]; then
		(($(wc -c <"$work/end") <= 4096)) || printf ' ... '
		tail -c 4096 "$work/end"
	fi
}

kill_groups() {
	local group # not "leader", which a trap may read at any moment
	for group; do
		kill -KILL -- "-$group"
	done
}

# stop_running ends the run and the worker, when the script has had a signal.
stop_running() {
	trap '' USR1
	# shellcheck disable=SC2206,SC2207 # these are lists of numbers
	local groups=($leader $(jobs -p))
	# The jobs are waited for by number: in bash 5.3, a bare wait loops for ever on
	# a job whose process is already gone. An empty list would make it a bare wait.
	if ((${#groups[@]})); then
		kill_groups "${groups[@]}"
		wait "${groups[@]}"
	fi
	exit 2
}
