#!/usr/bin/env bash
# usage: scripts/samples.sh [-t SECONDS] [-d DIR] [PROBLEM...] [-- COMMAND...]
#
# Judge a program on stored cases: NAME.in with NAME.out or NAME.ans, and
# TASK.in.N with TASK.out.N.
#
#   PROBLEM     a solution's directory, such as cross (default: all of them)
#   -t SECONDS  time limit for each case, such as 0.5 (default: 2)
#   -d DIR      take the cases from DIR, not from tests/testdata/PROBLEM; if DIR
#               has none of its own, take those in all the folders below it
#   -- COMMAND  judge COMMAND, not this repository's solution
#
# -d and COMMAND need exactly one PROBLEM.
# Exit status: 0 if every case passes, 1 if one fails, 2 if it cannot judge.

# shellcheck disable=SC2317 # it cannot see that in_worker calls judge_all
IFS= read -r self < <(readlink -f -- "${BASH_SOURCE[0]}") || exit 2
source "${self%/*}/lib/common.sh" || exit 2
source "${self%/*}/lib/answers.sh" || exit 2
source "${self%/*}/lib/cases.sh" || exit 2
source "${self%/*}/lib/run.sh" || exit 2
source "${self%/*}/lib/show.sh" || exit 2

add_problem() {
	local name
	for name in "${known[@]}"; do
		if [[ $1 =~ ^(\./)?$name/*$ || $1 -ef $root/$name ]]; then
			problems+=("$name")
			if [[ $1 != "$name" && -f $1 ]]; then
				files+=("$1")
			fi
			return 0
		fi
	done
	return 1
}

# refuse_problem WORD ARGUMENT... takes an unknown problem and what follows it.
refuse_problem() {
	local message="unknown problem \"$1\" (want one of: ${known[*]})" argument
	((${#problems[@]})) || die "$message"
	for argument; do
		[[ $argument != -- ]] || die "$message"
	done
	die "$message; a program goes after --"
}

parse_arguments() {
	limit=2
	dir=''
	problems=()
	files=() # such as ./cross, which may be a program that lacks its --
	command=()
	while (($#)); do
		case $1 in
		-h | --help) show_usage ;;
		-t)
			[[ -n ${2-} ]] || die "-t needs a value"
			limit=$2
			shift
			;;
		-d)
			[[ -n ${2-} ]] || die "-d needs a value"
			dir=$2
			shift
			;;
		--)
			(($# > 1)) || die "no COMMAND after --"
			command=("${@:2}")
			break
			;;
		-*) die "unknown option $1 (-h prints the usage)" ;;
		*) add_problem "$1" || refuse_problem "$@" ;;
		esac
		shift
	done
	[[ $limit =~ ^[0-9]*\.?[0-9]*$ && $limit == *[1-9]* ]] || die "-t: \"$limit\" is not a positive number of seconds"
	((${#command[@]} > 0 || ${#files[@]} == 0)) || die "${files[0]} is a file, not a PROBLEM (a program goes after --)"
	[[ -z $dir || ${#problems[@]} == 1 ]] || die "-d needs exactly one PROBLEM"
	((${#command[@]} == 0 || ${#problems[@]} == 1)) || die "COMMAND needs exactly one PROBLEM"
	((${#problems[@]})) || problems=("${known[@]}")
}

# check_tools refuses to judge without a tool, since its failure in a pipeline could
# read as no cases or no difference. hash is built in, so this starts no process,
# and unlike type -P it refuses a file that cannot run.
check_tools() {
	local tool
	for tool in "${needed_tools[@]}"; do
		hash "$tool" 2>/dev/null || die "cannot judge without $tool, which is not found in PATH"
	done
}

# decide sets verdict and note from the latest run and $work/answer.
decide() {
	verdict=AC
	note=''
	if ((flooded)); then
		verdict=OLE
		note='over 8 MiB more output than expected'
	elif ((timed_out)); then
		verdict=TLE
		note="still running after $limit s"
	elif ((status != 0)); then
		verdict=RE
		note="exit status $status"
		((status <= 128 || status > 159)) || note+=" (SIG$(kill -l "$status"))"
	elif ! same_bytes "$work/answer" "$work/out"; then
		tokens <"$work/answer" >"$work/want" || no_room
		tokens <"$work/out" >"$work/got" || no_room
		# cmp decides, since a wrapper that colours or pages diff can lose its status.
		if same_bytes "$work/want" "$work/got"; then
			note='whitespace differs'
		else
			verdict=WA
		fi
	fi
}

# judge NAME INPUT ANSWER COMMAND... prints one case's verdict, and counts it.
judge() {
	local name=$1 input=$2 answer=$3 answer_bytes most_bytes
	shift 3
	as_ascii <"$answer" >"$work/answer" || no_room
	answer_bytes=$(wc -c <"$work/answer") || tool_failed wc
	most_bytes=$((answer_bytes + 8 * 1024 * 1024))
	run "$input" "$limit" "$most_bytes" "$@"
	decide
	wait_while_paused

	total=$((total + 1))
	[[ $verdict != AC ]] || passed=$((passed + 1))
	if ((ms > slowest_ms)); then
		slowest=$name
		slowest_ms=$ms
	fi
	show_verdict "$verdict" "$name" "$ms" "$note"
	[[ $verdict != WA ]] || show_diff "$work/want" "$work/got"
	[[ ! -s $work/err ]] || show_errors "$verdict" <"$work/err"
	if [[ $verdict != AC ]] && ((!suggested)); then
		suggest_stress "$input"
		suggested=1
	fi
}

# suggest_stress INPUT prints the command that shrinks and explains a failure.
suggest_stress() {
	local arguments=(-i "$1")
	[[ $limit == 2 ]] || arguments+=(-t "$limit")
	arguments+=("$problem")
	((${#command[@]} == 0)) || arguments+=(-- "${command[@]}")
	show_stress_command "${arguments[@]}"
}

judge_all() {
	local passed=0 total=0 suggested=0 slowest='' slowest_ms=-1 disputed=() cause problem program order i
	sleep 0.001 || die "cannot keep a time limit, since sleep fails on a fraction of a second"
	if ((${#command[@]})); then
		cause=$("$BASH" "$root/scripts/lib/startable.sh" "${command[0]}") || die "cannot run ${command[0]}: $cause"
	fi
	for problem in "${problems[@]}"; do # to refuse a bad folder before any case runs
		find_cases "${dir:-$root/tests/testdata/$problem}"
	done

	for problem in "${problems[@]}"; do
		if ((${#command[@]})); then
			program=("${command[@]}")
		else
			program=("$work/$problem.bin")
			build "$problem" "${program[0]}"
		fi
		find_cases "${dir:-$root/tests/testdata/$problem}"
		order_cases
		for i in "${order[@]}"; do
			judge "$problem/${names[i]}" "${inputs[i]}" "${answers[i]}" "${program[@]}"
			if ans_differs "${answers[i]}"; then
				disputed+=("${answers[i]}")
			fi
		done
		note_folders_left_out
	done
	((${#disputed[@]} == 0)) || warn_of_two_answers "${disputed[@]}"
	echo "$passed of $total passed; slowest: $slowest, $(seconds "$slowest_ms")"
	((passed == total))
}

known=()
for path in "$root"/*/main.go; do
	path=${path%/main.go}
	known+=("${path##*/}")
done
parse_arguments "$@"
check_tools
in_worker judge_all
finish $?
