package mistakes

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"path/filepath"
	"strings"
	"testing"
)

// inspect visits every node in a package's source, without its tests. dir is from the module's root.
func inspect(t *testing.T, dir string, visit func(ast.Node)) {
	t.Helper()
	paths, _ := filepath.Glob(filepath.Join("../../..", dir, "*.go"))
	for _, path := range paths {
		if strings.HasSuffix(path, "_test.go") {
			continue
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(file) {
			visit(node)
		}
	}
}

// kinds lists the types that have a method of that name, and the constants that have a type of that name.
func kinds(t *testing.T, dir, marker string) (names []string) {
	t.Helper()
	inspect(t, dir, func(node ast.Node) {
		switch n := node.(type) {
		case *ast.FuncDecl:
			if n.Name.Name == marker {
				names = append(names, n.Recv.List[0].Type.(*ast.Ident).Name)
			}
		case *ast.ValueSpec:
			if typ, ok := n.Type.(*ast.Ident); ok && typ.Name == marker {
				names = append(names, n.Names[0].Name)
			}
		}
	})
	if len(names) == 0 {
		t.Fatalf("%s has no %s", dir, marker)
	}
	return names
}

// cases is the labels, such as "gameio.Tick", of the cases in the functions of that name.
func cases(t *testing.T, dir, function string) map[string]bool {
	t.Helper()
	labels := map[string]bool{}
	inspect(t, dir, func(node ast.Node) {
		if f, ok := node.(*ast.FuncDecl); !ok || f.Name.Name != function {
			return
		}
		for inner := range ast.Preorder(node) {
			if clause, ok := inner.(*ast.CaseClause); ok {
				for _, label := range clause.List {
					labels[types.ExprString(label)] = true
				}
			}
		}
	})
	return labels
}

func TestEveryKindHasItsCase(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ declared, marker, handled, function string }{
		{"internal/model/gameio", "isInput", "internal/game/engine", "play"},
		{"internal/model/gameio", "isRequest", "internal/server", "start"},
		{"internal/game/entity", "TimerKind", "internal/game/engine", "runTimer"},
		{"internal/model/record", "isQuery", "persistence", "answer"},
		{"internal/model/record", "isQuery", "internal/tools/walkthrough", "Answer"},
		{"internal/model/record", "isWrite", "persistence", "write"},
		{"internal/model/record", "isWrite", "internal/tools/walkthrough", "Commit"},
	} {
		handled := cases(t, c.handled, c.function)
		handled["gameio.Read"] = true // the runner takes this one before the server sees it
		if c.function == "Commit" {
			handled["record.Redact"], handled["record.Purge"] = true, true // only mud erase and mud prune cause these, and they need a database
		}
		for _, kind := range kinds(t, c.declared, c.marker) {
			if label := filepath.Base(c.declared) + "." + kind; !handled[label] {
				t.Errorf("%s has no case in the function %s of %s", label, c.function, c.handled)
			}
		}
	}
}
