# shellcheck shell=bash
# What samples.sh prints about a case.

# seconds MILLISECONDS
seconds() {
	printf '%d.%03d s' $(($1 / 1000)) $(($1 % 1000))
}

# show_verdict VERDICT NAME MILLISECONDS NOTE
show_verdict() {
	local colour='' plain=''
	if [[ -t 1 && -z ${NO_COLOR-} ]]; then
		colour=$'\e[31m'
		[[ $1 != AC ]] || colour=$'\e[32m'
		plain=$'\e[0m'
	fi
	printf '%s%-3s%s  %-24s %s%s\n' "$colour" "$1" "$plain" "$2" "$(seconds "$3")" "${4:+  $4}"
}

# show_diff ANSWER OUTPUT shows how two files differ, with unprintable bytes made
# visible. It cuts each long run of - or + lines, so that both sides are seen.
show_diff() {
	local context=1 most=24
	if (($(wc -l <"$1") <= 10)); then # a short answer is shown whole
		context=10
		most=200
	fi
	echo '    diff (- expected, + got):'
	diff -U "$context" "$1" "$2" | tail -n +3 | LC_ALL=C cut -b 1-200 |
		LC_ALL=C tr '\v' '\000' | LC_ALL=C cat -v | awk -v most="$most" '
		function show(line) {
			shown++
			if (shown <= most) print "      " line
			if (shown == most + 1) print "      [more differences]"
		}
		function end_run() {
			if (run > 10) show(sign "[" (run - 10) " more line(s)]")
			run = 0
		}
		substr($0, 1, 1) != sign { end_run() }
		{
			sign = substr($0, 1, 1)
			run++
			if (run <= 10) show($0)
		}
		END { end_run() }'
}

# show_stress_command ARGUMENT... prints a stress.sh command that works from here.
show_stress_command() {
	local path=$root/scripts/stress.sh here
	here=$(pwd -P)
	[[ $here != "$root/scripts" ]] || path=./stress.sh
	printf '    to shrink and explain it: %q' "${path#"$here"/}"
	printf ' %q' "$@"
	echo
}

# show_errors VERDICT shows the first and last lines of its input, and the first and
# last 100 bytes of each. A crash gets more lines, since a C++ trace can take
# nearly 30 to reach the user's own code.
show_errors() {
	local each_end=10
	[[ $1 != RE ]] || each_end=30
	echo '    standard error:'
	LC_ALL=C tr '\000-\010\013-\037\177' '?' | LC_ALL=C awk -v each_end="$each_end" '
		length($0) > 205 { $0 = substr($0, 1, 100) " ... " substr($0, length($0) - 99) }
		{ lines[NR] = $0 }
		END {
			fits = (NR <= 2 * each_end + 1)
			for (i = 1; i <= NR; i++) {
				if (fits || i <= each_end || i > NR - each_end) print "      " lines[i]
				else if (i == each_end + 1) print "      ..."
			}
		}'
}
