package shop

type Item struct {
	Name  string
	Price int
}

type Box[T any] struct{ Held T }

var sold int

func Sell(it *Item) int {
	sold++
	return it.Price
}
