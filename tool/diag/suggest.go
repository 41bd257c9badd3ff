package diag

import "strings"

// maxSuggestedLength bounds the quadratic comparison of two names.
const maxSuggestedLength = 256

// DidYouMean returns "; did you mean 'x'?" for the candidate nearest to name,
// or "" if none is near. The order of the candidates does not matter.
func DidYouMean(name string, candidates []string) string {
	if nearest, ok := Nearest(name, candidates); ok {
		return "; did you mean '" + nearest + "'?"
	}
	return ""
}

// Nearest returns the candidate that name is most likely a misspelling of, if any.
func Nearest(name string, candidates []string) (string, bool) {
	if len(name) > maxSuggestedLength {
		return "", false
	}
	folded := strings.ToLower(name)
	limit := (len(name) + 1) / 3
	best, bestDistance := "", limit+1
	for _, candidate := range candidates {
		if candidate == name || len(candidate) > len(name)+limit || len(candidate) < len(name)-limit {
			continue
		}
		distance := editDistance(folded, strings.ToLower(candidate))
		if distance < bestDistance || distance == bestDistance && candidate < best {
			best, bestDistance = candidate, distance
		}
	}
	return best, best != ""
}

// editDistance counts the insertions, deletions, replacements and swaps of
// neighbours that turn a into b.
func editDistance(a, b string) int {
	width := len(b) + 1
	rows := make([]int, 3*width)
	older, previous, current := rows[:width], rows[width:2*width], rows[2*width:]
	for j := range previous {
		previous[j] = j
	}
	for i := 1; i <= len(a); i++ {
		current[0] = i
		for j := 1; j <= len(b); j++ {
			replace := previous[j-1]
			if a[i-1] != b[j-1] {
				replace++
			}
			current[j] = min(replace, previous[j]+1, current[j-1]+1)
			if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
				current[j] = min(current[j], older[j-2]+1)
			}
		}
		older, previous, current = previous, current, older
	}
	return previous[len(b)]
}
