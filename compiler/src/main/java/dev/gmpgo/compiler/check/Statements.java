package dev.gmpgo.compiler.check;

import dev.gmpgo.compiler.types.BasicType;
import dev.gmpgo.compiler.types.BuiltinSymbol;
import dev.gmpgo.compiler.types.Types;
import dev.gmpgo.compiler.types.VarSymbol;
import dev.gmpgo.grammar.tree.Expr;
import dev.gmpgo.grammar.tree.Operator;
import dev.gmpgo.grammar.tree.Stmt;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks the statements of one function body. */
final class Statements implements Stmt.Visitor<Statements> {
  private final Env env;
  private final CheckedFunction function;

  private Statements(Env env, CheckedFunction function) {
    this.env = env;
    this.function = function;
  }

  /** Checks a body in the scope that is open for its parameters, and closes that scope. */
  static void checkBody(Env env, CheckedFunction function, Stmt.Block body) {
    Branches branches = new Branches(env);
    branches.check(body);
    Statements statements = new Statements(env, function);
    if (function.receiver() != null) {
      statements.declareParameters(List.of(function.receiver()), "receiver");
    }
    statements.declareParameters(function.params(), "parameter");
    statements.declareParameters(function.results(), "result variable");
    statements.list(body.statements());
    if (!function.results().isEmpty() && !new Termination(env.facts, branches).terminates(body)) {
      env.error(body.rbrace(), "missing return");
    }
    env.closeScope();
  }

  /** {@link Signatures} has reported any that clash with each other. */
  private void declareParameters(List<VarSymbol> variables, String role) {
    for (VarSymbol variable : variables) {
      LocalScopes.Binding other = env.scopes.findInInnermost(variable.name());
      if (other == null || !(other.symbol instanceof VarSymbol)) {
        env.declare(variable, true);
        LocalScopes.Binding binding = env.scopes.findInInnermost(variable.name());
        if (binding != null) {
          binding.role = role;
        }
      }
    }
  }

  void list(List<Stmt> statements) {
    for (Stmt s : statements) {
      s.accept(this);
    }
  }

  /** Opens the scope of a statement, which may begin with a simple statement. */
  void open(@Nullable Stmt init) {
    env.scopes.open();
    if (init != null) {
      init.accept(this);
    }
  }

  private Statements close() {
    env.closeScope();
    return this;
  }

  @Override
  public Statements empty(Stmt.Empty s) {
    return this;
  }

  @Override
  public Statements declare(Stmt.Declare s) {
    Declarations.local(env, s.decls());
    return this;
  }

  @Override
  public Statements labeled(Stmt.Labeled s) {
    return s.body().accept(this);
  }

  @Override
  public Statements block(Stmt.Block s) {
    env.scopes.open();
    list(s.statements());
    return close();
  }

  @Override
  public Statements expression(Stmt.Expression s) {
    Operand x = env.expressions.instantiated(env.expressions.any(s.expr()), null);
    if (x.mode == Operand.Mode.BUILTIN || x.mode == Operand.Mode.TYPE) {
      env.expressions.single(x);
    } else if (!x.isInvalid() && !isReceive(s.expr()) && !isCallStatement(s.expr())) {
      env.error(s.expr(), "%s is not used", x);
    }
    return this;
  }

  private static boolean isReceive(Expr e) {
    return e.unparen() instanceof Expr.Unary unary && unary.op() == Operator.RECEIVE;
  }

  private boolean isCallStatement(Expr e) {
    return e.unparen() instanceof Expr.Call call
        && !env.facts.isType(call.function())
        && (!(env.facts.referent(call.function()) instanceof BuiltinSymbol symbol)
            || Builtins.isStatement(symbol.builtin()));
  }

  @Override
  public Statements send(Stmt.Send s) {
    Operand channel = env.expressions.value(s.channel());
    Operand value = env.expressions.value(s.value());
    if (!channel.isInvalid() && !value.isInvalid()) {
      env.assignments.assign(
          value,
          new UnaryOperators(env).channelElement(s.start(), channel, Expr.ChanDir.SEND),
          "send");
    }
    return this;
  }

  @Override
  public Statements incDec(Stmt.IncDec s) {
    Operand x = env.expressions.value(s.target());
    if (!x.isInvalid() && !Types.all(x.type, BasicType.IS_NUMERIC)) {
      env.error(
          s.target(),
          "invalid operation: %s%s (non-numeric type %s)",
          s.target(),
          s.op().symbol().repeat(2),
          x.type);
    } else {
      env.assignments.assignable(x);
    }
    return this;
  }

