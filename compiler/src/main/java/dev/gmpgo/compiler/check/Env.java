package dev.gmpgo.compiler.check;

import dev.gmpgo.compiler.constant.Constant;
import dev.gmpgo.compiler.types.ChanType;
import dev.gmpgo.compiler.types.Identity;
import dev.gmpgo.compiler.types.Symbol;
import dev.gmpgo.compiler.types.Type;
import dev.gmpgo.compiler.types.TypeParam;
import dev.gmpgo.compiler.types.TypeStrings;
import dev.gmpgo.compiler.types.Types;
import dev.gmpgo.compiler.types.VarSymbol;
import dev.gmpgo.grammar.tree.Diagnostic;
import dev.gmpgo.grammar.tree.Expr;
import dev.gmpgo.grammar.tree.Node;
import dev.gmpgo.grammar.tree.Printer;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Where the checker stands within one package-level declaration, and the topics of the
 * specification, which reach each other through it.
 */
final class Env {
  final FileScope file;
  final Unit unit;
  final Facts facts;
  final PointerUses pointerUses;
  final LocalScopes scopes = new LocalScopes();

  final Expressions expressions = new Expressions(this);
  final TypeExpressions types = new TypeExpressions(this);
  final Untyped untyped = new Untyped(this);
  final Assignments assignments = new Assignments(this);

  /** The package-level constants, variables and functions that the declaration mentions. */
  final Set<Symbol> dependencies = new LinkedHashSet<>();

  /** The type parameters of the function that is being declared. */
  List<TypeParam> outerParams = List.of();

  /** Null outside a constant declaration. */
  @Nullable Constant iota;

  /** Where errors go instead, while a constant repeats the expression of an earlier line. */
  int errorPos = Node.NO_POS;

  /** Whether an interface type is being checked. */
  boolean inInterface;

  /** Counts the calls and receives so far: one of them keeps {@code len} from being constant. */
  int effects;

  Env(FileScope file) {
    this.file = file;
    this.unit = file.unit;
    this.facts = unit.checker.facts;
    this.pointerUses = facts.pointerUses(file.source, unit.pkg);
  }

  /** Finds a name and counts that as a use. */
  @Nullable Symbol lookup(String name) {
    LocalScopes.Binding binding = scopes.find(name);
    if (binding == null) {
      return file.lookup(name);
    }
    binding.used = true;
    return binding.symbol;
  }

  /** Every name that is visible here. */
  Set<String> visibleNames() {
    Set<String> names = new LinkedHashSet<>(scopes.names());
    names.addAll(file.visibleNames());
    return names;
  }

  /** Notes a mention of a constant, variable or function, for the order of initialisation. */
  void dependOn(Symbol symbol) {
    if (symbol.isPackageLevel() && symbol.pkg() == unit.pkg) {
      dependencies.add(symbol);
    }
  }

  /** Records that the name declares the symbol, without making it visible. */
  <S extends Symbol> S define(Expr.Name name, S symbol) {
    symbol.setPlace(file.source, name.pos());
    facts.definitions.put(name, symbol);
    unit.mention(name, symbol);
    return symbol;
  }

  /** Records that the name refers to the symbol. */
  void use(Expr.Name name, Symbol symbol) {
    facts.uses.put(name, symbol);
    unit.mention(name, symbol);
  }

  VarSymbol defineVariable(Expr.Name name) {
    return define(name, new VarSymbol(name.id(), unit.pkg));
  }

  /** Makes a symbol visible in the innermost block; {@code used} excuses it from being read. */
  void declare(Symbol symbol, boolean used) {
    if (symbol.name().equals("_") || symbol.name().isEmpty()) {
      return;
    }
    LocalScopes.Binding other = scopes.findInInnermost(symbol.name());
    if (other != null) {
      unit.report(symbol, redeclared(symbol.name(), Unit.place(other.symbol)));
    } else {
      scopes.add(symbol).used = used;
    }
  }

  void closeScope() {
    for (Symbol unused : scopes.close()) {
      if (unit.kind == Unit.Kind.SOURCE) {
        unit.report(unused, "declared and not used: " + unused);
      }
    }
  }

  static String redeclared(String name, String otherPlace) {
    return name + " redeclared in this block" + otherDeclaration(name, otherPlace);
  }

  static String otherDeclaration(String name, String place) {
    return "\n\t" + place + ": other declaration of " + name;
  }

  /** Whether the file's version of Go has a feature; if not, says so. */
  boolean requires(int minorVersion, Node at, String feature, Object... args) {
    if (file.minorVersion >= minorVersion) {
      return true;
    }
    String reason =
        file.minorVersion == unit.options.minorVersion()
            ? "-lang was set to go1." + file.minorVersion + "; check go.mod"
            : "file declares //go:build go1." + file.minorVersion;
    error(at, "%s requires go1.%s or later (%s)", text(feature, args), minorVersion, reason);
    return false;
  }

  /** Reports an error at the node's first token; see {@link #text}. Returns an invalid operand. */
  Operand error(Node at, String template, Object... args) {
    return error(at.start(), template, args);
  }

  Operand error(int pos, String template, Object... args) {
    unit.report(new Problem(diagnostic(pos, text(template, args)), null));
    return Operand.invalid();
  }

  /** Reports a name that is not among the candidates, suggesting the nearest of them. */
  Operand undefined(Expr.Name name, String message, Collection<String> candidates) {
    String suggestion = unit.suggests() ? Spelling.nearest(name.id(), candidates) : null;
    unit.report(new Problem(diagnostic(name.pos(), message), suggestion));
    return Operand.invalid();
  }

  void lateError(Node at, String template, Object... args) {
    unit.reportLate(diagnostic(at.start(), text(template, args)));
  }

  private Diagnostic diagnostic(int pos, String message) {
    return new Diagnostic(file.source, errorPos != Node.NO_POS ? errorPos : pos, message);
  }

  /** Says why a type parameter has no {@link Types#core} type. */
  String whyNoCore(Type type) {
    List<Type> types = Types.specificTypes(type);
    Type first = types.get(0);
    for (Type other : types) {
      if (first.underlying() instanceof ChanType a && other.underlying() instanceof ChanType b) {
        if (!Identity.identical(a.element(), b.element())) {
          return text("channels %s and %s have different element types", first, other);
        } else if (a.dir() == Expr.ChanDir.BOTH) {
          first = other;
        } else if (b.dir() != Expr.ChanDir.BOTH && b.dir() != a.dir()) {
          return text("channels %s and %s have conflicting directions", first, other);
        }
      } else if (!Identity.identical(first.underlying(), other.underlying())) {
        return text("%s and %s have different underlying types", first, other);
      }
    }
    return "no specific type";
  }

  /** Fills each {@code %s} with an operand, expression, type or other value as Go prints it. */
  String text(String template, Object... args) {
    StringBuilder out = new StringBuilder();
    int from = 0;
    for (Object arg : args) {
      int at = template.indexOf("%s", from);
      out.append(template, from, at).append(show(arg));
      from = at + 2;
    }
    return out.append(template, from, template.length()).toString();
  }

  private String show(Object arg) {
    if (arg instanceof Operand operand) {
      return operand.describe(unit.pkg);
    }
    if (arg instanceof Type type) {
      return TypeStrings.of(type, unit.pkg);
    }
    return arg instanceof Expr e ? Printer.text(e) : arg.toString();
  }
}
