package dev.gmpgo.vm.bytecode;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A package that was compiled for a debugger. */
public record DebugUnit(Unit unit, Names names) implements Program {
  /** Those of the package's level. */
  public record Names(List<Constant.Global> variables, List<NamedConstant> constants) {}

  /**
   * A constant of the package's level.
   *
   * @param type its default type, if it is untyped
   * @param value a word, a real or a text
   */
  public record NamedConstant(String symbol, TypeDesc type, boolean isUntyped, Constant value) {}

  /** The symbols of those that have tables. */
  public List<String> debuggedFunctions() {
    return unit.functions().stream()
        .filter(code -> code.debugTable != null)
        .map(code -> code.header.symbol())
        .toList();
  }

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
