package dev.gmpgo.engine.repl;

import dev.gmpgo.compiler.types.ArrayType;
import dev.gmpgo.compiler.types.ChanType;
import dev.gmpgo.compiler.types.FuncType;
import dev.gmpgo.compiler.types.InterfaceType;
import dev.gmpgo.compiler.types.MapType;
import dev.gmpgo.compiler.types.NamedType;
import dev.gmpgo.compiler.types.PointerType;
import dev.gmpgo.compiler.types.SliceType;
import dev.gmpgo.compiler.types.StructType;
import dev.gmpgo.compiler.types.Type;
import dev.gmpgo.compiler.types.TypeSymbol;
import java.util.LinkedHashSet;
import java.util.Set;

/** Finds the defined types that are named in the spelling of a type. */
final class NamedTypes {
  private final Set<TypeSymbol> found = new LinkedHashSet<>();

  private NamedTypes() {}

  static Set<TypeSymbol> in(Type type) {
    NamedTypes search = new NamedTypes();
    search.visit(type);
    return search.found;
  }

  private void visit(Type type) {
    if (type instanceof NamedType named) {
      found.add(named.symbol());
      named.typeArgs().forEach(this::visit);
    } else if (type instanceof PointerType pointer) {
      visit(pointer.element());
    } else if (type instanceof SliceType slice) {
      visit(slice.element());
    } else if (type instanceof ArrayType array) {
      visit(array.element());
    } else if (type instanceof ChanType chan) {
      visit(chan.element());
    } else if (type instanceof MapType map) {
      visit(map.key());
      visit(map.value());
    } else if (type instanceof FuncType func) {
      func.params().forEach(this::visit);
      func.results().forEach(this::visit);
    } else if (type instanceof StructType struct) {
      struct.fields().forEach(field -> visit(field.type()));
    } else if (type instanceof InterfaceType iface) {
      iface.methods().forEach(method -> visit(method.signature()));
    }
  }
}
