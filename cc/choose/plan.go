package choose

import (
	"cmp"
	"math/big"
	"slices"
)

// The costs of a precompiled header, against 1 for each byte of code that a compiler reads.
const (
	costPerHeader    = 300_000
	clangCostPerByte = 1.5
	gccCostPerByte   = 2.0
	// patience is how many steps a search takes past its best result.
	patience = 3
)

type source struct {
	includes []include
	files    *big.Int
	// spared is the weight of the best header that it has so far.
	spared int
}

// A candidate is a header of all the files that some sources share.
type candidate struct {
	users  []*source
	files  *big.Int
	weight int
	gain   int
}

type planner struct {
	*Scanner
	canChain bool
	sources  []*source
	// direct has the files that any source names itself.
	direct []*file
	built  []candidate
}

// Plan returns the includes of at most limit headers for a target's sources, smallest first.
// The headers of its dependencies, whose includes are in existing, cost nothing.
func (s *Scanner) Plan(sources []string, existing [][]string, limit int, canChain bool) (headers [][]string) {
	p := &planner{Scanner: s, canChain: canChain}
	named := map[*file]bool{}
	for _, name := range sources {
		includes := s.read(name, true).includes
		p.sources = append(p.sources, &source{includes: includes, files: closure(includes)})
		for _, i := range includes {
			if !named[i.file] {
				named[i.file], p.direct = true, append(p.direct, i.file)
			}
		}
	}
	for _, spellings := range existing {
		var includes []include
		for _, spelling := range spellings {
			includes = append(includes, s.resolve(spelling, ""))
		}
		if !slices.ContainsFunc(includes, func(i include) bool { return i.file == nil }) {
			files := closure(includes)
			p.adopt(candidate{files: files, weight: s.weigh(files)})
		}
	}
	var chosen []candidate
	for range limit {
		best := p.search()
		if best.gain <= 0 {
			break
		}
		p.adopt(best)
		chosen = append(chosen, best)
	}
	slices.SortStableFunc(chosen, func(a, b candidate) int { return cmp.Compare(a.weight, b.weight) })
	for _, c := range chosen {
		headers = append(headers, c.includes())
	}
	return headers
}

func (p *planner) adopt(c candidate) {
	p.built = append(p.built, c)
	for _, s := range p.sources {
		if contains(s.files, c.files) {
			s.spared = max(s.spared, c.weight)
		}
	}
}

// search starts from all the sources, and at each step keeps those that include one more file.
func (p *planner) search() candidate {
	current := p.shared(p.sources)
	best := current
	for steps := 0; steps < patience; steps++ {
		var next candidate
		for _, f := range p.direct {
			users := slices.DeleteFunc(slices.Clone(current.users), func(s *source) bool { return !has(s.files, f) })
			if len(users) < 2 || len(users) == len(current.users) {
				continue
			}
			if c := p.shared(users); next.users == nil || c.gain > next.gain {
				next = c
			}
		}
		if next.users == nil {
			break
		}
		if current = next; current.gain > best.gain {
			best, steps = current, -1
		}
	}
	return best
}

func (p *planner) shared(users []*source) candidate {
	c := candidate{users: users, files: new(big.Int)}
	for i, s := range users {
		if i == 0 {
			c.files.Set(s.files)
		}
		c.files.And(c.files, s.files)
	}
	c.weight = p.weigh(c.files)
	for _, s := range users {
		c.gain += max(c.weight-s.spared, 0)
	}
	c.gain -= p.cost(c)
	return c
}

func (p *planner) cost(c candidate) int {
	if !p.canChain {
		return costPerHeader + int(gccCostPerByte*float64(c.weight))
	}
	parent := 0
	for _, b := range p.built {
		if b.weight > parent && contains(c.files, b.files) {
			parent = b.weight
		}
	}
	return costPerHeader + int(clangCostPerByte*float64(c.weight-parent))
}

// includes returns lines that reach the candidate's files, in the order in which its first user reaches them.
func (c candidate) includes() (spellings []string) {
	seen := new(big.Int)
	var visit func([]include)
	visit = func(includes []include) {
		for _, i := range includes {
			switch {
			case has(seen, i.file):
			case has(c.files, i.file) && i.file.isGuarded:
				spellings = append(spellings, i.spelling)
				seen.Or(seen, closure([]include{i}))
			default:
				seen.SetBit(seen, i.file.index, 1)
				visit(i.file.includes)
			}
		}
	}
	visit(c.users[0].includes)
	return spellings
}
