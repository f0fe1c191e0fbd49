package spreadsheet

import "contest/tests/internal/problem"

func explain(f problem.Failure) string {
	return problem.Terms{
		Line:  func(row int) string { return "row " + name(row * width)[:1] },
		Token: func(row, column int) string { return "cell " + name(row*width+column) },
	}.FirstDifference(f.Got, f.Want)
}
