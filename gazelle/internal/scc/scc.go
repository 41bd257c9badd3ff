// Package scc finds the cycles in a graph.
package scc

import "slices"

// Components returns the strongly connected components, each after those that
// it has edges to. It uses Tarjan's algorithm.
func Components[Node comparable](nodes []Node, successors func(Node) []Node) [][]Node {
	const finished = int(^uint(0) >> 1)
	var components [][]Node
	var stack []Node
	depth := make(map[Node]int, len(nodes)) // the place on the stack
	var visit func(Node) int
	visit = func(node Node) int {
		if d, seen := depth[node]; seen {
			return d
		}
		own := len(stack)
		depth[node] = own
		stack = append(stack, node)
		lowest := own
		for _, next := range successors(node) {
			lowest = min(lowest, visit(next))
		}
		if lowest < own {
			return lowest
		}
		for _, member := range stack[own:] {
			depth[member] = finished
		}
		components = append(components, slices.Clone(stack[own:]))
		stack = stack[:own]
		return finished
	}
	for _, node := range nodes {
		visit(node)
	}
	return components
}
