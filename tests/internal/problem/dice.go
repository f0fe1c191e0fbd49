package problem

import "math/rand"

// FullSize is the size at which shapes stop growing.
const FullSize = 30

// Dice are a shape's only source of chance.
type Dice struct {
	*rand.Rand
	size int
}

// NewDice returns dice for inputs of a size from 1 to FullSize.
func NewDice(seed int64, size int) Dice {
	return Dice{rand.New(rand.NewSource(seed)), min(size, FullSize)}
}

// Between returns a number from lo to hi, each equally likely.
func (d Dice) Between(lo, hi int) int { return lo + d.Intn(hi-lo+1) }

// Scaled returns a number from lo up to a bound that reaches hi at full size.
func (d Dice) Scaled(lo, hi int) int {
	return d.Between(lo, lo+((hi-lo)*d.size+FullSize-1)/FullSize)
}

// Edgy returns a number from lo to hi. Half of the time it is within 2 of an end.
func (d Dice) Edgy(lo, hi int) int {
	offset := min(Pick(d, 0, 0, 1, 2), hi-lo)
	switch d.Intn(4) {
	case 0:
		return lo + offset
	case 1:
		return hi - offset
	}
	return d.Between(lo, hi)
}

// Coin reports true half of the time.
func (d Dice) Coin() bool { return d.Intn(2) == 0 }

// Pick returns one of the choices.
func Pick[T any](d Dice, choices ...T) T { return choices[d.Intn(len(choices))] }
