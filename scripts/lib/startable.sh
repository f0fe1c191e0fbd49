# shellcheck shell=bash
# Run as "bash startable.sh PROGRAM" by samples.sh and by the Go commands. If
# PROGRAM plainly cannot start, it prints why and exits with status 1.
set -u

refuse() {
	printf '%s\n' "$1"
	exit 1
}

# executable NAME prints the file that a command's name stands for, or fails.
executable() {
	local path
	path=$(type -P -- "$1") && [[ -f $path && -x $path ]] && printf '%s\n' "$path"
}

# is_source FILE succeeds for code that needs a compiler. Where a disk makes every
# file executable, such a file would run as a shell script. One that has a #!
# line, or that passes its own name to a compiler, is meant to.
is_source() {
	[[ -f $1 && $1 =~ \.(c|cc|cpp|cxx|cs|go|hs|java|kt|pas|rs)$ ]] || return 1
	[[ -x $1 ]] || return 0
	# shellcheck disable=SC2016 # this looks for the text $0
	LC_ALL=C grep -Iq . -- "$1" && ! LC_ALL=C grep -q -e '^#!' -e '\$0' -- "$1"
}

# check_interpreter FILE looks for the program that a #! line names.
check_interpreter() {
	local line interpreter argument
	IFS= read -r -n 256 line <"$1"
	[[ $line == '#!'* ]] || return 0
	read -r interpreter argument <<<"${line#??}"
	if [[ $interpreter == */env && $argument =~ ^[^-][^=\ ]*$ ]]; then
		interpreter=$argument
	fi
	if [[ $interpreter == *$'\r' || $argument == $'\r' ]]; then
		refuse 'its #! line ends in a carriage return; save it with LF line ends'
	fi
	if [[ -n $interpreter ]] && ! executable "$interpreter" >/dev/null; then
		refuse "its #! line names $interpreter, which is not found"
	fi
}

program=$1
path=$(executable "$program")
if is_source "${path:-$program}"; then
	refuse 'it is source code; compile it first, and name the compiled program'
elif [[ -n $path ]]; then
	[[ ! -r $path ]] || check_interpreter "$path"
elif [[ -f $program && -x $program ]]; then
	refuse "not found in PATH; did you mean ./$program?"
elif [[ -f $program && $program == *.py ]]; then
	refuse "not executable; did you mean python3 -S $program?"
elif [[ -f $program && $program != */* ]]; then
	refuse "not found in PATH, and ./$program is not executable"
else
	refuse 'not found, or not executable'
fi
