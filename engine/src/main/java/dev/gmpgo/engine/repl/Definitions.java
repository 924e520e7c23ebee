package dev.gmpgo.engine.repl;

import dev.gmpgo.compiler.check.GrowingPackage.Addition;
import dev.gmpgo.compiler.check.GrowingPackage.Mention;
import dev.gmpgo.compiler.types.ConstSymbol;
import dev.gmpgo.compiler.types.FuncSymbol;
import dev.gmpgo.compiler.types.FuncType;
import dev.gmpgo.compiler.types.NamedType;
import dev.gmpgo.compiler.types.Symbol;
import dev.gmpgo.compiler.types.TypeSymbol;
import dev.gmpgo.compiler.types.VarSymbol;
import dev.gmpgo.engine.repl.EntryCompiler.CompiledStep;
import dev.gmpgo.grammar.tree.Decl;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What is declared now and what each declaration uses, to say what a redefinition leaves behind.
 */
final class Definitions {
  private record Definition(Symbol symbol, Set<String> uses) {}

  private final Map<String, Definition> byName = new LinkedHashMap<>();

  /** {@code f}, or {@code T.m}. */
  static String name(Symbol symbol) {
    NamedType receiver = receiver(symbol);
    return receiver == null ? symbol.name() : receiver.symbol().name() + "." + symbol.name();
  }

  /** The same for two symbols exactly if they have one place in the machine. */
  static String place(Symbol symbol) {
    NamedType receiver = receiver(symbol);
    String owner = receiver == null ? symbol.pkg().path() : place(receiver.symbol());
    return owner
        + "."
        + symbol.name()
        + (symbol instanceof FuncSymbol f ? f.origin() : symbol).revision();
  }

  static @Nullable NamedType receiver(Symbol symbol) {
    return symbol instanceof FuncSymbol function ? function.receiverBase() : null;
  }

  /** The mentions that lie in an extent. */
  static List<Mention> mentionsIn(CompiledStep step, int start, int end) {
    return step.additions().stream()
        .flatMap(addition -> addition.mentions().stream())
        .filter(mention -> mention.name().pos() >= start && mention.name().pos() < end)
        .toList();
  }

  List<String> variables() {
    return byName.values().stream()
        .map(Definition::symbol)
        .filter(VarSymbol.class::isInstance)
        .map(Symbol::name)
        .toList();
  }

  @Nullable Symbol find(String name) {
    Definition definition = byName.get(name);
    return definition == null ? null : definition.symbol;
  }

  void remove(String name) {
    byName.remove(name);
  }

  /** Takes in an entry, and returns a sentence for each old definition that is still in use. */
  List<String> update(List<CompiledStep> entry) {
    List<Symbol> outdated = new ArrayList<>();
    for (CompiledStep step : entry) {
      Addition last = step.additions().get(step.additions().size() - 1);
      List<Decl> decls = step.step().decls();
      for (Map.Entry<Symbol, @Nullable Symbol> declared : last.declared().entrySet()) {
        Symbol symbol = declared.getKey();
        Symbol old = declared.getValue();
        byName.put(name(symbol), new Definition(symbol, uses(symbol, step, decls)));
        if (old != null && !place(old).equals(place(symbol))) {
          outdated.add(old);
        }
      }
    }
    List<String> notes = new ArrayList<>();
    for (Symbol old : outdated) {
      String place = place(old);
      List<String> users =
          byName.values().stream()
              .filter(user -> user.uses.contains(place))
              .map(user -> name(user.symbol))
              .toList();
      if (!users.isEmpty()) {
        notes.add(
            String.join(", ", users)
                + (users.size() == 1 ? " still uses" : " still use")
                + " the old "
                + name(old));
      }
    }
    return notes;
  }

  /** A variable's value was computed once: it goes on using only its type, or its code. */
  private static Set<String> uses(Symbol symbol, CompiledStep step, List<Decl> decls) {
    Set<String> uses = new HashSet<>();
    if (symbol instanceof VarSymbol || symbol instanceof ConstSymbol) {
      for (TypeSymbol type : NamedTypes.in(symbol.type())) {
        uses.add(place(type));
      }
    }
    if (!(symbol instanceof VarSymbol) || symbol.type() instanceof FuncType) {
      for (Decl decl : decls) {
        Decl.Extent extent = decl.extent();
        if (extent.start() <= symbol.pos() && symbol.pos() < extent.end()) {
          for (Mention mention : mentionsIn(step, extent.start(), extent.end())) {
            if (mention.symbol().isPackageLevel()) {
              uses.add(place(mention.symbol()));
            }
          }
          break;
        }
      }
    }
    return uses;
  }
}