  @Override
  public Statements assign(Stmt.Assign s) {
    if (s.define()) {
      env.assignments.define(s);
    } else {
      env.assignments.assignAll(s.lhs(), s.rhs());
    }
    return this;
  }

  @Override
  public Statements opAssign(Stmt.OpAssign s) {
    Operand target = env.expressions.value(s.target());
    Operand value = env.expressions.value(s.value());
    Expr.Binary operation = new Expr.Binary(s.pos(), s.op(), s.target(), s.value());
    if (!new BinaryOperators(env).apply(operation, target, value, true).isInvalid()) {
      env.assignments.assignable(target);
    }
    return this;
  }

  @Override
  public Statements go(Stmt.Go s) {
    return postponedCall("go", s.call());
  }

  @Override
  public Statements defer(Stmt.Defer s) {
    return postponedCall("defer", s.call());
  }

  private Statements postponedCall(String keyword, Expr e) {
    Operand x = env.expressions.any(e);
    if (!(e instanceof Expr.Call call)) {
      env.error(e, "expression in %s must be function call", keyword);
    } else if (!x.isInvalid() && !isCallStatement(call)) {
      String fault =
          env.facts.isType(call.function())
              ? "requires function call, not conversion"
              : "discards result of";
      env.error(e, "%s %s %s", keyword, fault, x);
    }
    return this;
  }

  @Override
  public Statements returnStmt(Stmt.Return s) {
    List<VarSymbol> results = function.results();
    if (s.results().isEmpty() && (results.isEmpty() || !results.get(0).name().isEmpty())) {
      for (VarSymbol result : results) {
        LocalScopes.Binding inner = env.scopes.find(result.name());
        if (inner != null
            && !results.contains(inner.symbol)
            && !function.params().contains(inner.symbol)) {
          env.error(
              s,
              "result parameter %s not in scope at return\n\t%s: inner declaration of var %s %s",
              result,
              Unit.place(inner.symbol),
              result,
              inner.symbol.type());
        }
      }
    } else {
      env.assignments.returnValues(s, function.signature().results());
    }
    return this;
  }

  @Override
  public Statements branch(Stmt.Branch s) {
    return this;
  }

  @Override
  public Statements ifStmt(Stmt.If first) {
    int scopes = 0;
    Stmt rest = first;
    while (rest instanceof Stmt.If s) {
      open(s.init());
      scopes++;
      condition(s.condition(), "if");
      block(s.then());
      rest = s.otherwise();
    }
    if (rest != null) {
      rest.accept(this);
    }
    for (int i = 0; i < scopes; i++) {
      close();
    }
    return this;
  }

  private void condition(Expr e, String keyword) {
    Operand x = env.expressions.value(e);
    if (Types.all(x.type, BasicType.IS_BOOLEAN)) {
      env.untyped.toDefault(x);
    } else if (!x.isInvalid()) {
      env.error(e, "non-boolean condition in %s statement", keyword);
    }
  }

  @Override
  public Statements forStmt(Stmt.For s) {
    open(s.init());
    if (s.condition() != null) {
      condition(s.condition(), "for");
    }
    if (s.post() != null) {
      s.post().accept(this);
    }
    block(s.body());
    return close();
  }

  @Override
  public Statements range(Stmt.Range s) {
    open(null);
    new Ranges(env, s).checkClause();
    block(s.body());
    return close();
  }

  @Override
  public Statements switchStmt(Stmt.Switch s) {
    open(s.init());
    new Switches(env, this).onValue(s);
    return close();
  }

  @Override
  public Statements typeSwitch(Stmt.TypeSwitch s) {
    open(s.init());
    new Switches(env, this).onType(s);
    return close();
  }

  @Override
  public Statements select(Stmt.Select s) {
    Stmt.Comm firstDefault = null;
    for (Stmt.Comm clause : s.cases()) {
      Stmt comm = clause.comm();
      if (comm == null) {
        firstDefault = Switches.onlyDefault(env, firstDefault, clause);
      } else if (!communicates(comm)) {
        env.error(comm, "select case must be send or receive (possibly with assignment)");
        continue;
      }
      open(comm);
      list(clause.body());
      close();
    }
    return this;
  }

  private static boolean communicates(Stmt s) {
    return s instanceof Stmt.Send
        || (s instanceof Stmt.Expression statement && isReceive(statement.expr()))
        || (s instanceof Stmt.Assign assign
            && assign.rhs().size() == 1
            && isReceive(assign.rhs().get(0)));
  }
}
