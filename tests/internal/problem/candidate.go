package problem

// A Candidate builds a simpler input, which may turn out to be illegal. They are
// lazy because a long input has thousands, and most are never tried.
type Candidate func() string

// Spans calls visit with the whole of 0 to n, then its halves, its quarters,
// and so on down to single elements.
func Spans(n int, visit func(from, to int)) {
	for size := n; size > 0; size /= 2 {
		for from := 0; from < n; from += size {
			visit(from, min(from+size, n))
		}
	}
}

// Below returns numbers from 0 to n-1, ever closer to n.
func Below(n int) (smaller []int) {
	for gap := n; gap > 0; gap /= 2 {
		smaller = append(smaller, n-gap)
	}
	return smaller
}
