package liga

import (
	"fmt"

	"contest/tests/internal/problem"
)

func explain(f problem.Failure) string {
	names := [fields]string{"games", "wins", "draws", "losses", "points"}
	return problem.Terms{
		Line:  func(team int) string { return fmt.Sprintf("team %d", team+1) },
		Token: func(team, field int) string { return fmt.Sprintf("team %d, %s", team+1, names[field]) },
	}.FirstDifference(f.Got, f.Want)
}
