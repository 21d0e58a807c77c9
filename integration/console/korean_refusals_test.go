package console_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// outOfReach are the folders and files, below internal, whose refusals no page shows: they answer
// only the command line, a setting or a client of the API. A sentence anywhere else needs its Korean.
var outOfReach = []string{
	"app/", "cli/", "demo/", "platform/settings/",
	"backbone/bus/kafka/", "backbone/bus/sqs/", "backbone/bus/unsubscribe.go", "backbone/cache/", "backbone/db/",
	"backbone/doctor/", "backbone/mail/", "backbone/web/access.go",
	"backbone/web/limits.go", "backbone/web/request.go", "backbone/web/unknown.go",
	"backbone/web/webtest/",
	"crawl/commands/", "crawl/crawler/trigger_queue.go", "crawl/queues.go", "crawl/sandbox/",
	"news/commands/", "news/sandbox/",
	"shop/analytics/search.go", "shop/audit_across.go", "shop/commands/", "shop/notification/fcm/",
	"shop/notification/service.go", "shop/sandbox/", "shop/shoptest/",
}

// unshown are such refusals in files that also hold others.
var unshown = []string{"TOKEN_NOT_FOUND", "UNKNOWN_SCOPE"}

// withoutArguments are the refusals whose Korean has no verbs, since their arguments are English or mean nothing to a buyer.
var withoutArguments = []string{
	"APPLICATION_ANSWERED", "FORBIDDEN", "NOT_AN_OWNER", "PAYMENT_FAILED", "RETURN_DECIDED", "TOO_MANY_FAILED_LOGINS",
	"TOO_MANY_FAILED_LOGINS_FROM_ADDRESS", "TOO_MANY_SIGNUPS",
}

type sentence struct{ file, code, english string }

func (s sentence) canBeShown() bool {
	return !slices.Contains(unshown, s.code) && !slices.ContainsFunc(outOfReach, func(start string) bool { return strings.HasPrefix(s.file, start) })
}

var (
	code = regexp.MustCompile(`^[A-Z][A-Z0-9_]+$`)
	verb = regexp.MustCompile(`%%|%(?:\[(\d)\])?([+.\d]*[a-z])`)
)

// sentences returns each code that is passed with its English to a function with a parameter named
// format or detail. So it also finds those that reach the package apperr through a helper.
func sentences(t *testing.T) (found []sentence) {
	files, constants, sayers := map[string]*ast.File{}, map[string]ast.Expr{}, map[string]bool{}
	internal := os.DirFS(internalDir)
	require.NoError(t, fs.WalkDir(internal, ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") {
			return err
		}
		files[name], err = parser.ParseFile(token.NewFileSet(), filepath.Join(internalDir, name), nil, parser.SkipObjectResolution)
		return err
	}))
	for name, file := range files {
		for node := range ast.Preorder(file) {
			if function, ok := node.(*ast.FuncDecl); ok && takesEnglish(function) {
				sayers[function.Name.Name] = true
			}
			if declared, ok := node.(*ast.GenDecl); ok && declared.Tok == token.CONST {
				for _, spec := range declared.Specs {
					for i, value := range spec.(*ast.ValueSpec).Values {
						constants[path.Dir(name)+"."+spec.(*ast.ValueSpec).Names[i].Name] = value
					}
				}
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		var textOf func(ast.Expr) string
		textOf = func(e ast.Expr) string {
			switch e := e.(type) {
			case *ast.BasicLit:
				text, _ := strconv.Unquote(e.Value) // a number has none
				return text
			case *ast.BinaryExpr:
				return textOf(e.X) + textOf(e.Y)
			case *ast.Ident:
				return textOf(constants[path.Dir(name)+"."+e.Name])
			case *ast.SelectorExpr:
				if from, ok := e.X.(*ast.Ident); ok && from.Name == "apperr" && e.Sel.Name == "ValidationFailed" {
					return "VALIDATION_FAILED"
				}
			}
			return ""
		}
		for node := range ast.Preorder(files[name]) {
			call, ok := node.(*ast.CallExpr)
			for i := 0; ok && sayers[nameOf(call.Fun)] && i+1 < len(call.Args); i++ {
				if s := (sentence{name, textOf(call.Args[i]), textOf(call.Args[i+1])}); code.MatchString(s.code) && s.english != strings.ToUpper(s.english) {
					found = append(found, s)
				}
			}
		}
	}
	return found
}

func takesEnglish(function *ast.FuncDecl) bool {
	return slices.ContainsFunc(function.Type.Params.List, func(parameter *ast.Field) bool {
		return slices.ContainsFunc(parameter.Names, func(name *ast.Ident) bool { return name.Name == "format" || name.Name == "detail" })
	})
}

func nameOf(function ast.Expr) string {
	if qualified, ok := function.(*ast.SelectorExpr); ok {
		return qualified.Sel.Name
	}
	return types.ExprString(function)
}

// verbsOf returns the verb for each argument, by its number.
func verbsOf(format string) map[int]string {
	verbs, next := map[int]string{}, 1
	for _, found := range verb.FindAllStringSubmatch(format, -1) {
		if found[1] != "" {
			next, _ = strconv.Atoi(found[1])
		}
		if found[0] != "%%" {
			verbs[next] = found[2]
			next++
		}
	}
	return verbs
}

func koreanRefusals(t *testing.T) map[string]string {
	all := map[string]string{}
	for _, name := range filesIn(t, allFolders, "ko.toml") {
		content, err := os.ReadFile(name)
		require.NoError(t, err)
		var file struct{ Refusals map[string]string }
		require.NoError(t, toml.Unmarshal(content, &file), name)
		for code, korean := range file.Refusals {
			assert.NotContains(t, slices.Collect(maps.Keys(all)), code, "%s is translated twice", code)
			all[code] = korean
		}
	}
	return all
}

func TestEveryRefusalThatAPageCanShowHasKoreanWithTheSameVerbs(t *testing.T) {
	korean, said := koreanRefusals(t), map[string]bool{}
	for _, s := range sentences(t) {
		said[s.code] = true
		if s.canBeShown() && assert.NotEmpty(t, korean[s.code], "%s of %s has no Korean: %q", s.code, s.file, s.english) {
			if slices.Contains(withoutArguments, s.code) {
				s.english = ""
			}
			assert.Equal(t, verbsOf(s.english), verbsOf(korean[s.code]), "the verbs of %s in %s", s.code, s.file)
		}
	}
	for code := range korean {
		assert.True(t, said[code], "%s has Korean, but is never said", code)
	}
}

func TestTheShopsKoreanRefusalsAreWhereEverySiteLoadsThem(t *testing.T) {
	shared := sources(t, "ko.toml", "console", "shop/words")
	for _, s := range sentences(t) {
		inShop := strings.HasPrefix(s.file, "shop/") && !strings.HasPrefix(s.file, "shop/pages/") &&
			!slices.ContainsFunc(siteFolders, func(site string) bool { return strings.HasPrefix(s.file, site) })
		if inShop && s.canBeShown() {
			assert.True(t, strings.Contains(shared, "\n"+s.code+" = "), "%s belongs in shop/words/ko.toml", s.code)
		}
	}
}
