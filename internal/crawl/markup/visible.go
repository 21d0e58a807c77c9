package markup

import "golang.org/x/net/html"

func (d *document) withVisiblePrice(own *Product, _ []candidate) *Product { return own }
func (d *document) withoutTiles(n []*html.Node) []*html.Node              { return n }
func (d *document) isAside(*html.Node) bool                               { return false }
func (d *document) needsScript(Page) bool                                 { return false }
func isFormer(*html.Node) bool                                            { return false }
