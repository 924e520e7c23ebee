package dev.gmpgo.engine.debug.value;

import dev.gmpgo.vm.bytecode.Constant;
import dev.gmpgo.vm.bytecode.DebugUnit;
import dev.gmpgo.vm.bytecode.TypeDef;
import dev.gmpgo.vm.bytecode.TypeDesc;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** An index of the names at the level of packages: the program's, and those that it imports. */
public final class PackageNames {
  private final List<DebugUnit> units;
  private final Set<String> prefixes = new LinkedHashSet<>();
  private final Map<String, Map<String, Constant.Global>> variablesByPrefix = new HashMap<>();
  private final Map<String, DebugUnit.NamedConstant> constants = new HashMap<>();

  /** For the symbol of each type, the first name that each of its values has. */
  private final Map<String, Map<Long, String>> namesOfValues = new HashMap<>();

  public PackageNames(List<DebugUnit> units) {
    this.units = units;
    for (DebugUnit unit : units) {
      for (Constant.Global variable : unit.variables()) {
        variablesByPrefix
            .computeIfAbsent(notePrefix(variable.symbol()), unused -> new LinkedHashMap<>())
            .put(nameOf(variable.symbol()), variable);
      }
      unit.constants().forEach(this::add);
    }
  }

  /** Those that a prefix, or the last element of one, may stand for; the likeliest first. */
  List<String> prefixes(String pkg) {
    List<String> found = new ArrayList<>(List.of(pkg));
    prefixes.stream().filter(prefix -> prefix.endsWith("/" + pkg)).forEach(found::add);
    return found;
  }

  Map<String, Constant.Global> variablesOf(String prefix) {
    return variablesByPrefix.getOrDefault(prefix, Map.of());
  }

  DebugUnit.@Nullable NamedConstant constant(String symbol) {
    return constants.get(symbol);
  }

  boolean hasType(String symbol) {
    return namesOfValues.containsKey(symbol)
        || units.stream().anyMatch(unit -> unit.type(symbol) != null);
  }

  /** The constant of a type that has this value, or else its single bits that make the value up. */
  @Nullable String describe(TypeDef type, long value) {
    Map<Long, String> names = namesOfValues.getOrDefault(type.symbol(), Map.of());
    if (value == 0 || names.containsKey(value)) {
      return names.get(value);
    }
    StringJoiner flags = new StringJoiner("|");
    for (long rest = value; rest != 0; rest &= rest - 1) {
      String flag = names.get(Long.lowestOneBit(rest));
      if (flag == null) {
        return null;
      }
      flags.add(flag);
    }
    return flags.toString();
  }

  private void add(DebugUnit.NamedConstant constant) {
    notePrefix(constant.symbol());
    constants.put(constant.symbol(), constant);
    if (constant.type() instanceof TypeDesc.Named type
        && constant.value() instanceof Constant.Word word) {
      namesOfValues
          .computeIfAbsent(type.symbol(), unused -> new TreeMap<>())
          .putIfAbsent(word.value(), nameOf(constant.symbol()));
    }
  }

  private String notePrefix(String symbol) {
    String prefix = symbol.substring(0, Math.max(0, symbol.lastIndexOf('.')));
    prefixes.add(prefix);
    return prefix;
  }

  private static String nameOf(String symbol) {
    return symbol.substring(symbol.lastIndexOf('.') + 1);
  }
}
