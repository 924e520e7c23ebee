package dev.gmpgo.vm.bytecode;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A package that was compiled for a debugger.
 *
 * @param tables by the symbols of their functions
 * @param variables those of the package's level
 */
public record DebugUnit(
    Unit unit,
    Map<String, DebugTable> tables,
    List<Constant.Global> variables,
    List<NamedConstant> constants)
    implements Program {
  /**
   * A constant of the package's level.
   *
   * @param type its default type, if it is untyped
   * @param value a word, a real or a text
   */
  public record NamedConstant(String symbol, TypeDesc type, boolean isUntyped, Constant value) {}

  @Override
  public @Nullable Code function(String symbol) {
    return unit.function(symbol);
  }

  @Override
  public @Nullable TypeDef type(String symbol) {
    return unit.type(symbol);
  }

  @Override
  public @Nullable Datum datum(String symbol) {
    return unit.datum(symbol);
  }

  @Override
  public boolean convertsUnsafePointers() {
    return unit.convertsUnsafePointers();
  }
}
