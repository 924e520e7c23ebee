// Goapi prints the exported names of Go's standard library, one package a line: its path, then each
// name, with methods and fields as Type.Member. Run it with real Go when the target version changes:
//
//	go run tools/goapi.go > engine/src/main/resources/dev/gmpgo/engine/library/go-api.txt
package main

import (
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"log"
	"os/exec"
	"slices"
	"strings"
)

func main() {
	list, err := exec.Command("go", "list", "-f", "{{if .GoFiles}}{{.ImportPath}}{{end}}", "std").Output()
	if err != nil {
		log.Fatal(err)
	}
	packages := importer.ForCompiler(token.NewFileSet(), "source", nil)
	for _, path := range strings.Fields(string(list)) {
		if parts := strings.Split(path, "/"); parts[0] == "vendor" || slices.Contains(parts, "internal") {
			continue
		}
		pkg, err := packages.Import(path)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(strings.Join(append([]string{path}, exportedNames(pkg)...), " "))
	}
}

func exportedNames(pkg *types.Package) (names []string) {
	for _, name := range pkg.Scope().Names() {
		object := pkg.Scope().Lookup(name)
		if !object.Exported() {
			continue
		}
		names = append(names, name)
		if typeName, ok := object.(*types.TypeName); ok && !typeName.IsAlias() {
			for _, member := range members(typeName.Type()) {
				if member.Exported() {
					names = append(names, name+"."+member.Name())
				}
			}
		}
	}
	return names
}

func members(t types.Type) (found []types.Object) {
	if structure, ok := t.Underlying().(*types.Struct); ok {
		for field := range structure.Fields() {
			found = append(found, field)
		}
	}
	if !types.IsInterface(t) {
		t = types.NewPointer(t)
	}
	for method := range types.NewMethodSet(t).Methods() {
		found = append(found, method.Obj())
	}
	return found
}
