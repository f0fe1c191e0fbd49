# shellcheck shell=bash
# Reading and comparing stored answers, for samples.sh.

# as_ascii drops what Windows adds to ASCII text: the zero bytes of UTF-16, the
# bytes of byte order marks, and Ctrl-Z.
as_ascii() {
	LC_ALL=C tr -d '\000\357\273\277\376\377\032'
}

# tokens reduces a text to what DMOJ compares: the tokens of each line with any.
# Not every sed and diff can take a NUL, so it becomes a vertical tab, now that
# those have become spaces. A CR would not do: Apple's diff ends a line there.
tokens() {
	{ cat && echo; } |
		LC_ALL=C tr '\r\t\v\f\000' '\n   \v' |
		LC_ALL=C tr -s ' \n' |
		LC_ALL=C sed 's/^ //; s/ $//; /^$/d'
}

# same_bytes FILE FILE succeeds if the two are equal, and ends the script if cmp cannot tell.
same_bytes() {
	cmp -s -- "$1" "$2"
	case $? in
	0) return 0 ;;
	1) return 1 ;;
	*) tool_failed cmp ;;
	esac
}

# ans_differs ANSWER succeeds for a NAME.out beside a NAME.ans with other tokens.
# One of the two may then be a program's own output, and nothing tells which.
ans_differs() {
	local ans=${1%.out}.ans
	[[ $1 == *.out && -f $ans && -r $ans ]] || return 1
	if same_bytes "$1" "$ans"; then
		return 1 # the usual case, and far quicker to find out than by tokens
	fi
	as_ascii <"$1" | tokens >"$work/out.tokens" || no_room
	as_ascii <"$ans" | tokens >"$work/ans.tokens" || no_room
	! same_bytes "$work/out.tokens" "$work/ans.tokens"
}

# warn_of_two_answers ANSWER... takes the files for which ans_differs succeeded.
warn_of_two_answers() {
	echo "warning: the .out and the .ans differ in $# case(s), first in $1 and ${1%.out}.ans"
	echo "         The .out was used. Keep the official answer, and rename the other."
}
