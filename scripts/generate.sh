#!/usr/bin/env bash
# usage: scripts/generate.sh [-s SEED] [-n CASES] -o DIR PROBLEM
#
# Write a test set: pairs such as 07-dead-box.in and 07-dead-box.out, the small
# ones first, and no two alike.
#
#   PROBLEM     a solution's directory, such as cross
#   -s SEED     an integer that fixes the cases (default: 1)
#   -n CASES    how many to write (default: 50, which covers every shape)
#   -o DIR      where to write them; if a file there would change, none is written
#
# Exit status: 0 if the set is in DIR, 2 if not.

IFS= read -r self < <(readlink -f -- "${BASH_SOURCE[0]}") || exit 2
source "${self%/*}/lib/common.sh" || exit 2
launch "$@"
