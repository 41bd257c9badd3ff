package pattern

import (
	"strconv"
	"strings"

	"github.com/rules-ods/rules_ods/tool/tablegen"
)

// A label is what match failures call a node of a source pattern. Listeners see
// those messages, so the labels are the names that mlir-tblgen gives its locals.
type label struct {
	name  string
	depth int
}

func (l label) castedOp() string { return "castedOp" + strconv.Itoa(l.depth) }

func (l label) child() label { return label{"op" + strconv.Itoa(l.depth+1), l.depth + 1} }

// element is child inside an either or a variadic.
func (l label) element(i int) label { return label{"local_op_" + strconv.Itoa(i), l.depth + 1} }

// outputs names the outputs of a native matcher that a placeholder stands for.
func (l label) outputs(placeholder string, count int) (string, bool) {
	from, to, ok := PlaceholderRange(placeholder, count)
	var names []string
	for i := from; ok && i < to; i++ {
		names = append(names, "arg"+strconv.Itoa(l.depth)+"_"+strconv.Itoa(i))
	}
	return strings.Join(names, ", "), ok
}

// sharedDags finds the subtrees that a file's source patterns spell out more than
// once. Labels start afresh in those.
type sharedDags struct {
	shapeOf map[*tablegen.Dag]int
	shapes  map[string]int
	// uses counts, for each shape, the patterns and distinct shapes that hold it.
	uses []int
}

func findSharedDags(patterns []*tablegen.Record) *sharedDags {
	s := &sharedDags{shapeOf: map[*tablegen.Dag]int{}, shapes: map[string]int{}}
	for _, rec := range patterns {
		if dag, ok := rec.Value("sourcePattern").(*tablegen.Dag); ok {
			shape := s.shape(dag)
			s.uses[shape]++
		}
	}
	return s
}

// shape numbers dags so that those which read the same get the same number.
func (s *sharedDags) shape(dag *tablegen.Dag) int {
	if shape, ok := s.shapeOf[dag]; ok {
		return shape
	}
	parts := []string{dag.Op.String(), dag.Name}
	var children []int
	for _, arg := range dag.Args {
		if child, ok := arg.Value.(*tablegen.Dag); ok {
			children = append(children, s.shape(child))
			parts = append(parts, "("+strconv.Itoa(children[len(children)-1]), arg.Name)
		} else {
			parts = append(parts, arg.Value.String(), arg.Name)
		}
	}
	key := strings.Join(parts, "\x00")
	shape, ok := s.shapes[key]
	if !ok {
		shape = len(s.uses)
		s.shapes[key], s.uses = shape, append(s.uses, 0)
		for _, child := range children {
			s.uses[child]++
		}
	}
	s.shapeOf[dag] = shape
	return shape
}

func (s *sharedDags) relabel(dag *tablegen.Dag, l label) label {
	if s.uses[s.shapeOf[dag]] > 1 {
		return label{"op0", 1}
	}
	return l
}
