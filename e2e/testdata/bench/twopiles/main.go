// Twopiles counts the lost starts of "+1 or ×2, two piles" with a loop that
// knows this one game. It is the limit that the general solver is measured against.
package main

import (
	"fmt"
	"log"
	"os"
	"strconv"
)

func main() {
	target, err := strconv.Atoi(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	wins := make([]bool, target*target)
	lost := func(a, b int) bool { return a+b >= target || !wins[a*target+b] }
	count := 0
	for a := target - 1; a >= 1; a-- {
		for b := target - a - 1; b >= 1; b-- {
			if lost(a+1, b) || lost(a, b+1) || lost(a*2, b) || lost(a, b*2) {
				wins[a*target+b] = true
			} else {
				count++
			}
		}
	}
	fmt.Println(count)
}
