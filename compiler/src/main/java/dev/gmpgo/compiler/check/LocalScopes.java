package dev.gmpgo.compiler.check;

import dev.gmpgo.compiler.types.Symbol;
import dev.gmpgo.compiler.types.VarSymbol;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The nested blocks within one declaration. A lookup takes the same time at any depth. */
final class LocalScopes {
  /** A name's meaning in one block. */
  static final class Binding {
    final Symbol symbol;
    final int depth;
    final @Nullable Binding hidden;

    /** What messages call it, if it is a variable. */
    String role = "local variable";

    /** Whether it has been read, or need not be. */
    boolean used;

    private Binding(Symbol symbol, int depth, @Nullable Binding hidden) {
      this.symbol = symbol;
      this.depth = depth;
      this.hidden = hidden;
    }
  }

  private final Map<String, Binding> visible = new HashMap<>();
  private final List<Binding> declared = new ArrayList<>();
  private int depth;

  boolean isOpen() {
    return depth > 0;
  }

  void open() {
    depth++;
  }

  /** Leaves the innermost block, and returns its variables that were never used. */
  List<Symbol> close() {
    List<Symbol> unused = new ArrayList<>(0);
    while (!declared.isEmpty() && declared.get(declared.size() - 1).depth == depth) {
      Binding binding = declared.remove(declared.size() - 1);
      if (binding.hidden == null) {
        visible.remove(binding.symbol.name());
      } else {
        visible.put(binding.symbol.name(), binding.hidden);
      }
      if (!binding.used && binding.symbol instanceof VarSymbol) {
        unused.add(binding.symbol);
      }
    }
    depth--;
    return unused;
  }

  Binding add(Symbol symbol) {
    Binding binding = new Binding(symbol, depth, visible.get(symbol.name()));
    visible.put(symbol.name(), binding);
    declared.add(binding);
    return binding;
  }

  @Nullable Binding find(String name) {
    return visible.get(name);
  }

  @Nullable Binding findInInnermost(String name) {
    Binding binding = visible.get(name);
    return binding != null && binding.depth == depth ? binding : null;
  }

  Set<String> names() {
    return new TreeSet<>(visible.keySet());
  }
}
