package dev.gmpgo.compiler.check;

import dev.gmpgo.compiler.constant.Constant;
import dev.gmpgo.compiler.types.GoPackage;
import dev.gmpgo.compiler.types.Symbol;
import dev.gmpgo.compiler.types.Type;
import dev.gmpgo.compiler.types.VarSymbol;
import dev.gmpgo.grammar.tree.Expr;
import dev.gmpgo.grammar.tree.SourceFile;
import dev.gmpgo.grammar.tree.Stmt;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What the checker has learnt about syntax, for all the packages of one {@link Checker}.
 *
 * <p>Types are as written, so inside generic code they need the instance's substitution. Implicit
 * conversions of typed values (to an interface, say) are not recorded: compare with the target.
 */
public final class Facts {
  /** What is known about one expression. */
  static final class Entry {
    Type type;
    @Nullable Constant value;
    boolean isType;

    Entry(Type type, @Nullable Constant value, boolean isType) {
      this.type = type;
      this.value = value;
      this.isType = isType;
    }
  }

  final IdentityHashMap<Expr, Entry> entries = new IdentityHashMap<>();
  final IdentityHashMap<Expr.Name, Symbol> definitions = new IdentityHashMap<>();
  final IdentityHashMap<Expr.Name, Symbol> uses = new IdentityHashMap<>();
  final IdentityHashMap<Expr.Selector, Selection> selections = new IdentityHashMap<>();
  final IdentityHashMap<Expr.Name, List<Type>> instances = new IdentityHashMap<>();
  final IdentityHashMap<Stmt.Case, VarSymbol> caseVariables = new IdentityHashMap<>();
  final IdentityHashMap<Stmt.Branch, Stmt> targets = new IdentityHashMap<>();
  final IdentityHashMap<Expr.FuncLit, CheckedFunction> literals = new IdentityHashMap<>();

  private final IdentityHashMap<GoPackage, PointerUses> pointerUses = new IdentityHashMap<>();
  private final IdentityHashMap<SourceFile, PointerUses> pointerUsesOfFiles =
      new IdentityHashMap<>();

  /** See {@link Checker#locatesParts}. */
  boolean locatesParts;

  /** See {@link Checker#hasLooseParts}. */
  boolean hasLooseParts;

  Facts() {}

  /** Those of a package, which has the given file. */
  PointerUses pointerUses(SourceFile file, GoPackage pkg) {
    PointerUses uses = pointerUses.get(pkg);
    if (uses == null) {
      uses = new PointerUses(this, pkg.path().equals("sync/atomic"));
      pointerUses.put(pkg, uses);
    }
    pointerUsesOfFiles.put(file, uses);
    return uses;
  }

  /** Those of the package that a file belongs to. */
  public PointerUses pointerUses(SourceFile file) {
    PointerUses uses = pointerUsesOfFiles.get(file);
    return uses != null ? uses : new PointerUses(this, false);
  }

  /** Changes the recorded type of an expression, and of what it holds in parentheses. */
  void retype(Expr e, Type type) {
    entries.put(e, new Entry(type, null, false));
    if (e instanceof Expr.Paren paren) {
      retype(paren.inner(), type);
    }
  }

  /**
   * The final type of a value, or the type that a type expression denotes.
   *
   * <ul>
   *   <li>An untyped value has the type that its context gave it: the default type if that is an
   *       interface, and possibly a type parameter. Only the operands inside a constant expression
   *       stay untyped.
   *   <li>{@code nil} has the type that it is assigned, converted or compared to.
   *   <li>A call with no result or several has a {@link TupleType}. So does a map index, receive or
   *       assertion that is used with comma-ok, and any parentheses around it.
   *   <li>A generic function has its instantiated signature; a literal whose {@code &T} is elided
   *       has the pointer type.
   *   <li>There is none for a package name, a built-in's name, a blank target, a name being
   *       declared, a selector's name or a struct literal's key.
   * </ul>
   */
  public Type typeOf(Expr e) {
    return Objects.requireNonNull(entries.get(e), "expression without a type").type;
  }

  /**
   * The value of a constant expression, or null. It is in the {@link Representation} of its type;
   * if that is a type parameter, it is exact and needs fitting to the type argument.
   */
  public @Nullable Constant constantOf(Expr e) {
    Entry entry = entries.get(e);
    return entry == null ? null : entry.value;
  }

  /** Whether the expression denotes a type, which makes a call of it a conversion. */
  public boolean isType(Expr e) {
    Entry entry = entries.get(e);
    return entry != null && entry.isType;
  }

  /** The symbol that the name declares, even if blank; null for an old name left of {@code :=}. */
  public @Nullable Symbol definition(Expr.Name name) {
    return definitions.get(name);
  }

  /** What the name refers to, also as the second half of a qualified name. */
  public @Nullable Symbol use(Expr.Name name) {
    return uses.get(name);
  }

  /** What a name or qualified name refers to, through parentheses; null for anything else. */
  public @Nullable Symbol referent(Expr e) {
    Expr bare = e.unparen();
    return uses.get(bare instanceof Expr.Selector selector ? selector.name() : bare);
  }

  /** The field or method that is selected; null for a qualified name. */
  public @Nullable Selection selection(Expr.Selector e) {
    return selections.get(e);
  }

  /**
   * All the type arguments, written or inferred, with which this use of a generic function's name
   * instantiates it; empty for any other name. The name is the {@code F} of {@code pkg.F[int]}.
   */
  public List<Type> typeArguments(Expr.Name name) {
    return instances.getOrDefault(name, List.of());
  }

  /** The variable that a type switch declares in this clause; null if it binds none. */
  public @Nullable VarSymbol caseVariable(Stmt.Case clause) {
    return caseVariables.get(clause);
  }

  /** The loop, switch or select of a break or continue; the {@link Stmt.Labeled} of a goto. */
  public Stmt target(Stmt.Branch branch) {
    return Objects.requireNonNull(targets.get(branch), "branch without a target");
  }

  public CheckedFunction function(Expr.FuncLit literal) {
    return Objects.requireNonNull(literals.get(literal), "unchecked function literal");
  }
}
