#!/usr/bin/env bash
# usage: scripts/validate.sh PROBLEM FILE...
#
# Say whether a judge could send each FILE as an input. If not, name the line
# and the first rule that is broken. A FILE may have up to 16 MiB.
#
#   PROBLEM     a solution's directory, such as cross
#
# Exit status: 0 if every FILE is legal, 1 if one is not, 2 if it cannot tell.

IFS= read -r self < <(readlink -f -- "${BASH_SOURCE[0]}") || exit 2
source "${self%/*}/lib/common.sh" || exit 2
launch "$@"
