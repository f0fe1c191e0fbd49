# shellcheck shell=bash
# Finding stored cases, for samples.sh.

# find_cases DIR sets three arrays, which share their indexes: names, inputs and
# answers. It looks in the folders below DIR only if DIR has no case of its own.
find_cases() {
	[[ -d $1 ]] || die "$1 is not a directory"
	top=${1%/} # add_case names each case by its path from here
	names=()
	inputs=()
	answers=()
	flaws=()
	add_cases_in "$top"
	has_own_cases=$((${#names[@]} + ${#flaws[@]} > 0))
	((has_own_cases)) || add_cases_below "$top"
	((${#flaws[@]} == 0)) || die "${flaws[0]}"
	((${#names[@]})) || die "no cases (NAME.in and NAME.out) in $1"
}

# note_folders_left_out names the folders whose cases find_cases did not take.
note_folders_left_out() {
	((has_own_cases)) || return 0
	local names=() inputs=() answers=() flaws=() name last='' folders=''
	add_cases_below "$top"
	((${#names[@]})) || return 0
	for name in "${names[@]}"; do
		[[ ${name%%/*} == "$last" ]] || folders+=" ${name%%/*}/"
		last=${name%%/*}
	done
	echo "note: $top/ has cases of its own, so ${#names[@]} case(s) in its folders were left out:$folders"
}

exists() {
	[[ -e $1 || -L $1 ]]
}

add_cases_in() {
	local input stem number
	[[ -r $1/ && -x $1/ ]] || flaws+=("cannot read $1")
	for input in "$1"/*.in; do
		exists "$input" || continue
		stem=${input%.in}
		if exists "$stem.ans" && ! exists "$stem.out"; then
			add_case "$stem" "$input" "$stem.ans"
		else
			add_case "$stem" "$input" "$stem.out"
		fi
	done
	for input in "$1"/*.in.*; do
		stem=${input%.in.*}
		number=${input##*.in.}
		[[ $number =~ ^[0-9]+[a-z]*$ ]] || continue # not in.1~ or in.1.bak
		if exists "$stem.in" && ! exists "$stem.out.$number"; then
			continue # a numbered backup of NAME.in
		fi
		add_case "$input" "$input" "$stem.out.$number"
	done
}

# add_cases_below DIR [PARENT...] follows links, except one back to a parent.
add_cases_below() {
	local folder parent
	for folder in "$1"/*; do
		[[ -d $folder ]] || continue
		holds_validator_tests "$folder" && continue
		for parent; do
			[[ ! $folder -ef $parent/ ]] || continue 2
		done
		add_cases_in "$folder"
		add_cases_below "$folder" "$@"
	done
}

# holds_validator_tests FOLDER succeeds if a Kattis package keeps the tests of its
# validators there. A user may pick the same name, but a package has secret beside it.
holds_validator_tests() {
	local name=${1##*/}
	local parent=${1%/*}
	[[ -d $parent/secret ]] || return 1
	[[ $name =~ ^(invalid_input|invalid_output|invalid_answer|valid_output)s?$ ]]
}

# add_case NAME INPUT ANSWER
add_case() {
	if [[ ! -f $2 || ! -r $2 ]]; then
		flaws+=("cannot read $2")
	elif [[ ! -f $3 || ! -r $3 ]]; then
		flaws+=("$2 has no readable $3")
	else
		names+=("${1#"$top"/}")
		inputs+=("$2")
		answers+=("$3")
	fi
}

# order_cases sets the array order to the cases' indexes, and ends the script if one is lost.
order_cases() {
	# shellcheck disable=SC2207 # this is a list of numbers
	order=($(in_numeric_order "${names[@]}"))
	((${#order[@]} == ${#names[@]})) || tool_failed "awk, sort or cut"
}

# in_numeric_order NAME... prints the names' indexes, so that s2 comes before s10.
# It sorts by a key in which every number is padded with zeros.
in_numeric_order() {
	printf '%s\n' "${@//$'\n'/ }" | LC_ALL=C awk '{
		key = ""
		rest = $0
		while (match(rest, /[0-9]+/)) {
			padding = substr("00000000000000000000", RLENGTH + 1)
			key = key substr(rest, 1, RSTART - 1) padding substr(rest, RSTART, RLENGTH)
			rest = substr(rest, RSTART + RLENGTH)
		}
		print NR - 1, key rest
	}' | LC_ALL=C sort -k 2 | LC_ALL=C cut -d ' ' -f 1
}
