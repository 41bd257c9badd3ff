package pch

// Compile makes the job's object and its dependency file. It returns the compiler's messages,
// and the header that was used, if any.
//
// Whatever goes wrong with a header, the command then runs as Bazel gave it. So every error is the
// one that rules_cc would show, and a header from before an upgrade of the compiler does no harm.
func (j Job) Compile() (messages []byte, used *Header, err error) {
	if len(j.Offers) > 0 && j.TakesHeader() {
		// This run does the work of layering_check too.
		if natural, err := j.preprocess("-MD", "-MF", j.Depfile); err == nil {
			if h, _ := j.fit(natural); h != nil {
				stdout, stderr, err := j.WithoutLayering().Run(append(h.flags(j.Command), "-c", j.Source, "-o", j.Object)...)
				if err == nil {
					return append(stdout, stderr...), h, nil
				}
			}
		}
	}
	stdout, stderr, err := j.Run("-MD", "-MF", j.Depfile, "-c", j.Source, "-o", j.Object)
	return append(stdout, stderr...), nil, err
}
