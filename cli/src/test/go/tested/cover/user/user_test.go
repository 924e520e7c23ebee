package user_test

import (
	"fmt"

	"example.com/tested/cover/user"
)

func ExampleDescribe() {
	fmt.Println(user.Describe(-1))
	// Output: it is negative
}
