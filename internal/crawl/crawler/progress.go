package crawler

// Done is how many tasks were carried out, well or badly. Unlike Finished, it leaves out those that were cancelled.
func (p Progress) Done() int { return p.Succeeded + p.Failed }
