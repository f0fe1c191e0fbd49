#!/usr/bin/env bash
# usage: scripts/stress.sh [-j] [-s SEED] [-n CASES] [-t SECONDS] [-o DIR] [PROBLEM...] [-- COMMAND...]
#        scripts/stress.sh -i FILE [-j] [-t SECONDS] [-o DIR] PROBLEM [-- COMMAND...]
#
# Look for a legal input that a program gets wrong, shrink it, say why it is
# wrong, and save it. Along the way, measure the program against the judge's
# limits, and warn of any that it goes over.
#
#   PROBLEM     a solution's directory, such as cross (default: all of them)
#   -i FILE     try this input, of up to 16 MiB, in place of the generated cases
#   -j          make the judge's limits the verdict: TLE, MLE or OLE
#   -s SEED     an integer that fixes the cases (default: a new one, printed)
#   -n CASES    cases for each problem (default: 2000)
#   -t SECONDS  time limit for each case, such as 0.5 (default: 2; with -j,
#               the judge's limit, which -t can only shorten)
#   -o DIR      save a failing case in DIR, not in tests/testdata/PROBLEM
#   -- COMMAND  test COMMAND, not this repository's solution
#
# -i, -o and COMMAND need exactly one PROBLEM.
# Exit status: 0 if every case passes, 1 if one fails, 2 if it cannot test.

IFS= read -r self < <(readlink -f -- "${BASH_SOURCE[0]}") || exit 2
source "${self%/*}/lib/common.sh" || exit 2
launch "$@"
