package dev.gmpgo.engine;

import dev.gmpgo.vm.bytecode.Code;
import dev.gmpgo.vm.bytecode.Datum;
import dev.gmpgo.vm.bytecode.Program;
import dev.gmpgo.vm.bytecode.TypeDef;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Many packages as one program. A symbol is looked for first in the package whose prefix it begins
 * with. Only instances of generic code and thunks are elsewhere, in whichever packages use them.
 */
final class LinkedPackages implements Program {
  private final Map<String, Program> byPrefix;

  LinkedPackages(Map<String, Program> byPrefix) {
    this.byPrefix = new LinkedHashMap<>(byPrefix);
  }

  @Override
  public @Nullable Code function(String symbol) {
    Program owner = ownerOf(symbol);
    Code code = owner == null ? null : owner.function(symbol);
    for (var rest = byPrefix.values().iterator(); code == null && rest.hasNext(); ) {
      code = rest.next().function(symbol);
    }
    return code;
  }

  @Override
  public boolean hasFunction(String symbol) {
    Program owner = ownerOf(symbol);
    boolean has = owner != null && owner.hasFunction(symbol);
    for (var rest = byPrefix.values().iterator(); !has && rest.hasNext(); ) {
      has = rest.next().hasFunction(symbol);
    }
    return has;
  }

  @Override
  public @Nullable TypeDef type(String symbol) {
    Program owner = ownerOf(symbol);
    TypeDef type = owner == null ? null : owner.type(symbol);
    for (var rest = byPrefix.values().iterator(); type == null && rest.hasNext(); ) {
      type = rest.next().type(symbol);
    }
    return type;
  }

  @Override
  public @Nullable Datum datum(String symbol) {
    Program owner = ownerOf(symbol);
    return owner == null ? null : owner.datum(symbol);
  }

  @Override
  public boolean convertsUnsafePointers() {
    for (Program program : byPrefix.values()) {
      if (program.convertsUnsafePointers()) {
        return true;
      }
    }
    return false;
  }

  /** A prefix has no dot after its last slash, and a function's or type's name has no slash. */
  private @Nullable Program ownerOf(String symbol) {
    int bracket = symbol.indexOf('[');
    int slash = symbol.lastIndexOf('/', bracket < 0 ? symbol.length() : bracket);
    int dot = symbol.indexOf('.', slash + 1);
    return dot < 0 ? null : byPrefix.get(symbol.substring(0, dot));
  }
}
