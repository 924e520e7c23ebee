package dev.gmpgo.engine.repl;

import dev.gmpgo.engine.load.CompileException;
import dev.gmpgo.grammar.Syntax;
import dev.gmpgo.grammar.SyntaxException;
import dev.gmpgo.grammar.tree.Decl;
import dev.gmpgo.grammar.tree.Expr;
import dev.gmpgo.grammar.tree.GoFile;
import dev.gmpgo.grammar.tree.ReplEntry;
import dev.gmpgo.grammar.tree.SourceFile;
import dev.gmpgo.grammar.tree.Stmt;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** A part of an entry that is checked as one file. */
record Step(Kind kind, SourceFile source, List<Item> items) {
  enum Kind {
    /** Imports and declarations, which may refer to each other as a package's do. */
    DECLARATIONS,
    /** One {@code :=}. */
    DEFINITION,
    /** The body of a function. */
    STATEMENTS
  }

  /**
   * A statement, whose text runs up to {@code end} and so may have a separator or comments last.
   */
  record Item(Stmt statement, int end) {}

  /** Possessive, so that a long comment needs no stack. */
  private static final Pattern PACKAGE_CLAUSE =
      Pattern.compile("\\uFEFF?(#!.*+)?(\\s++|//.*+|(?s:/\\*.*?\\*/))*+package\\b");

  /** Whether the text opens with a package clause. */
  static boolean isWholeFile(String text) {
    return PACKAGE_CLAUSE.matcher(text).lookingAt();
  }

  static List<Step> of(SourceFile source) throws CompileException {
    try {
      return isWholeFile(source.text(0, source.length())) ? List.of(ofFile(source)) : split(source);
    } catch (SyntaxException e) {
      throw CompileException.of(e.diagnostics());
    }
  }

  /** The one expression that the source must be. */
  static Expr expression(SourceFile source) throws CompileException {
    List<Step> steps = of(source);
    if (steps.size() == 1
        && steps.get(0).items.size() == 1
        && steps.get(0).items.get(0).statement instanceof Stmt.Expression alone) {
      return alone.expr();
    }
    throw new CompileException("one expression is needed");
  }

  private static Step ofFile(SourceFile source) throws SyntaxException, CompileException {
    GoFile file = Syntax.parseFile(source);
    if (!file.faults().isEmpty()) {
      throw CompileException.of(file.faults());
    }
    refuseEmbedding(source, file.directives());
    List<Decl> decls = new ArrayList<>(file.imports());
    decls.addAll(file.decls());
    return new Step(
        Kind.DECLARATIONS, source, List.of(new Item(new Stmt.Declare(0, decls), source.length())));
  }

  /** An entry has no folder, and the directive and its variable are often two entries. */
  private static void refuseEmbedding(SourceFile source, List<GoFile.Directive> directives)
      throws CompileException {
    for (GoFile.Directive directive : directives) {
      if (directive.text().split("\\s", 2)[0].equals("go:embed")) {
        throw CompileException.at(
            source, directive.pos(), "go:embed cannot be used in an entry; os.ReadFile can");
      }
    }
  }

  private static List<Step> split(SourceFile source) throws SyntaxException, CompileException {
    ReplEntry entry = Syntax.parseEntry(source);
    refuseEmbedding(source, entry.directives());
    List<Stmt> statements = entry.items();
    List<Step> steps = new ArrayList<>();
    for (int i = 0; i < statements.size(); i++) {
      Kind kind = kindOf(statements.get(i));
      if (steps.isEmpty() || kind == Kind.DEFINITION || steps.get(steps.size() - 1).kind != kind) {
        steps.add(new Step(kind, source, new ArrayList<>()));
      }
      int end = i + 1 < statements.size() ? statements.get(i + 1).start() : source.length();
      steps.get(steps.size() - 1).items.add(new Item(statements.get(i), end));
    }
    return steps;
  }

  private static Kind kindOf(Stmt statement) {
    if (statement instanceof Stmt.Assign assign
        && assign.define()
        && assign.lhs().stream().allMatch(Expr.Name.class::isInstance)) {
      return Kind.DEFINITION;
    }
    return statement instanceof Stmt.Declare ? Kind.DECLARATIONS : Kind.STATEMENTS;
  }

  /** What it declares. A definition is given as the variable declaration that it amounts to. */
  List<Decl> decls() {
    List<Decl> decls = new ArrayList<>();
    for (Item item : items) {
      if (item.statement instanceof Stmt.Declare declare) {
        decls.addAll(declare.decls());
      } else if (kind == Kind.DEFINITION && item.statement instanceof Stmt.Assign assign) {
        List<Expr.Name> names = assign.lhs().stream().map(Expr.Name.class::cast).toList();
        Decl.Extent extent = new Decl.Extent(assign.start(), item.end);
        decls.add(new Decl.Var(assign.start(), names, null, assign.rhs(), extent));
      }
    }
    return decls;
  }
}
