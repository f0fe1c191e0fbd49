#!/usr/bin/env bash
# usage: scripts/bench.sh [PROBLEM...] [-- COMMAND...]
#
# Time solutions on their heaviest inputs, as whole processes, against the
# floor: a Go program that only copies its input to its output.
#
#   PROBLEM     a solution's directory, such as cross (default: all of them)
#   -- COMMAND  give COMMAND a column too; this needs exactly one PROBLEM
#
# Each input gets 300 runs, or as many as fit in 5 seconds, but at least 5.
# Times and ratios are medians. MiB is peak resident memory, on Linux only.
# Every answer is checked, and a run may take 10 seconds.
# Exit status: 0 if every answer is right, 1 if not, 2 if it cannot measure.

IFS= read -r self < <(readlink -f -- "${BASH_SOURCE[0]}") || exit 2
source "${self%/*}/lib/common.sh" || exit 2
launch "$@"
