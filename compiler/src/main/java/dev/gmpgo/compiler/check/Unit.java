package dev.gmpgo.compiler.check;

import dev.gmpgo.compiler.types.ArrayType;
import dev.gmpgo.compiler.types.BasicType;
import dev.gmpgo.compiler.types.GoPackage;
import dev.gmpgo.compiler.types.NamedType;
import dev.gmpgo.compiler.types.StructField;
import dev.gmpgo.compiler.types.StructType;
import dev.gmpgo.compiler.types.Symbol;
import dev.gmpgo.compiler.types.Type;
import dev.gmpgo.grammar.tree.Diagnostic;
import dev.gmpgo.grammar.tree.Expr;
import dev.gmpgo.grammar.tree.SourceFile;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The state that all the declarations of a package share while they are checked. */
final class Unit {
  /** Where the package's text comes from. */
  enum Kind {
    SOURCE,
    /** Library fragments: checks that can only find errors are skipped. */
    TRUSTED,
    INTERACTIVE
  }

  private static final int PROBLEMS_WITH_SUGGESTIONS = 100;

  final Checker checker;
  final GoPackage pkg;
  final CheckOptions options;
  final Kind kind;

  /** The declarations being completed, outermost first. */
  final List<Declaration> inProgress = new ArrayList<>();

  final Map<Symbol, Declaration> declarations = new HashMap<>();

  /** Kept only for an interactive unit. */
  final List<GrowingPackage.Mention> mentions = new ArrayList<>();

  /** See {@link CheckedPackage#convertsUnsafePointers}. */
  boolean convertsUnsafePointers;

  private final List<Problem> problems = new ArrayList<>();
  private final List<Problem> lateProblems = new ArrayList<>();
  private final Deque<Runnable> postponed = new ArrayDeque<>();
  private @Nullable RecursiveTypes recursiveTypes;
  private @Nullable InstantiationCycles instantiations;

  Unit(Checker checker, GoPackage pkg, CheckOptions options, Kind kind) {
    this.checker = checker;
    this.pkg = pkg;
    this.options = options;
    this.kind = kind;
  }

  boolean isTrusted() {
    return kind == Kind.TRUSTED;
  }

  void mention(Expr.Name name, Symbol symbol) {
    if (kind == Kind.INTERACTIVE) {
      mentions.add(new GrowingPackage.Mention(name, symbol));
    }
  }

  /** In an array length, reports a cycle if the type contains one that is still being declared. */
  void requireFinished(Type type) {
    if (!inProgress.isEmpty()
        && inProgress.get(inProgress.size() - 1) instanceof TypeDeclaration
        && !isTrusted()) {
      // As in Go, the arguments of an instance count only once its size is asked for.
      Type inner = type;
      while (inner instanceof ArrayType array) {
        inner = array.element();
      }
      if (inner instanceof StructType struct) {
        for (StructField field : struct.fields()) {
          requireFinished(field.type());
        }
      } else {
        recursiveTypes().check(inner instanceof NamedType named ? named.origin() : inner);
      }
    }
  }

  RecursiveTypes recursiveTypes() {
    if (recursiveTypes == null) {
      recursiveTypes = new RecursiveTypes(this);
    }
    return recursiveTypes;
  }

  InstantiationCycles instantiations() {
    if (instantiations == null) {
      instantiations = new InstantiationCycles(this);
    }
    return instantiations;
  }

  void reportInstantiationCycle() {
    if (instantiations != null && problems.isEmpty()) {
      instantiations.report();
    }
  }

  /** Postpones a check until no declaration is half finished. It must do nothing but report. */
  void later(Runnable check) {
    if (!isTrusted()) {
      postponed.add(check);
    }
  }

  void runPostponed() {
    while (inProgress.isEmpty() && !postponed.isEmpty()) {
      postponed.remove().run();
    }
  }

  /** Whether to look for near misses: that reads every name, so only the first problems get it. */
  boolean suggests() {
    return problems.size() < PROBLEMS_WITH_SUGGESTIONS;
  }

  void report(Problem problem) {
    if (isTrusted()) {
      throw new IllegalStateException("error in the library: " + problem.diagnostic());
    }
    boolean followOn =
        !problems.isEmpty() && problem.diagnostic().message().indexOf(BasicType.INVALID.name()) > 0;
    if (!followOn) {
      problems.add(problem);
    }
  }

  void report(Symbol at, String message) {
    report(
        new Problem(new Diagnostic(Objects.requireNonNull(at.source()), at.pos(), message), null));
  }

  /** Reports what Go's compiler only finds in a well-typed program, or what only we refuse. */
  void reportLate(Diagnostic diagnostic) {
    lateProblems.add(new Problem(diagnostic, null));
  }

  /** The problems in source order, each once. */
  List<Problem> problems(List<SourceFile> files) {
    List<Problem> first = problems.isEmpty() ? lateProblems : problems;
    if (first.isEmpty()) {
      return List.of();
    }
    Set<String> seen = new HashSet<>();
    return first.stream()
        .sorted(
            Comparator.comparingInt((Problem p) -> files.indexOf(p.diagnostic().source()))
                .thenComparingInt(p -> p.diagnostic().pos()))
        .filter(p -> seen.add(lineAndMessage(p.diagnostic())))
        .toList();
  }

  private static String lineAndMessage(Diagnostic d) {
    return d.source().name() + ":" + d.line() + ":" + d.message();
  }

  /** Returns {@code file:line:column} of a declaration, for the later lines of a message. */
  static String place(Symbol symbol) {
    SourceFile source = symbol.source();
    return source == null ? symbol.pkg().path() : source.describe(symbol.pos());
  }
}
