package spreadsheet

import "contest/tests/internal/problem"

func explain(_ string, got, want [][]string) string {
	return problem.Terms{
		Line:  func(row int) string { return "row " + name(row * width)[:1] },
		Token: func(row, column int) string { return "cell " + name(row*width+column) },
	}.FirstDifference(got, want)
}
