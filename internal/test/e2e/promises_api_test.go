package e2e

import (
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"iter"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
)

const modulePath = "cragwood"

func (r release) checkAPI(t *testing.T) {
	t.Parallel()
	released, today := publicPackages(t, r.source), publicPackages(t, repositoryRoot(t))
	want, got := describeAPI(released, released), describeAPI(today, released)
	if len(want) == 0 {
		t.Fatal("the release exports nothing")
	}
	for _, name := range slices.Sorted(maps.Keys(want)) {
		switch shape, exists := got[name]; {
		case !exists:
			t.Errorf("%s is gone; it was %s", name, want[name])
		case shape != want[name]:
			t.Errorf("%s has changed:\nwas %s\n is %s", name, want[name], shape)
		}
	}
	t.Logf("compared %d names in %d packages", len(want), len(released))
}

// publicPackages loads, by import path, the packages in dir that another module can import.
func publicPackages(t *testing.T, dir string) map[string]*types.Package {
	t.Helper()
	const format = `{{if ne .Name "main"}}{{.ImportPath}} {{.Export}}{{end}}`
	exportFiles := map[string]string{}
	for line := range strings.Lines(stdout(t, command("go", dir, "list", "-buildvcs=false", "-export", "-f", format, "./..."))) {
		path, file, _ := strings.Cut(strings.TrimSpace(line), " ")
		if file != "" && !isInternal(path) {
			exportFiles[path] = file
		}
	}
	loader := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) { return os.Open(exportFiles[path]) })
	packages := map[string]*types.Package{}
	for path := range exportFiles {
		pkg, err := loader.Import(path)
		must(t, err)
		packages[path] = pkg
	}
	return packages
}

func isInternal(path string) bool { return strings.Contains(path+"/", "/internal/") }

// exported yields each exported object with its full name.
func exported(packages map[string]*types.Package) iter.Seq2[string, types.Object] {
	return func(yield func(string, types.Object) bool) {
		for _, path := range slices.Sorted(maps.Keys(packages)) {
			scope := packages[path].Scope()
			for _, name := range scope.Names() {
				if token.IsExported(name) && !yield(path+"."+name, scope.Lookup(name)) {
					return
				}
			}
		}
	}
}

// describeAPI returns the shape of every exported name, field and method.
func describeAPI(packages, released map[string]*types.Package) map[string]string {
	objects, names := maps.Collect(exported(packages)), typeNames{}
	for name := range exported(released) {
		if object, isType := objects[name].(*types.TypeName); isType {
			if named, isNamed := types.Unalias(object.Type()).(*types.Named); isNamed {
				names[named.Obj()] = name
			}
		}
	}
	api := map[string]string{}
	for name, object := range objects {
		switch object.(type) {
		case *types.Const:
			api[name] = "const " + names.shape(object.Type())
		case *types.Var:
			api[name] = "var " + names.shape(object.Type())
		case *types.Func:
			api[name] = names.shape(object.Type())
		case *types.TypeName:
			names.describeType(api, name, types.Unalias(object.Type()))
		}
	}
	return api
}

// typeNames gives the name that a type was released under, which it keeps if it moves and leaves an alias.
type typeNames map[*types.TypeName]string

func (n typeNames) describeType(api map[string]string, name string, typ types.Type) {
	if _, isStruct := typ.Underlying().(*types.Struct); isStruct {
		api[name] = "type struct" // which may gain fields
	} else {
		api[name] = "type " + n.shape(typ.Underlying())
	}
	for _, field := range fieldNames(typ, map[types.Type]bool{}) {
		if selection, ok := types.LookupSelection(typ, true, nil, field); ok && selection.Kind() == types.FieldVal {
			api[name+"."+field] = "field " + n.shape(selection.Type())
		}
	}
	for receiver, typ := range map[string]types.Type{name: typ, "(*" + name + ")": types.NewPointer(typ)} {
		for method := range types.NewMethodSet(typ).Methods() {
			if method.Obj().Exported() {
				api[receiver+"."+method.Obj().Name()] = n.shape(method.Type())
			}
		}
	}
}

// fieldNames lists a struct's exported fields, with those of what it embeds.
func fieldNames(typ types.Type, seen map[types.Type]bool) (names []string) {
	if pointer, isPointer := typ.Underlying().(*types.Pointer); isPointer {
		typ = pointer.Elem()
	}
	fields, isStruct := typ.Underlying().(*types.Struct)
	if !isStruct || seen[fields] {
		return nil
	}
	seen[fields] = true
	for field := range fields.Fields() {
		if field.Exported() {
			names = append(names, field.Name())
		}
		if field.Embedded() {
			names = append(names, fieldNames(field.Type(), seen)...)
		}
	}
	return names
}

// shape spells a type without what its users cannot depend on: the names of parameters and of internal types.
func (n typeNames) shape(typ types.Type) string {
	switch typ := types.Unalias(typ).(type) {
	case *types.Named:
		return n.name(typ.Obj()) + brackets(n.shapes(typ.TypeArgs().Types()))
	case *types.TypeParam:
		return fmt.Sprint("T", typ.Index())
	case *types.Pointer:
		return "*" + n.shape(typ.Elem())
	case *types.Slice:
		return "[]" + n.shape(typ.Elem())
	case *types.Array:
		return fmt.Sprintf("[%d]%s", typ.Len(), n.shape(typ.Elem()))
	case *types.Map:
		return fmt.Sprintf("map[%s]%s", n.shape(typ.Key()), n.shape(typ.Elem()))
	case *types.Chan:
		return map[types.ChanDir]string{types.SendRecv: "chan ", types.SendOnly: "chan<- ", types.RecvOnly: "<-chan "}[typ.Dir()] + n.shape(typ.Elem())
	case *types.Signature:
		params := n.shapes(typesOf(typ.Params()))
		if typ.Variadic() {
			params += "..."
		}
		return fmt.Sprintf("func(%s) (%s)", params, n.shapes(typesOf(typ.Results())))
	case *types.Struct:
		return "struct{" + n.members(typ.NumFields(), func(i int) types.Object { return typ.Field(i) }) + "}"
	case *types.Interface:
		return "interface{" + n.members(typ.NumMethods(), func(i int) types.Object { return typ.Method(i) }) + "}"
	default:
		return typ.String()
	}
}

func (n typeNames) name(object *types.TypeName) string {
	switch pkg := object.Pkg(); {
	case n[object] != "":
		return n[object]
	case pkg == nil:
		return object.Name()
	case strings.HasPrefix(pkg.Path()+"/", modulePath+"/"):
		return "internal"
	default:
		return pkg.Path() + "." + object.Name()
	}
}

func (n typeNames) shapes(list iter.Seq[types.Type]) string {
	var shapes []string
	for typ := range list {
		shapes = append(shapes, n.shape(typ))
	}
	return strings.Join(shapes, ", ")
}

func (n typeNames) members(count int, member func(int) types.Object) string {
	var shapes []string
	for i := range count {
		if m := member(i); m.Exported() {
			shapes = append(shapes, m.Name()+" "+n.shape(m.Type()))
		}
	}
	return strings.Join(shapes, "; ")
}

func typesOf(tuple *types.Tuple) iter.Seq[types.Type] {
	var list []types.Type
	for variable := range tuple.Variables() {
		list = append(list, variable.Type())
	}
	return slices.Values(list)
}

func brackets(list string) string {
	if list == "" {
		return ""
	}
	return "[" + list + "]"
}
