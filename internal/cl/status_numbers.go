package cl

// StatusNumbers returns the number of each error code by its name, since programs print the one and reports the other.
func StatusNumbers() map[string]int {
	numbers := map[string]int{}
	for status, name := range namesOfStatus {
		numbers[name] = int(status)
	}
	return numbers
}
