#!/usr/bin/env bash
# usage: scripts/samples.sh [-t SECONDS] [-d DIR] [PROBLEM...] [-- COMMAND...]
#
# Judge a program on stored NAME.in and NAME.out pairs.
#
#   PROBLEM     a solution's directory, such as cross (default: all of them)
#   -t SECONDS  time limit for each case, such as 0.5 (default: 2)
#   -d DIR      take the pairs from DIR, not from tests/testdata/PROBLEM
#   -- COMMAND  judge COMMAND, not this repository's solution
#
# -d and COMMAND need exactly one PROBLEM.
# Exit status: 0 if every case passes, 1 if one fails, 2 if it cannot judge.

# This file keeps to bash 3.2 and to tool flags that macOS has too.
set -u

die() {
	printf 'samples.sh: %s\n' "$1" >&2
	exit 2
}

add_problem() {
	local name
	for name in "${known[@]}"; do
		if [[ $1 =~ ^(\./)?$name/*$ || $1 -ef $root/$name ]]; then
			problems+=("$name")
			return
		fi
	done
	die "unknown problem \"$1\" (want one of: ${known[*]})"
}

parse_arguments() {
	limit=2 dir='' problems=() command=()
	while (($#)); do
		case $1 in
		-h | --help)
			sed -n '2,/^$/s/^# \{0,1\}//p' "${BASH_SOURCE[0]}"
			exit 0
			;;
		-t | -d)
			[[ -n ${2-} ]] || die "$1 needs a value"
			if [[ $1 == -t ]]; then limit=$2; else dir=$2; fi
			shift
			;;
		--)
			(($# > 1)) || die "no COMMAND after --"
			command=("${@:2}")
			break
			;;
		-*) die "unknown option $1 (-h prints the usage)" ;;
		*) add_problem "$1" ;;
		esac
		shift
	done
	[[ $limit =~ ^[0-9]*\.?[0-9]*$ && $limit == *[1-9]* ]] || die "-t: \"$limit\" is not a positive number of seconds"
	[[ -z $dir || ${#problems[@]} == 1 ]] || die "-d needs exactly one PROBLEM"
	if ((${#command[@]})); then
		((${#problems[@]} == 1)) || die "COMMAND needs exactly one PROBLEM"
		[[ -x $(type -P -- "${command[0]}") ]] || die "cannot run ${command[0]}: not found, or not executable"
	fi
	((${#problems[@]})) || problems=("${known[@]}")
}

# find_cases PROBLEM sets inputs to the problem's .in files.
find_cases() {
	local from=${dir:-$root/tests/testdata/$1} input
	[[ -d $from ]] || die "$from is not a directory"
	inputs=("${from%/}"/*.in)
	[[ -e ${inputs[0]} || -L ${inputs[0]} ]] || die "no cases (NAME.in and NAME.out) in $from"
	for input in "${inputs[@]}"; do
		[[ -f $input && -r $input ]] || die "cannot read $input"
		[[ -f ${input%.in}.out && -r ${input%.in}.out ]] || die "$input has no readable ${input%.in}.out"
	done
}

# keep KIB copies its input to a file, and fails once there is more than that.
keep() (
	trap '' XFSZ
	ulimit -f "$1"
	exec cat
)

kill_groups() {
	local leader
	for leader; do kill -KILL -- "-$leader"; done
}

# run INPUT KIB COMMAND... sets status, and leaves the rest in files in $work.
# Under set -m each job leads a process group, so a kill reaches its children.
run() {
	local input=$1 kib=$2 out_reader err_reader timer
	shift 2
	rm -f "$work"/{TLE,OLE,out.pipe,err.pipe}
	mkfifo "$work"/{out,err}.pipe || exit 2
	time {
		set -m
		(exec -- "$@") >"$work/out.pipe" 2>"$work/err.pipe" <"$input" &
		leader=$!
		{ keep "$kib" >"$work/out" || { : >"$work/OLE" && kill_groups "$leader"; }; } <"$work/out.pipe" &
		out_reader=$!
		{ keep 4 >"$work/err" || cat >/dev/null; } <"$work/err.pipe" &
		err_reader=$!
		{ sleep "$limit" && : >"$work/TLE" && kill_groups "$leader"; } &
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
}

# tokens reduces a text to what DMOJ compares: the tokens of each line with any.
# Unprintable bytes come out in the notation of cat -v.
tokens() {
	{ cat && echo; } | LC_ALL=C tr '\r\t\v\f' '\n   ' | LC_ALL=C cat -v | tr -s ' ' | sed 's/^ //; s/ $//; /^$/d'
}

# excerpt TITLE indents the first 20 lines of its input, cut to 200 bytes each.
excerpt() {
	echo "    $1"
	LC_ALL=C cut -b 1-200 | LC_ALL=C awk 'NR <= 20 { print "      " $0 } NR == 21 { print "      ..." }'
}

# show_diff cuts each run of - or + lines short, so that both sides are seen.
show_diff() {
	diff -U 1 "$work/want" "$work/got" | cut -b 1-200 | awk '
		{ sign = substr($0, 1, 1); run = (sign == last) ? run + 1 : 1; last = sign }
		NR > 2 && run <= 7 { print (run < 7 ? $0 : sign "...") }' | excerpt 'diff (- expected, + got):'
}

seconds() { printf '%d.%03d s' $(($1 / 1000)) $(($1 % 1000)); }

# judge NAME INPUT COMMAND... prints one case's verdict, and counts it.
judge() {
	local name=$1 input=$2 expected=${2%.in}.out verdict=AC note='' colour=$red ms
	shift 2
	run "$input" $((8192 + $(wc -c <"$expected") / 1024)) "$@" 2>"$work/log"
	ms=$((10#$(sed -n 's/^took \([0-9]*\)[^0-9]*\([0-9]*\)$/\1\2/p' "$work/log")))
	if [[ -e $work/OLE ]]; then
		verdict=OLE note='over 8 MiB more output than expected'
	elif [[ -e $work/TLE ]]; then
		verdict=TLE note="still running after $limit s"
	elif ((status != 0)); then
		verdict=RE note="exit status $status"
		((status <= 128 || status > 159)) || note+=" (SIG$(kill -l "$status"))"
	elif ! cmp -s - "$work/out" <"$expected"; then
		tokens <"$expected" >"$work/want"
		tokens <"$work/out" >"$work/got"
		if cmp -s "$work/want" "$work/got"; then note='whitespace differs'; else verdict=WA; fi
	fi

	total=$((total + 1))
	[[ $verdict != AC ]] || passed=$((passed + 1)) colour=$green
	((ms <= slowest_ms)) || slowest_ms=$ms slowest=$name
	printf '%s%-3s%s  %-24s %s%s\n' "$colour" "$verdict" "$plain" "$name" "$(seconds "$ms")" "${note:+  $note}"
	[[ $verdict != WA ]] || show_diff
	[[ ! -s $work/err ]] || LC_ALL=C tr '\000-\010\013-\037\177' '?' <"$work/err" | excerpt 'standard error:'
}

clean_up() {
	trap '' INT TERM HUP
	# shellcheck disable=SC2046,SC2086 # these are lists of numbers
	kill_groups $leader $(jobs -p)
	wait
	rm -rf "$work"
}

root=$(CDPATH='' cd -- "$(dirname -- "${BASH_SOURCE[0]}")/.." && pwd) || exit 2
known=()
for path in "$root"/*/main.go; do
	path=${path%/main.go}
	known+=("${path##*/}")
done
parse_arguments "$@"
for problem in "${problems[@]}"; do find_cases "$problem"; done

red='' green='' plain=''
if [[ -t 1 && -z ${NO_COLOR-} ]]; then red=$'\e[31m' green=$'\e[32m' plain=$'\e[0m'; fi
TIMEFORMAT='took %3R' leader='' passed=0 total=0 slowest='' slowest_ms=-1

work=$(mktemp -d "${TMPDIR:-/tmp}/samples.XXXXXX") || die "cannot make a temporary directory"
[[ $work == /* ]] || work=$PWD/$work
trap 'clean_up 2>/dev/null' EXIT
trap 'exit 129' HUP
trap 'exit 130' INT
trap 'exit 143' TERM

for problem in "${problems[@]}"; do
	if ((${#command[@]})); then
		program=("${command[@]}")
	else
		program=("$work/$problem.bin")
		(cd "$root" && GOTMPDIR=$work go build -o "${program[0]}" "./$problem") || die "cannot build $problem"
	fi
	find_cases "$problem"
	for input in "${inputs[@]}"; do
		name=${input##*/}
		judge "$problem/${name%.in}" "$input" "${program[@]}"
	done
done
echo "$passed of $total passed; slowest: $slowest, $(seconds "$slowest_ms")"
((passed == total))
