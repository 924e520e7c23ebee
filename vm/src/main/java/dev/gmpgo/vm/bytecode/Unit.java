package dev.gmpgo.vm.bytecode;

import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the compiler makes of one package. It includes the generic instances that the package uses,
 * which other units may repeat under the same symbols.
 */
public final class Unit implements Program {
  private final Map<String, Code> functions = new LinkedHashMap<>();
  private final Map<String, TypeDef> types = new LinkedHashMap<>();
  private final Map<String, Datum> data;
  private final @Nullable String initializer;
  private final boolean convertsUnsafePointers;

  public Unit(
      Collection<Code> functions,
      Collection<TypeDef> types,
      Map<String, Datum> data,
      @Nullable String initializer,
      boolean convertsUnsafePointers) {
    for (Code code : functions) {
      this.functions.put(code.header.symbol(), code);
    }
    for (TypeDef type : types) {
      this.types.put(type.symbol(), type);
    }
    this.data = new LinkedHashMap<>(data);
    this.initializer = initializer;
    this.convertsUnsafePointers = convertsUnsafePointers;
  }

  /**
   * The function that sets the package's variables and calls its init functions, or null if there
   * is nothing to do. It does not initialise imports.
   */
  public @Nullable String initializer() {
    return initializer;
  }

  public Collection<Code> functions() {
    return Collections.unmodifiableCollection(functions.values());
  }

  public Collection<TypeDef> types() {
    return Collections.unmodifiableCollection(types.values());
  }

  /** By the symbols of their variables. */
  public Map<String, Datum> data() {
    return Collections.unmodifiableMap(data);
  }

  @Override
  public @Nullable Datum datum(String symbol) {
    return data.get(symbol);
  }

  @Override
  public @Nullable Code function(String symbol) {
    return functions.get(symbol);
  }

  @Override
  public @Nullable TypeDef type(String symbol) {
    return types.get(symbol);
  }

  @Override
  public boolean convertsUnsafePointers() {
    return convertsUnsafePointers;
  }
}
