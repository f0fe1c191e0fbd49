# shellcheck shell=bash
# Signals and the temporary directory.
#
# If Ctrl-C comes while bash waits for a foreground command or for $(...), bash can
# lose it, misread its own script, or spin for ever. So a script's own shell does
# neither: it even reads its path through <(...). The work is done by a worker,
# in a process group that the terminal's signals do not reach.

# The name is fixed first, so that it is known however soon a signal comes.
work=${TMPDIR:-/tmp}/${script%.sh}.$$.$RANDOM$RANDOM
[[ $work == /* ]] || work=$PWD/$work

# in_worker COMMAND... makes $work, runs COMMAND, and returns its status.
in_worker() {
	trap 'finish 129' HUP # under nohup, bash keeps it ignored
	trap 'finish 130' INT
	trap 'finish 131' QUIT
	trap 'finish 143' TERM
	trap 'paused=1' TSTP # not pause itself: bash 3.2 blocks a signal during its own trap
	true >&2 || exec 2>/dev/null # a closed standard error cannot be copied
	{
		set -m
		be_worker "$@" 2>&9 9>&- &
		set +m
	} 9>&2 2>/dev/null # or bash would announce a worker that Ctrl-C ends at once
	local status paused=1
	while ((paused)); do # Ctrl-Z cuts a wait short
		paused=0
		wait $! 2>/dev/null
		status=$?
		((!paused)) || pause
	done
	return "$status"
}

be_worker() {
	set +m
	trap '' TTOU # it may write to the terminal, though it is in the background
	mkdir -m 700 "$work" || die "cannot make a temporary directory"
	"$@"
}

# finish STATUS ends the worker and its commands, removes $work, and exits. The
# worker can miss a signal while it changes a trap, so it is told again and again.
# This shell ignores signals meanwhile, so it must not wait for ever on a stuck one.
finish() {
	trap '' HUP INT QUIT TERM TSTP
	set +u # $! may not be set yet
	local tries_left=300
	{
		while ((tries_left > 0)) && kill -USR1 $!; do
			tries_left=$((tries_left - 1))
			sleep 0.01
		done
		kill -KILL -- -$!
		wait $! # or bash could announce the worker's death after this block
	} 2>/dev/null
	rm -rf "$work"
	((tries_left > 0)) || echo "$script: its worker process did not stop, and was killed" >&2
	exit "$1"
}

# pause handles Ctrl-Z. The case that is running goes on, so that its time is right.
pause() {
	echo paused 2>/dev/null >"$work/paused"
	trap - TSTP
	kill -TSTP $$ # this shell stops here, until fg or bg
	trap 'paused=1' TSTP
	: 2>/dev/null >"$work/paused"
}

# wait_while_paused holds the worker back, and ends it if the script was killed.
wait_while_paused() {
	while kill -0 $$ 2>/dev/null; do
		[[ -s $work/paused ]] || return 0
		sleep 0.1
	done
	rm -rf "$work"
	exit 2
}
