package dev.gmpgo.engine;

import dev.gmpgo.vm.bytecode.Code;
import dev.gmpgo.vm.bytecode.Datum;
import dev.gmpgo.vm.bytecode.Program;
import dev.gmpgo.vm.bytecode.TypeDef;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Many packages as one program. A symbol is looked for first in the package whose path it begins
 * with. Only instances of generic code and thunks are elsewhere, in whichever packages use them.
 */
final class LinkedPackages implements Program {
  private final Map<String, Program> byPath;

  LinkedPackages(Map<String, Program> byPath) {
    this.byPath = new LinkedHashMap<>(byPath);
  }

  @Override
  public @Nullable Code function(String symbol) {
    Program owner = ownerOf(symbol);
    Code code = owner == null ? null : owner.function(symbol);
    for (var rest = byPath.values().iterator(); code == null && rest.hasNext(); ) {
      code = rest.next().function(symbol);
    }
    return code;
  }

  @Override
  public @Nullable TypeDef type(String symbol) {
    Program owner = ownerOf(symbol);
    TypeDef type = owner == null ? null : owner.type(symbol);
    for (var rest = byPath.values().iterator(); type == null && rest.hasNext(); ) {
      type = rest.next().type(symbol);
    }
    return type;
  }

  @Override
  public @Nullable Datum datum(String symbol) {
    Program owner = byPath.get(symbol.substring(0, Math.max(0, symbol.lastIndexOf('.'))));
    return owner == null ? null : owner.datum(symbol);
  }

  @Override
  public boolean convertsUnsafePointers() {
    for (Program program : byPath.values()) {
      if (program.convertsUnsafePointers()) {
        return true;
      }
    }
    return false;
  }

  /** A path may have dots of its own, so each dot is tried. */
  private @Nullable Program ownerOf(String symbol) {
    Program owner = null;
    for (int dot = symbol.indexOf('.'); owner == null && dot > 0; ) {
      owner = byPath.get(symbol.substring(0, dot));
      dot = symbol.indexOf('.', dot + 1);
    }
    return owner;
  }
}
