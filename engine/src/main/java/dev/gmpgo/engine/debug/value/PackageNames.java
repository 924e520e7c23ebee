package dev.gmpgo.engine.debug.value;

import dev.gmpgo.vm.bytecode.Archive;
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

/** An index of the names at the level of packages: the program's, and the library's. */
public final class PackageNames {
  private final List<DebugUnit> units;
  private final Map<String, Archive> library;

  /** Those of the library's packages that are not in the index yet. */
  private final Map<String, Archive> unread;

  private final Set<String> prefixes = new LinkedHashSet<>();
  private final Map<String, Map<String, Constant.Global>> variablesByPrefix = new HashMap<>();
  private final Map<String, DebugUnit.NamedConstant> constants = new HashMap<>();

  /** For the symbol of each type, the first name that each of its values has. */
  private final Map<String, Map<Long, String>> namesOfValues = new HashMap<>();

  public PackageNames(List<DebugUnit> units, Map<String, Archive> library) {
    this.units = units;
    this.library = library;
    unread = new HashMap<>(library);
    units.forEach(unit -> add(unit.names()));
    prefixes.addAll(library.keySet());
  }

  /** Those that a prefix, or the last element of one, may stand for; the likeliest first. */
  List<String> prefixes(String pkg) {
    List<String> found = new ArrayList<>(List.of(pkg));
    prefixes.stream().filter(prefix -> prefix.endsWith("/" + pkg)).forEach(found::add);
    return found;
  }

  Map<String, Constant.Global> variablesOf(String prefix) {
    read(prefix);
    return variablesByPrefix.getOrDefault(prefix, Map.of());
  }

  DebugUnit.@Nullable NamedConstant constant(String symbol) {
    read(prefixOf(symbol));
    return constants.get(symbol);
  }

  boolean hasType(String symbol) {
    Archive ofLibrary = library.get(prefixOf(symbol));
    return namesOfValues.containsKey(symbol)
        || (ofLibrary != null && ofLibrary.type(symbol) != null)
        || units.stream().anyMatch(unit -> unit.type(symbol) != null);
  }

  /** The constant of a type that has this value, or else its single bits that make the value up. */
  @Nullable String describe(TypeDef type, long value) {
    read(prefixOf(type.symbol()));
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

  private void read(String prefix) {
    Archive archive = unread.remove(prefix);
    if (archive != null) {
      add(archive.names());
    }
  }

  private void add(DebugUnit.Names names) {
    for (Constant.Global variable : names.variables()) {
      variablesByPrefix
          .computeIfAbsent(notePrefix(variable.symbol()), unused -> new LinkedHashMap<>())
          .put(nameOf(variable.symbol()), variable);
    }
    names.constants().forEach(this::add);
  }

  private void add(DebugUnit.NamedConstant constant) {
    notePrefix(constant.symbol());
    constants.put(constant.symbol(), constant);
    // What is shown must not depend on which packages have been read.
    if (constant.type() instanceof TypeDesc.Named type
        && (!library.containsKey(prefixOf(constant.symbol()))
            || prefixOf(constant.symbol()).equals(prefixOf(type.symbol())))
        && constant.value() instanceof Constant.Word word) {
      namesOfValues
          .computeIfAbsent(type.symbol(), unused -> new TreeMap<>())
          .putIfAbsent(word.value(), nameOf(constant.symbol()));
    }
  }

  private String notePrefix(String symbol) {
    prefixes.add(prefixOf(symbol));
    return prefixOf(symbol);
  }

  private static String prefixOf(String symbol) {
    return symbol.substring(0, Math.max(0, symbol.lastIndexOf('.')));
  }

  private static String nameOf(String symbol) {
    return symbol.substring(symbol.lastIndexOf('.') + 1);
  }
}
