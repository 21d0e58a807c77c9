// Command pabal runs Pabal's services and the commands that look after them.
package main

import (
	"os"

	"github.com/pabal-dev/pabal/internal/program"
)

func main() { os.Exit(program.Pabal().Main()) }
