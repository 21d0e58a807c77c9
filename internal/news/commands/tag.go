package commands

import (
	"bufio"
	"cmp"
	"encoding/json"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/spf13/cobra"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/pabal-dev/pabal/internal/cli"
	"github.com/pabal-dev/pabal/internal/news/tagger"
)

func (c commands) tag() *cobra.Command {
	return c.WithJSON(&cobra.Command{
		Use: "tag", Short: "Print the places and kinds of each line of standard input, and whether it reports an incident",
		Long: "Print the places and kinds of each line of standard input, and whether it reports an incident.\n" +
			"With --json it prints one object a line. It needs no database.",
		Example: "  echo '청주서 아파트 불, 주민 20명 대피' | pabal news tag --json", Args: cli.Arguments(0, 0),
		RunE: func(command *cobra.Command, _ []string) error {
			// The decoder follows a byte order mark, such as a file saved on Windows has.
			lines := bufio.NewScanner(transform.NewReader(command.InOrStdin(), unicode.BOMOverride(transform.Nop)))
			lines.Buffer(nil, 16<<20)
			for number := 1; lines.Scan(); number++ {
				if !utf8.Valid(lines.Bytes()) {
					return fmt.Errorf("line %d is not UTF-8; save the file in that, or convert it with iconv -f cp949", number)
				}
				if err := c.printTags(tagger.Tag("", lines.Text())); err != nil {
					return err
				}
			}
			return lines.Err()
		},
	})
}

func (c commands) printTags(tags tagger.Tags) error {
	if c.JSON {
		return json.NewEncoder(c.Stdout).Encode(tags)
	}
	var names []string
	for _, region := range tags.Regions {
		names = append(names, region.Name)
	}
	_, err := fmt.Fprintf(c.Stdout, "%s\t%s\t%s\n", cmp.Or(strings.Join(names, ", "), "-"),
		cmp.Or(strings.Join(tags.Kinds, ", "), "-"), map[bool]string{true: "incident", false: "-"}[tags.Incident])
	return err
}
