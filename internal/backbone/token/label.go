package token

import "fmt"

// Label names a token in a record of who did something. Its id is the one in `pabal tokens list`.
func (t Token) Label() string {
	switch {
	case t.ID == 0: // the admin token of the settings, which is not stored
		return "token " + t.Name
	case t.Name == "":
		return fmt.Sprintf("token %d", t.ID)
	}
	return fmt.Sprintf("token %d (%s)", t.ID, t.Name)
}
