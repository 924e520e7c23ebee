package dev.gmpgo.grammar.tree;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A statement. */
public sealed interface Stmt extends Node {
  <R> R accept(Visitor<R> v);

  /** A pass over every kind of node. */
  interface Visitor<R> {
    R empty(Empty s);

    R declare(Declare s);

    R labeled(Labeled s);

    R block(Block s);

    R expression(Expression s);

    R send(Send s);

    R incDec(IncDec s);

    R assign(Assign s);

    R opAssign(OpAssign s);

    R go(Go s);

    R defer(Defer s);

    R returnStmt(Return s);

    R branch(Branch s);

    R ifStmt(If s);

    R forStmt(For s);

    R range(Range s);

    R switchStmt(Switch s);

    R typeSwitch(TypeSwitch s);

    R select(Select s);
  }

  /** Nothing. Only the statement of a label: statement lists leave them out. */
  record Empty(int pos) implements Stmt {
    @Override
    public <R> R accept(Visitor<R> v) {
      return v.empty(this);
    }
  }

  /** One {@code const}, {@code type} or {@code var} declaration, which may be a group. */
  record Declare(int pos, List<Decl> decls) implements Stmt {
    public Declare {
      decls = List.copyOf(decls);
    }

    @Override
    public <R> R accept(Visitor<R> v) {
      return v.declare(this);
    }
  }

  /** {@code label: body}, at the label. */
  record Labeled(int pos, Expr.Name label, Stmt body) implements Stmt {
    @Override
    public <R> R accept(Visitor<R> v) {
      return v.labeled(this);
    }
  }

  /** {@code {statements}}, at the opening brace. */
  record Block(int pos, List<Stmt> statements, int rbrace) implements Stmt {
    public Block {
      statements = List.copyOf(statements);
    }

    @Override
    public <R> R accept(Visitor<R> v) {
      return v.block(this);
    }
  }

  /** An expression used as a statement. */
  record Expression(int pos, Expr expr) implements Stmt {
    @Override
    public int start() {
      return expr.start();
    }

    @Override
    public <R> R accept(Visitor<R> v) {
      return v.expression(this);
    }
  }

  /** {@code channel <- value}, at the arrow. */
  record Send(int pos, Expr channel, Expr value) implements Stmt {
    @Override
    public int start() {
      return channel.start();
    }

    @Override
    public <R> R accept(Visitor<R> v) {
      return v.send(this);
    }
  }

  /** {@code target++} ({@code ADD}) or {@code target--} ({@code SUB}), at the operator. */
  record IncDec(int pos, Expr target, Operator op) implements Stmt {
    @Override
    public int start() {
      return target.start();
    }

    @Override
    public <R> R accept(Visitor<R> v) {
      return v.incDec(this);
    }
  }

  /**
   * {@code lhs = rhs}, or {@code lhs := rhs} if {@code define}, at the operator. The checker sees
   * that what is defined are names.
   */
  record Assign(int pos, List<Expr> lhs, List<Expr> rhs, boolean define) implements Stmt {
    public Assign {
      lhs = List.copyOf(lhs);
      rhs = List.copyOf(rhs);
    }

    @Override
    public int start() {
      return lhs.get(0).start();
    }

    @Override
    public <R> R accept(Visitor<R> v) {
      return v.assign(this);
    }
  }

  /** {@code target op= value}, at the operator. */
  record OpAssign(int pos, Expr target, Operator op, Expr value) implements Stmt {
    @Override
    public int start() {
      return target.start();
    }

    @Override
    public <R> R accept(Visitor<R> v) {
      return v.opAssign(this);
    }
  }

  /** {@code go call}. The checker sees that the expression is a call. */
  record Go(int pos, Expr call) implements Stmt {
    @Override
    public <R> R accept(Visitor<R> v) {
      return v.go(this);
    }
  }

  /** {@code defer call}. The checker sees that the expression is a call. */
  record Defer(int pos, Expr call) implements Stmt {
    @Override
    public <R> R accept(Visitor<R> v) {
      return v.defer(this);
    }
  }

  /** {@code return results}. */
  record Return(int pos, List<Expr> results) implements Stmt {
    public Return {
      results = List.copyOf(results);
    }

    @Override
    public <R> R accept(Visitor<R> v) {
      return v.returnStmt(this);
    }
  }

  /** A jump. The checker finds its target, and reports misplaced jumps and unused labels. */
  record Branch(int pos, BranchKind kind, Expr.@Nullable Name label) implements Stmt {
    @Override
    public <R> R accept(Visitor<R> v) {
      return v.branch(this);
    }
  }

  /**
   * An if statement; {@code otherwise} is a {@link Block} or another {@code If}. Such chains may be
   * thousands long, so follow them with a loop.
   */
  record If(int pos, @Nullable Stmt init, Expr condition, Block then, @Nullable Stmt otherwise)
      implements Stmt {
    @Override
    public <R> R accept(Visitor<R> v) {
      return v.ifStmt(this);
    }
  }

  /** A loop without a range clause. */
  record For(
      int pos, @Nullable Stmt init, @Nullable Expr condition, @Nullable Stmt post, Block body)
      implements Stmt {
    @Override
    public <R> R accept(Visitor<R> v) {
      return v.forStmt(this);
    }
  }

  /**
   * {@code for lhs := range operand}. The checker sees that {@code lhs}, which may be empty, is not
   * too long.
   */
  record Range(int pos, List<Expr> lhs, boolean define, Expr operand, Block body) implements Stmt {
    public Range {
      lhs = List.copyOf(lhs);
    }

    @Override
    public <R> R accept(Visitor<R> v) {
      return v.range(this);
    }
  }

  /** An expression switch. */
  record Switch(int pos, @Nullable Stmt init, @Nullable Expr tag, List<Case> cases)
      implements Stmt {
    public Switch {
      cases = List.copyOf(cases);
    }

    @Override
    public <R> R accept(Visitor<R> v) {
      return v.switchStmt(this);
    }
  }

  /** {@code switch init; binding := operand.(type)}. */
  record TypeSwitch(
      int pos, @Nullable Stmt init, Expr.@Nullable Name binding, Expr operand, List<Case> cases)
      implements Stmt {
    public TypeSwitch {
      cases = List.copyOf(cases);
    }

    @Override
    public <R> R accept(Visitor<R> v) {
      return v.typeSwitch(this);
    }
  }

  /** A select statement. */
  record Select(int pos, List<Comm> cases) implements Stmt {
    public Select {
      cases = List.copyOf(cases);
    }

    @Override
    public <R> R accept(Visitor<R> v) {
      return v.select(this);
    }
  }

  /** The keyword of a {@link Branch}. */
  enum BranchKind {
    BREAK,
    CONTINUE,
    GOTO,
    FALLTHROUGH
  }

  /** A clause of a switch, at its keyword. The default clause has no values. */
  record Case(int pos, List<Expr> values, List<Stmt> body) implements Node {
    public Case {
      values = List.copyOf(values);
      body = List.copyOf(body);
    }

    public boolean isDefault() {
      return values.isEmpty();
    }
  }

  /**
   * A clause of a select, at its keyword. {@code comm} is null in the default clause; the checker
   * sees that it sends or receives.
   */
  record Comm(int pos, @Nullable Stmt comm, List<Stmt> body) implements Node {
    public Comm {
      body = List.copyOf(body);
    }
  }
}
